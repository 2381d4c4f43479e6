import { CancelledError, getErrorMessage } from '../../core/errors'
import { hashJson } from '../../core/hash'
import { awaitAllSettled, type Job } from '../../pipeline/job'
import { saveMembers } from '../../workspace/experiment-members'
import { assignImportName } from '../../workspace/run-names'
import { markRunFailed, saveRun } from '../../workspace/runs'
import { ensureCorpusImported } from '../corpora/corpora'
import { buildGold, type BuiltGold } from '../gold/build-gold'
import { scoreRun } from '../gold/score-run'
import { executeRun, registerRun } from '../runs/execute-run'
import type { GridCorpus, GridRun } from './expand'

export interface Failure {
  readonly corpus: string
  /** The run's method or the gold set; absent if the whole corpus failed. */
  readonly title?: string
  readonly run?: number
  readonly error: string
}

export interface CorpusOutcome {
  /** The runs that are done and scored. */
  readonly done: readonly number[]
  readonly failures: readonly Failure[]
}

/** An invalid run is stored as failed, so that tables show its cause. */
async function registerGridRun(
  job: Job,
  corpus: number,
  { method, settings, plan, problem }: GridRun
): Promise<number> {
  if (plan) return registerRun(job, plan)
  const { workspace } = job.pipeline
  const key = hashJson(['refused', corpus, method.name, settings])
  const id = await saveRun(workspace, { key, corpus, method: method.name, settings, signature: '' })
  await markRunFailed(workspace, id, 'failed', problem ?? '')
  return id
}

/** Executes one corpus entry of `experiment`. Failures are returned; only CancelledError is thrown. */
export async function runCorpus(
  job: Job,
  experiment: number,
  entry: GridCorpus,
  firstPosition: number
): Promise<CorpusOutcome> {
  const { workspace } = job.pipeline
  const entryKey = { experiment, corpusName: entry.name }
  const failures: Failure[] = []
  const catchFailure = <Result>(promise: Promise<Result>, subject?: Partial<Failure>): Promise<Result | undefined> =>
    promise.catch((error: unknown) => {
      if (error instanceof CancelledError) throw error
      failures.push({ corpus: entry.name, ...subject, error: getErrorMessage(error) })
      return undefined
    })

  const corpus = await catchFailure(ensureCorpusImported(job, entry.corpus))
  const ids: number[] = []
  if (corpus !== undefined) for (const run of entry.runs) ids.push(await registerGridRun(job, corpus, run))
  for (const [index, id] of ids.entries()) {
    const { isImported, label = '' } = entry.runs[index]
    if (!isImported || ids.indexOf(id) < index) continue
    const { notes } = await assignImportName(workspace, id, { name: label, experiment })
    for (const note of notes) job.reportNote(note)
  }
  const members = ids.map((id, index) => ({ id, position: firstPosition + index, name: entry.runs[index].label }))
  await saveMembers(workspace, 'experiment_runs', entryKey, members)
  if (corpus === undefined) return { done: [], failures }

  const runSettings = entry.runs.map(({ settings }) => settings)
  const context = { corpusId: corpus, corpus: entry.corpus.step, vocabulary: entry.vocabulary, runSettings }
  const buildGolds = async (): Promise<BuiltGold[]> => {
    const golds: BuiltGold[] = []
    for (const gold of entry.golds) {
      const built = await catchFailure(buildGold(job, gold, context), { title: gold.name })
      if (built) golds.push(built)
    }
    const goldMembers = golds.map(({ goldSet, name }, position) => ({ id: goldSet, position, name }))
    await saveMembers(workspace, 'experiment_gold', entryKey, goldMembers)
    return golds
  }
  const golds = buildGolds()
  const executeAndScore = async ({ plan, problem }: GridRun, id: number): Promise<number> => {
    if (!plan) throw new Error(problem)
    await executeRun(job, plan, id)
    await awaitAllSettled((await golds).map(({ goldSet, gold }) => scoreRun(job, plan, id, goldSet, gold)))
    return id
  }
  const runs = awaitAllSettled(
    entry.runs.map((run, index) =>
      catchFailure(executeAndScore(run, ids[index]), { title: run.label ?? run.method.title, run: ids[index] })
    )
  )
  await awaitAllSettled<unknown>([golds, runs])
  return { done: (await runs).filter((id) => id !== undefined), failures }
}
