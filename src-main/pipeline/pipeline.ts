import { readdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { filterSavedTasks } from '../workspace/stages'
import type { Workspace } from '../workspace/workspace'
import { InputFiles } from './input-files'
import { ResourcePool } from './resource-pool'
import type { Runner } from './runner'

/** The state shared by all jobs on one workspace. */
export class Pipeline {
  readonly pool: ResourcePool
  readonly inputFiles: InputFiles
  private readonly queuesByKey = new Map<string, Promise<unknown>>()
  private activeJobCount: number = 0
  private pendingCleanup: Promise<void> = Promise.resolve()

  constructor(
    readonly workspace: Workspace,
    readonly runner: Runner
  ) {
    this.pool = new ResourcePool(runner.capacity)
    this.inputFiles = new InputFiles(workspace)
  }

  /** Whether no job other than the caller's is active. */
  get isOnlyJob(): boolean {
    return this.activeJobCount <= 1
  }

  /** Input files are kept while any job runs, and removed after the last. */
  async trackJob<Result>(work: () => Promise<Result>): Promise<Result> {
    this.activeJobCount++
    try {
      await this.pendingCleanup
      return await work()
    } finally {
      if (--this.activeJobCount === 0) await (this.pendingCleanup = this.cleanUp().catch(() => undefined))
    }
  }

  /** An owner that was killed just after it saved a task has left that task's directory. */
  private async cleanUp(): Promise<void> {
    const { tasksDirectory, isReadOnly } = this.workspace
    if (isReadOnly) return
    for (const name of await filterSavedTasks(this.workspace, await readdir(tasksDirectory).catch(() => [])))
      await rm(path.join(tasksDirectory, name), { recursive: true, force: true })
    await this.inputFiles.clear()
  }

  /** Serialises calls with the same `key`, so that a second job finds the stage cached. */
  runExclusively<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.queuesByKey.get(key) ?? Promise.resolve()).then(work, work)
    this.queuesByKey.set(key, result)
    return result
  }
}
