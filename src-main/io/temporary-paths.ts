import { spawn } from 'node:child_process'
import { rm } from 'node:fs/promises'

/** `read` returns when the pipe closes, which the kernel does however the parent process ends. */
const WATCHDOG_SCRIPT = 'read line; rm -rf -- "$@"'

/** Runs `work` and then removes `paths`. Except on Windows, a watchdog removes them if this process is killed. */
export async function withTemporaryPaths<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
  const stopWatchdog = startWatchdog(paths)
  try {
    return await work()
  } finally {
    await Promise.allSettled(paths.map((name) => rm(name, { recursive: true, force: true })))
    await stopWatchdog()
  }
}

/** Starts a process that removes `paths` if this one ends first. Returns the function that stops it. */
export function startWatchdog(paths: readonly string[]): () => Promise<void> {
  if (process.platform === 'win32') return () => Promise.resolve()
  // Detached, so that a signal to this process group does not reach it.
  const child = spawn('/bin/sh', ['-c', WATCHDOG_SCRIPT, 'crosslex-cleanup', ...paths], {
    detached: true,
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
    stdio: ['pipe', 'ignore', 'ignore']
  })
  // A watchdog that cannot start is not an error.
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve))
  child.unref()
  return async () => {
    child.ref()
    if (child.pid !== undefined) child.kill('SIGKILL')
    await exited
  }
}
