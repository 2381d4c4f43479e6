import { writeSync } from 'node:fs'
import { getErrorCode } from '../core/errors'
import type { Progress } from '../core/stage'

// A task reports by synchronous writes to stdout, which work inside a long loop and under every runner.

const PROGRESS_PREFIX = 'progress '
const THROTTLE_MS = 100

/** Signals that the task has ended and that its process can accept another. */
export const IDLE_LINE = 'idle'

export function createProgressWriter(): (progress: Progress) => void {
  let lastWritten = -Infinity
  return (progress) => {
    if (!progress.trace && performance.now() - lastWritten < THROTTLE_MS) return
    lastWritten = performance.now()
    writeLine(`${PROGRESS_PREFIX}${JSON.stringify(progress)}`)
  }
}

/** Returns false if the pipe is full (EAGAIN). */
export function writeLine(line: string): boolean {
  try {
    writeSync(1, `${line}\n`)
    return true
  } catch (error) {
    // The owner has exited, so the result would never be imported.
    if (getErrorCode(error) !== 'EAGAIN') process.kill(process.pid, 'SIGKILL')
    return false
  }
}

export function parseProgress(line: string): Progress | undefined {
  if (!line.startsWith(PROGRESS_PREFIX) || !line.endsWith('}')) return undefined
  return JSON.parse(line.slice(PROGRESS_PREFIX.length)) as Progress
}
