import { spawn } from 'node:child_process'
import { resolvePackagePath } from '../../src-main/core/package-path'

/** Starts the built command. `ended` never rejects. */
export function startCrosslex(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [resolvePackagePath('out', 'main', 'cli.js'), ...args], {
    env: { ...process.env, ...env }
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const ended = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on('close', (code) => resolve({ ...output, code }))
  )
  return { child, output, ended }
}

export const runCrosslex = (...args: string[]) => startCrosslex(args).ended

/** The parsed --json output of a command. Throws if the exit code is not 0. */
export async function runCrosslexJson(...args: string[]) {
  const { code, stdout, stderr } = await runCrosslex(...args, '--json')
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
