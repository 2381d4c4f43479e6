import type { AlignmentCounts } from '../../alignment/alignment-report'
import { alignmentStage } from '../../alignment/alignment-stage'
import { CancelledError, getErrorMessage } from '../../core/errors'
import { formatSignature, truncateHash } from '../../evaluate/signature'
import { checkPairCount } from '../../methods/requirements'
import { modelStage } from '../../methods/topic/lda/model-stage'
import type { FinishedStage, Job } from '../../pipeline/job'
import { assertFitsInMemory, estimateCorpusSize } from '../../pipeline/memory'
import { collectSteps, type Step } from '../../pipeline/plan'
import { markRunDone, markRunFailed, saveRun } from '../../workspace/runs'
import { findStage } from '../../workspace/stages'
import { ensureCorpusImported } from '../corpora/corpora'
import { assertColumnOrder, foldSeeds } from '../gold/score-run'
import type { PlannedRun } from './plan-run'

/** Runs the run's alignment stage, if its method has one. */
async function countRunPairs(job: Job, { ranking }: PlannedRun): Promise<AlignmentCounts | undefined> {
  const step = collectSteps([ranking]).find(({ stage }) => stage === alignmentStage)
  return step && ((await job.runStep(step)).tasks[0].report as AlignmentCounts)
}

/** Builds the vocabulary, then checks the seed lexicon, the memory estimate and the pairs before any training. */
export async function prepareRun(job: Job, run: PlannedRun): Promise<FinishedStage> {
  const vocabulary = await job.runStep(run.vocabulary)
  await assertColumnOrder(job, vocabulary.id, await foldSeeds(run), 'The seed lexicon')
  for (const step of getMethodSteps(run)) {
    if (await findStage(job.pipeline.workspace, step.key)) continue
    assertFitsInMemory(step, estimateCorpusSize(vocabulary.size), job.pipeline.runner.largestTask.memory)
  }
  const pairCounts = run.method.requires?.includes('alignment') ? await countRunPairs(job, run) : undefined
  if (pairCounts) checkPairCount(run.method, run.settings, pairCounts)
  return vocabulary
}

/** The steps downstream of the vocabulary. */
function getMethodSteps({ vocabulary, ranking }: PlannedRun): Step[] {
  const shared = new Set(collectSteps([vocabulary]).map(({ key }) => key))
  return collectSteps([ranking]).filter(({ key }) => !shared.has(key))
}

/** The key covers what the settings omit: versions of stages, taggers and their models. */
function formatRunSignature({ corpus, method, settings, ranking }: PlannedRun, counts?: AlignmentCounts): string {
  return formatSignature({
    method: method.name,
    languages: corpus.step.corpus.languages.join('>'),
    corpus: truncateHash(corpus.step.key),
    key: truncateHash(ranking.key),
    ...settings,
    ...(counts?.inferredPairs ? { 'inferred-pairs': counts.inferredPairs } : {}),
    ...(counts?.rejectedPairs ? { 'rejected-pairs': counts.rejectedPairs } : {})
  })
}

/** Stores the run as pending, and returns its id. */
export async function registerRun(job: Job, run: PlannedRun): Promise<number> {
  const { method, settings, ranking } = run
  const corpus = await ensureCorpusImported(job, run.corpus)
  const signature = formatRunSignature(run)
  return saveRun(job.pipeline.workspace, { key: ranking.key, corpus, method: method.name, settings, signature })
}

/** Executes the remaining stages of the registered run `id`, and stores its status. */
export async function executeRun(job: Job, run: PlannedRun, id: number): Promise<void> {
  const { workspace } = job.pipeline
  try {
    const vocabulary = await prepareRun(job, run)
    const ranking = await job.runStep(run.ranking)
    const runSteps = (steps: Step[]): Promise<FinishedStage[]> => Promise.all(steps.map((step) => job.runStep(step)))
    const tasks = (await runSteps(getMethodSteps(run))).flatMap((stage) => stage.tasks)
    await markRunDone(workspace, id, {
      signature: formatRunSignature(run, await countRunPairs(job, run)),
      seconds: tasks.reduce((sum, task) => sum + task.seconds, 0),
      peakMemory: Math.max(...tasks.map((task) => task.peakMemory)),
      vocabulary: vocabulary.id,
      model: (await runSteps(getMethodSteps(run).filter(({ stage }) => stage === modelStage))).at(0)?.id,
      ranking: ranking.id,
      stages: (await runSteps(collectSteps([run.ranking]))).map((stage) => stage.id)
    })
  } catch (error) {
    await markRunFailed(workspace, id, error instanceof CancelledError ? 'cancelled' : 'failed', getErrorMessage(error))
    throw error
  }
}
