import type { Rows } from '../../core/setting'
import { mapSides } from '../../core/sides'
import { createEvaluationStage, type EvaluationArgument } from '../../evaluate/evaluation-stage'
import { foldGold, type Gold, toGold } from '../../evaluate/gold'
import { awaitAllSettled, type Job } from '../../pipeline/job'
import type { Step } from '../../pipeline/plan'
import { buildWordIndexes } from '../../vocabulary/read-vocabulary'
import { hasSwappedColumns } from '../../vocabulary/swapped-columns'
import { loadWordFolding } from '../../vocabulary/word-folding'
import { findLowerCasedGoldName, saveGoldForms } from '../../workspace/gold-forms'
import { listUnscoredGoldSets, saveEvaluation } from '../../workspace/gold-sets'
import { readStoredWords } from '../../workspace/lexicon'
import type { PlannedRun } from '../runs/plan-run'
import { createSwappedColumnsError } from './gold-file'

/** Applies the word folding of the run's vocabulary to `gold`. */
export async function foldGoldForRun({ settings, corpus }: PlannedRun, gold: Gold): Promise<Gold> {
  return foldGold(gold, await loadWordFolding(settings, corpus.step.corpus.languages))
}

export function foldSeeds(run: PlannedRun): Promise<Gold> {
  return foldGoldForRun(run, toGold((run.settings['seed-lexicon'] ?? []) as Rows))
}

/** Every evaluation is planned here, from unfolded `gold`, so that none can skip the run's folding. */
export async function planEvaluation(run: PlannedRun, gold: Gold): Promise<Step> {
  const argument: EvaluationArgument = {
    gold: await foldGoldForRun(run, gold),
    seeds: (await foldSeeds(run)).map(([source]) => source)
  }
  return run.planner.planWithArgument(createEvaluationStage(run.method), argument)
}

/** Evaluates the finished run `id` on `goldSet`, whose unfolded entries are `gold`. */
export async function scoreRun(job: Job, run: PlannedRun, id: number, goldSet: number, gold: Gold): Promise<void> {
  const { workspace } = job.pipeline
  const ranks = await job.runStep(await planEvaluation(run, gold))
  await saveGoldForms(workspace, goldSet, run.corpus.step.corpus.languages)
  await saveEvaluation(workspace, id, goldSet, ranks.id)
  const name = run.settings['lower-case'] === false ? await findLowerCasedGoldName(workspace, goldSet) : undefined
  if (name !== undefined)
    job.reportNote(
      `An earlier version may have stored the gold set "${name}" in lower case. If its file has capitals, add the ` +
        'file again for runs with lower-case=false.'
    )
}

/** Scores a finished run on the gold sets of its corpus for which it has no evaluation. */
export async function scoreOnRemainingGold(job: Job, run: PlannedRun, id: number): Promise<void> {
  const goldSets = await listUnscoredGoldSets(job.pipeline.workspace, id)
  await awaitAllSettled(goldSets.map((goldSet) => scoreRun(job, run, id, goldSet.id, toGold(goldSet.pairs))))
}

export async function assertColumnOrder(job: Job, vocabulary: number, gold: Gold, file: string): Promise<void> {
  if (gold.length === 0) return
  const words = await Promise.all(mapSides((side) => readStoredWords(job.pipeline.workspace, vocabulary, side)))
  if (hasSwappedColumns(gold, buildWordIndexes(words))) throw createSwappedColumnsError(file)
}
