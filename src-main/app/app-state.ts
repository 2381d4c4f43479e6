import type { BrowserWindow } from 'electron'
import { Session, type Watcher } from '../api/workspace'
import { CancelledError, InputError } from '../core/errors'
import { createUtilityRunner } from './utility-runner'

/** The window's open workspace, and the calls in progress on it. */
export class AppState {
  /** The result of the last save dialog: the only path to which the renderer may write. */
  fileToSave: string | undefined
  private session: Session | undefined
  private lastTransition: Promise<void> = Promise.resolve()
  private readonly activeCalls = new Map<Promise<unknown>, AbortController>()
  private readonly jobCalls = new Set<Promise<unknown>>()

  constructor(readonly window: BrowserWindow) {}

  get file(): string | undefined {
    return this.session?.workspace.file
  }

  get isReadOnly(): boolean {
    return this.session?.workspace.isReadOnly ?? false
  }

  /** Whether a call is running tasks, as opposed to reading. */
  get hasJobs(): boolean {
    return this.jobCalls.size > 0
  }

  async runWithSession<Result>(
    watcher: Watcher,
    operation: (session: Session, watcher: Watcher) => Result
  ): Promise<Awaited<Result>> {
    const { session } = this
    if (!session) throw new InputError('No workspace is open. Open one, or make a new one.')
    if (watcher.signal.aborted) throw new CancelledError()
    const controller = new AbortController()
    const report: Watcher['report'] = (event) => {
      if (this.activeCalls.has(call)) this.jobCalls.add(call)
      watcher.report(event)
    }
    const call: Promise<Result> = Promise.resolve().then(() =>
      operation(session, { signal: AbortSignal.any([watcher.signal, controller.signal]), report })
    )
    this.activeCalls.set(call, controller)
    try {
      return await call
    } finally {
      this.activeCalls.delete(call)
      this.jobCalls.delete(call)
    }
  }

  /** If `file` cannot be opened, the current workspace stays open. */
  open(file: string, create: boolean): Promise<void> {
    return this.enqueueTransition(async () => {
      const opened = await Session.open({ workspace: file, create, runner: createUtilityRunner() })
      await this.closeSession().finally(() => (this.session = opened))
    })
  }

  /** Cancels all calls and waits for their processes to exit. */
  close(): Promise<void> {
    return this.enqueueTransition(() => this.closeSession())
  }

  /** Overlapping calls of `open` would overwrite a session without closing it. */
  private enqueueTransition(transition: () => Promise<void>): Promise<void> {
    const result = this.lastTransition.then(transition)
    this.lastTransition = result.catch(() => undefined)
    return result
  }

  private async closeSession(): Promise<void> {
    const { session } = this
    this.session = undefined
    for (const controller of this.activeCalls.values()) controller.abort()
    await Promise.allSettled(this.activeCalls.keys())
    await session?.close()
  }
}
