import { InputError } from '../../core/errors'
import { toGold } from '../../evaluate/gold'
import { type TableInput, toTableInput } from '../../io/table-input'
import { DEFAULT_METHOD, getMethod } from '../../methods/registry'
import { awaitAllSettled, type Job } from '../../pipeline/job'
import type { Session, Watcher } from '../../pipeline/session'
import type { TrustReport } from '../../presentation/trust'
import { saveGoldSet } from '../../workspace/gold-sets'
import { recordInputFiles } from '../../workspace/input-files'
import { type Figures, readRunMetrics } from '../../workspace/metrics'
import { listFinishedRuns } from '../../workspace/runs'
import { deleteStages } from '../../workspace/stages'
import { findTrustReport } from '../../workspace/trust-reports'
import { type CorpusReference, ensureCorpusImported, planCorpus } from '../corpora/corpora'
import { type GoldFile, readGoldFile } from '../gold/gold-file'
import { assertColumnOrder, foldGoldForRun, planEvaluation, scoreOnRemainingGold, scoreRun } from '../gold/score-run'
import { resolvePairSettings } from '../pairs/pair-settings'
import { checkSettings, getListPaths, getThreadLimit, type RawSettings } from '../settings'
import { executeRun, prepareRun, registerRun } from './execute-run'
import { type PlannedRun, planRun } from './plan-run'

export interface ExtractRequest {
  readonly corpus: CorpusReference
  /** They share their common stages. If omitted, the default method runs. */
  readonly methods?: readonly string[]
  readonly settings?: RawSettings
  /** A gold lexicon to score against. */
  readonly gold?: string | TableInput
  /** The encoding of `gold` and of the list files in `settings`. */
  readonly listEncoding?: string
}

export interface ExtractedRun {
  readonly run: number
  readonly method: string
  readonly signature: string
  /** The time of the Gibbs sweeps alone, if the method has a topic model. */
  readonly trainSeconds?: number
  readonly figures?: Figures
  /** Only fusion has one. */
  readonly trust?: TrustReport
}

/** Runs methods on one corpus. Bad input is found before any method starts, and leaves the workspace as it was. */
export async function extract(session: Session, request: ExtractRequest, watcher: Watcher): Promise<ExtractedRun[]> {
  const methods = request.methods?.map(getMethod) ?? [DEFAULT_METHOD]
  const corpus = await planCorpus(session, request.corpus)
  const listOptions = { encoding: request.listEncoding, languages: corpus.step.corpus.languages }
  const values = await checkSettings(request.settings ?? {}, {
    ...listOptions,
    onNote: (text) => watcher.report({ type: 'note', text })
  })
  const gold =
    request.gold === undefined
      ? undefined
      : await readGoldFile(toTableInput(request.gold), { ...listOptions, optionPrefix: 'gold-' })
  const decisions = await resolvePairSettings(session, corpus, watcher)
  const runs = await awaitAllSettled(methods.map((method) => planRun(corpus, method, { ...decisions, ...values })))

  const runAll = async (job: Job): Promise<ExtractedRun[]> => {
    const unused = Object.keys(values).filter((name) => name !== 'threads' && !runs.some((run) => name in run.settings))
    if (unused.length > 0)
      job.reportNote(`${methods.map(({ name }) => name).join(', ')} does not use: ${unused.join(', ')}.`)
    if (gold) job.reportNote(gold.note)
    await validateOrRollBack(job, runs, gold)
    await recordInputFiles(session.workspace, [gold?.file, ...getListPaths(request.settings)])
    return awaitAllSettled(runs.map((run) => executeAndScore(job, run, gold)))
  }
  return session.job(watcher, runAll, getThreadLimit(values))
}

async function validateOrRollBack(job: Job, runs: readonly PlannedRun[], gold: GoldFile | undefined): Promise<void> {
  try {
    for (const run of runs) {
      const vocabulary = await prepareRun(job, run)
      if (gold) await assertColumnOrder(job, vocabulary.id, await foldGoldForRun(run, toGold(gold.pairs)), gold.file)
    }
  } catch (error) {
    const { workspace, isOnlyJob: isAlone } = job.pipeline
    // A concurrent job may depend on the stages that this one added.
    if (error instanceof InputError && isAlone)
      await workspace.transaction((writer) => deleteStages(writer, [...job.addedStageIds]))
    throw error
  }
}

async function executeAndScore(job: Job, run: PlannedRun, goldFile: GoldFile | undefined): Promise<ExtractedRun> {
  const { workspace } = job.pipeline
  const id = await registerRun(job, run)
  const execution = executeRun(job, run, id)
  const evaluation = goldFile && evaluateGoldFile(job, run, id, goldFile)
  await awaitAllSettled<unknown>(evaluation ? [execution, evaluation] : [execution])
  await scoreOnRemainingGold(job, run, id)
  const [{ method, signature, trainSeconds }] = await listFinishedRuns(workspace, { id })
  const trust = await findTrustReport(workspace, id)
  return { run: id, method, signature, trainSeconds: trainSeconds ?? undefined, figures: await evaluation, trust }
}

async function evaluateGoldFile(
  job: Job,
  run: PlannedRun,
  id: number,
  { name, pairs, origin }: GoldFile
): Promise<Figures> {
  const { workspace } = job.pipeline
  const gold = toGold(pairs)
  await job.runStep(await planEvaluation(run, gold))
  // An evaluation is saved only after the run's candidates.
  await job.runStep(run.ranking)
  const corpus = await ensureCorpusImported(job, run.corpus)
  const lowerCased = run.settings['lower-case'] === true ? { gold: toGold(pairs, true) } : undefined
  const goldSet = await saveGoldSet(workspace, { corpus, name, gold, lowerCased, origin })
  await scoreRun(job, run, id, goldSet, gold)
  const metrics = await readRunMetrics(workspace, id, goldSet)
  if (metrics.seedWords)
    job.reportNote(`${metrics.seedWords} gold words are in the seed lexicon, and are left out of the figures.`)
  return metrics
}
