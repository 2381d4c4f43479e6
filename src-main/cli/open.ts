import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { compareOnSample } from '../api/runs'
import { InputError } from '../core/errors'
import { resolvePackagePath } from '../core/package-path'
import { getMethod } from '../methods/registry'
import { formatProportion } from '../presentation/numbers'
import type { CliCommand } from './command'
import { formatTextTable, print } from './output'
import { withSession } from './with-session'

const DOWNLOAD_TIMEOUT_MS = 300_000

export function addOpenCommand(program: CliCommand): void {
  program
    .command('open')
    .description('Open the desktop app')
    .argument('[workspace]', 'the workspace to open or make')
    .option('--sample', 'compare the methods on the sample; in the terminal where no window can open')
    .addExamples('open --sample', 'open study.crosslex')
    .action(async (workspace: string | undefined, { sample = false }: { sample?: boolean }) => {
      const failureReason = await openWindow(workspace, sample)
      if (failureReason === undefined) return
      if (!sample) throw new InputError(`${failureReason} Every feature also has a command: see crosslex --help.`)
      console.error(`${failureReason} Comparing the methods on the sample here instead.`)
      await compareInTerminal(workspace)
    })
}

/** npm's package downloads its binary when first loaded. A child process hides the stack trace of a failure. */
function findElectron(): string | undefined {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH
  console.error('Starting Electron; the first start downloads it.')
  const options = { cwd: resolvePackagePath(), encoding: 'utf8', timeout: DOWNLOAD_TIMEOUT_MS } as const
  const { status, stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], options)
  return status === 0 ? stdout.trim().split('\n').at(-1) : undefined
}

/** Resolves when the window has closed, or with the reason why it could not open. */
async function openWindow(workspace: string | undefined, sample: boolean): Promise<string | undefined> {
  // Terminals inside editors set it, and Electron would then be plain Node.
  const env: NodeJS.ProcessEnv = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return 'There is no display for a window.'
  if (!existsSync(resolvePackagePath('out', 'renderer'))) return 'The window is not built: run "npm run build".'
  const electron = findElectron()
  if (electron === undefined) return 'Electron could not be downloaded. Set ELECTRON_EXEC_PATH to one that you have.'

  const args = [
    resolvePackagePath(),
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(workspace === undefined ? [] : [`--workspace=${path.resolve(workspace)}`]),
    ...(sample ? ['--sample'] : [])
  ]
  const child = spawn(electron, args, { env, stdio: 'inherit' })
  let wasStopped = false
  const stop = (): void => {
    wasStopped = true
    child.kill()
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  return new Promise<string | undefined>((resolve) => {
    child.once('error', (error) => resolve(`Electron could not start (${error.message}).`))
    child.once('exit', (code, signal) =>
      resolve(code === 0 || wasStopped ? undefined : `Electron ended early (${signal ?? `exit code ${code}`}).`)
    )
  }).finally(() => process.off('SIGINT', stop).off('SIGTERM', stop))
}

async function compareInTerminal(workspace: string | undefined): Promise<void> {
  const runs = await withSession({ workspace }, (session, watcher) => compareOnSample(session, null, watcher))
  const rows = runs.map(({ method, figures }) => [
    getMethod(method).title,
    ...(['acc1', 'acc5', 'acc10', 'mrr'] as const).map((metric) => formatProportion(figures?.[metric])),
    `${figures?.coveredWords}/${figures?.goldWords}`
  ])
  await print(formatTextTable(['Method', 'Acc@1', 'Acc@5', 'Acc@10', 'MRR', 'Gold words covered'], rows))
}
