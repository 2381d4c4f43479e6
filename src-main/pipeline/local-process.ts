import type { EventEmitter } from 'node:events'
import { createInterface } from 'node:readline'
import { DISK_FULL, OUT_OF_MEMORY, RESUME_HINT } from '../core/errors'
import { IDLE_LINE, parseProgress } from './progress-lines'
import type { TaskLaunch } from './runner'

/** What Node's child processes and Electron's utility processes have in common. */
export interface TaskProcess extends Pick<EventEmitter, 'once'> {
  readonly stdout: NodeJS.ReadableStream | null
  readonly stderr: NodeJS.ReadableStream | null
  postMessage(directory: string): unknown
  kill(): unknown
}

const MAX_LOG_LENGTH = 4000

/** A local worker process that runs tasks sequentially. */
export class LocalProcess {
  /** Resolves on exit, with the error message to use if the task wrote no result. */
  readonly exited: Promise<string>
  isAlive: boolean = true
  private onLine: (line: string) => void = () => undefined

  constructor(private readonly child: TaskProcess) {
    let errorLog = ''
    child.stderr?.on('data', (chunk: Buffer) => (errorLog = (errorLog + String(chunk)).slice(-MAX_LOG_LENGTH)))
    if (child.stdout) createInterface(child.stdout).on('line', (line) => this.onLine(line))
    // A utility process cannot be killed until it has started.
    child.once('spawn', () => this.isAlive || child.kill())
    this.exited = new Promise<string>((resolve) => {
      child.once('error', (error: unknown) => resolve(`its process could not start (${String(error)}).`))
      child.once('exit', (code: number | null, signal?: string) => resolve(describeExit(code, signal, errorLog)))
    }).finally(() => (this.isAlive = false))
  }

  sendTask(directory: string): void {
    this.child.postMessage(directory)
  }

  /** Forwards the current task's progress, and resolves like `exited` when the task ends. */
  waitForTask({ signal, progress }: TaskLaunch): Promise<string> {
    const stop = (): void => void this.stop()
    signal.addEventListener('abort', stop)
    return new Promise<string>((resolve) => {
      void this.exited.then(resolve)
      this.onLine = (line) => {
        const parsed = parseProgress(line)
        if (parsed) progress(parsed)
        if (line === IDLE_LINE && this.isAlive) resolve('its result is missing.')
      }
    }).finally(() => signal.removeEventListener('abort', stop))
  }

  stop(): Promise<string> {
    this.isAlive = false
    this.child.kill()
    return this.exited
  }
}

function describeExit(code: number | null, signal: string | undefined, errorLog: string): string {
  if (/disk is full/.test(errorLog)) return DISK_FULL
  if (/out of memory|allocation failed/i.test(errorLog)) return OUT_OF_MEMORY
  if (signal === 'SIGKILL')
    return `its process was ended, by a person or by the system for lack of memory. ${RESUME_HINT}`
  const cause = /^\w*Error.*/m.exec(errorLog)?.[0] ?? signal ?? `exit code ${code}`
  return `its process ended early (${cause}). ${RESUME_HINT}`
}
