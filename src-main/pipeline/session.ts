import { Workspace } from '../workspace/workspace'
import type { Watcher } from './events'
import { Job } from './job'
import { createLocalRunner, startChildProcess } from './local-runner'
import { Pipeline } from './pipeline'
import type { Runner } from './runner'

export type { JobEvent, Watcher } from './events'

export interface SessionOptions {
  /** The workspace file. If undefined, the workspace is in memory. */
  readonly workspace?: string
  /** Whether to create the workspace if it does not exist; true by default. */
  readonly create?: boolean
  /** Child processes on this machine by default. */
  readonly runner?: Runner
}

/** For a caller that neither watches nor cancels. */
export const UNWATCHED: Watcher = { signal: new AbortController().signal, report: () => undefined }

/** An open workspace and its task runner. Every API operation takes one. */
export class Session {
  private readonly pipeline: Pipeline

  private constructor(
    readonly workspace: Workspace,
    readonly runner: Runner
  ) {
    this.pipeline = new Pipeline(workspace, runner)
  }

  static async open({ workspace, create = true, runner }: SessionOptions = {}): Promise<Session> {
    const opened = await (workspace === undefined ? Workspace.createTemporary() : Workspace.open(workspace, { create }))
    return new Session(opened, runner ?? createLocalRunner(startChildProcess))
  }

  /** Calls `work` with a new job, whose tasks together use at most `cores`. */
  job<Result>(watcher: Watcher, work: (job: Job) => Promise<Result>, cores?: number): Promise<Result> {
    return this.pipeline.trackJob(() => work(new Job(this.pipeline, watcher, cores)))
  }

  async close(): Promise<void> {
    try {
      await this.runner.close()
    } finally {
      await this.workspace.close()
    }
  }
}
