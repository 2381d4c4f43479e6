import type { CorpusSize } from '../../core/corpus-metadata'
import type { Settings } from '../../core/setting'
import { estimateCorpusBytes } from '../../corpus/facts'
import type { CorpusSpec } from '../../corpus/source'
import { ALL_SETTINGS } from '../../methods/settings'
import { modelStage } from '../../methods/topic/lda/model-stage'
import { estimateCorpusSize, estimateTaskMemory } from '../../pipeline/memory'
import { collectSteps, type Step } from '../../pipeline/plan'
import type { Session } from '../../pipeline/session'
import { readStageReports } from '../../workspace/runs'
import { type ExperimentSpec, toMethodEntry } from '../definition/spec'
import type { GridCorpus } from './expand'

export interface CacheCounts {
  readonly total: number
  /** The number that the workspace already stores. */
  readonly cached: number
}

export interface PlanRun {
  readonly corpus: string
  readonly method: string
  readonly title: string
  readonly settings: Settings
  readonly cached: boolean
  /** Why it cannot run. */
  readonly problem?: string
}

export interface ExperimentPlan {
  readonly name: string
  readonly runs: readonly PlanRun[]
  readonly models: CacheCounts
  /** The stage counts by title, such as "Training topics". Scoring against gold is not counted. */
  readonly stages: readonly (CacheCounts & { readonly title: string })[]
  /** Bytes: an estimate for the largest new task, and the limit per task. */
  readonly memory: { readonly needed: number; readonly available: number }
  readonly cores: number
  readonly warnings: readonly string[]
}

/** An estimate from the file sizes, for a corpus that is not yet imported. */
async function estimateSizeFromFiles({ argument }: Step): Promise<Partial<CorpusSize>> {
  const bytes = argument === null ? 0 : await estimateCorpusBytes(argument as CorpusSpec)
  const pairs = Math.ceil(bytes / 5000)
  return { pairs, documents: [pairs, pairs], characters: [bytes / 2, bytes / 2] }
}

export async function describePlan(
  { workspace, runner }: Session,
  spec: ExperimentSpec,
  grid: readonly GridCorpus[],
  threads: number = Infinity
): Promise<ExperimentPlan> {
  const reports = await readStageReports(workspace)
  const steps = collectSteps(grid.flatMap(({ runs }) => runs.flatMap(({ plan }) => plan?.ranking ?? [])))
  const sizes = new Map<string, Partial<CorpusSize>>()
  let needed = 0
  for (const step of steps) {
    const report = reports.get(step.key)
    const stepSize = report
      ? (JSON.parse(report) as object)
      : step.inputs.length === 0
        ? await estimateSizeFromFiles(step)
        : {}
    const size = Object.assign(
      {},
      ...step.inputs.map((input) => sizes.get(input.step.key)),
      stepSize
    ) as Partial<CorpusSize>
    sizes.set(step.key, size)
    if (!report) needed = Math.max(needed, estimateTaskMemory(step, estimateCorpusSize(size)))
  }
  const countSteps = (predicate: (step: Step) => boolean): CacheCounts => ({
    total: steps.filter(predicate).length,
    cached: steps.filter((step) => predicate(step) && reports.has(step.key)).length
  })

  const runs = grid.flatMap((entry) =>
    entry.runs.map(({ method, label, settings, plan, problem }) => {
      const cached = plan !== undefined && reports.has(plan.ranking.key)
      return { corpus: entry.name, method: method.name, title: label ?? method.title, settings, problem, cached }
    })
  )
  const settingNames = [spec, ...spec.corpora, ...spec.methods.map(toMethodEntry)].flatMap(({ settings = {} }) =>
    Object.keys(settings)
  )
  const unused = Object.keys(ALL_SETTINGS).filter(
    (name) => settingNames.includes(name) && name !== 'threads' && !runs.some(({ settings }) => name in settings)
  )
  const warnings = [
    ...(unused.length > 0 ? [`No method here uses: ${unused.join(', ')}.`] : []),
    ...grid
      .filter(({ golds }) => golds.length === 0)
      .map(({ name }) => `${name} has no gold set, so its runs get no figures.`)
  ]
  return {
    name: spec.name,
    runs,
    warnings,
    cores: Math.min(threads, runner.capacity.cores),
    models: countSteps(({ stage }) => stage === modelStage),
    stages: [...new Set(steps.map(({ stage }) => stage.title))].map((title) => ({
      title,
      ...countSteps(({ stage }) => stage.title === title)
    })),
    memory: { needed, available: runner.largestTask.memory }
  }
}
