import { setMaxListeners } from 'node:events'
import type { CorpusSize } from '../core/corpus-metadata'
import { CancelledError } from '../core/errors'
import { findStage, isComplete, type SavedStage } from '../workspace/stages'
import type { Watcher } from './events'
import { assertFitsInMemory, estimateCorpusSize, estimateTaskMemory } from './memory'
import type { Pipeline } from './pipeline'
import type { Step } from './plan'
import type { Client } from './resource-pool'
import { runTask } from './run-task'
import { StageProgress } from './stage-progress'

export interface FinishedStage extends SavedStage {
  /** The counts that this stage and its transitive inputs reported. */
  readonly size: Partial<CorpusSize>
}

/** Like Promise.all, but rejects only after all have settled, preferring an error other than CancelledError. */
export async function awaitAllSettled<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  const outcomes = await Promise.allSettled(work)
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected').map(({ reason }): unknown => reason)
  if (failures.length > 0) throw failures.find((error) => !(error instanceof CancelledError)) ?? failures[0]
  return Promise.all(work)
}

/** An operation that a user started. It runs the tasks of its steps that the workspace does not hold yet. */
export class Job implements Client {
  /** The ids of the stages that were not in the workspace before. */
  readonly addedStageIds = new Set<number>()
  readonly signal: AbortSignal
  private readonly stages = new Map<string, Promise<FinishedStage>>()
  private readonly notes = new Set<string>()

  constructor(
    readonly pipeline: Pipeline,
    readonly watcher: Watcher,
    readonly cores: number = Infinity
  ) {
    this.signal = watcher.signal
    setMaxListeners(0, this.signal)
  }

  runStep(step: Step): Promise<FinishedStage> {
    const stage = this.stages.get(step.key) ?? this.finishWithInputs(step)
    this.stages.set(step.key, stage)
    return stage
  }

  /** Each distinct `text` is reported once per job. */
  reportNote(text: string): void {
    if (!this.notes.has(text)) this.watcher.report({ type: 'note', text })
    this.notes.add(text)
  }

  private async finishWithInputs(step: Step): Promise<FinishedStage> {
    const inputs = await awaitAllSettled(step.inputs.map((input) => this.runStep(input.step)))
    const size = Object.assign({}, ...inputs.map((input) => input.size)) as Partial<CorpusSize>
    const saved = await this.pipeline.runExclusively(step.key, () =>
      this.runMissingTasks(step, inputs, estimateCorpusSize(size))
    )
    for (const { report } of saved.tasks) report.notes?.forEach((text) => this.reportNote(text))
    return { ...saved, size: saved.parts === 1 ? { ...size, ...saved.tasks[0].report } : size }
  }

  private async runMissingTasks(step: Step, inputs: readonly SavedStage[], size: CorpusSize): Promise<SavedStage> {
    const { workspace, runner } = this.pipeline
    const cached = await findStage(workspace, step.key)
    const parts = step.stage.split?.(size, step.settings, step.argument) ?? [null]
    const progress = new StageProgress(this.watcher, step, parts.length)
    if (cached && isComplete(cached)) {
      progress.reportStatus('cached')
      return cached
    }

    const runPart = async (part: number): Promise<void> => {
      if (cached?.tasks.some((task) => task.part === part)) return progress.skip(part)
      const task = { step, inputs, parts, part, memory: estimateTaskMemory(step, size), progress }
      const id = await runTask(this.pipeline, this, task)
      if (!cached) this.addedStageIds.add(id)
      progress.advance(part, { done: 1, total: 1 })
    }
    try {
      assertFitsInMemory(step, size, runner.largestTask.memory)
      await awaitAllSettled(parts.map((_, part) => runPart(part)))
    } catch (error) {
      progress.reportStatus('failed')
      throw error
    }
    progress.finish()
    return (await findStage(workspace, step.key)) as SavedStage
  }
}
