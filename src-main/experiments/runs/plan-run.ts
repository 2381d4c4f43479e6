import path from 'node:path'
import { GIVEN_ALIGNMENT } from '../../alignment/settings'
import { InputError } from '../../core/errors'
import { resolveSettings } from '../../core/resolve-settings'
import type { Settings } from '../../core/setting'
import { importedRanking } from '../../methods/imported/ranking'
import { importedVectors } from '../../methods/imported/vectors'
import type { Method } from '../../methods/method'
import { createRankingStage } from '../../methods/ranking-stage'
import { getRegisteredMethod } from '../../methods/registry'
import { checkRequirements } from '../../methods/requirements'
import { getMethodSettings } from '../../methods/settings'
import { Planner, type Step } from '../../pipeline/plan'
import { ReusingPlanner } from '../../pipeline/reusing-planner'
import { vocabularyStage } from '../../vocabulary/vocabulary-stage'
import type { FinishedRun } from '../../workspace/runs'
import type { PlannedCorpus } from '../corpora/corpora'
import type { VocabularySpec } from '../corpora/vocabulary'
import type { ImportSpec } from '../definition/spec'
import type { RawSettings } from '../settings'

/** One method on one corpus, with resolved settings and stage keys. Nothing has run yet. */
export interface PlannedRun {
  readonly corpus: PlannedCorpus
  readonly method: Method
  readonly settings: Settings
  readonly planner: Planner
  readonly vocabulary: Step
  readonly ranking: Step
}

async function planSteps(run: Omit<PlannedRun, 'vocabulary' | 'ranking'>): Promise<PlannedRun> {
  const ranking = await run.planner.planWithArgument(createRankingStage(run.method), null)
  return { ...run, ranking, vocabulary: await run.planner.planStep(vocabularyStage) }
}

/** `values` must have passed `checkSettings`. Settings that `method` does not declare are ignored. */
export async function planRun(corpus: PlannedCorpus, method: Method, values: RawSettings): Promise<PlannedRun> {
  const settings = resolveSettings(getMethodSettings(method), values, corpus.step.corpus)
  checkRequirements(method, { settings, corpus: corpus.step.corpus })
  return planSteps({ corpus, method, settings, planner: new Planner(corpus.step, settings) })
}

/** Plans another system's output as a run on `vocabulary`. */
export async function planImport(
  corpus: PlannedCorpus,
  vocabulary: VocabularySpec,
  spec: ImportSpec
): Promise<PlannedRun> {
  const { name, ranking, vectors, retrieval, encoding, columns, header } = spec
  if ((ranking === undefined) === (vectors === undefined))
    throw new InputError(`The import "${name}" needs either "ranking" or "vectors".`)
  const method = vectors ? importedVectors : importedRanking
  const values = { ...vocabulary.settings, retrieval }
  const settings = resolveSettings(getMethodSettings(method), values, corpus.step.corpus)
  const planner = new ReusingPlanner(corpus.step, settings, new Map(vocabulary.stageKeys))
  const files = (vectors ?? [ranking ?? '']).map((file) => path.resolve(file))
  planner.overrides.set(
    method.reader.name,
    await planner.planWithArgument(method.reader, { files, encoding, columns, header })
  )
  return planSteps({ corpus, method, settings, planner })
}

/** Plans `run` on its stored stages, so that nothing is trained again and no tagger is required. */
export async function planStoredRun(corpus: PlannedCorpus, run: FinishedRun): Promise<PlannedRun> {
  const method = getRegisteredMethod(run.method)
  const settings = { ...GIVEN_ALIGNMENT, ...(JSON.parse(run.settings) as Settings) }
  const planner = new ReusingPlanner(corpus.step, settings, new Map(run.stageKeys))
  const planned = await planSteps({ corpus, method, settings, planner })
  if (planned.ranking.key === run.key) return planned
  throw new InputError(
    `Run ${run.id} was made by another version of ${method.title}, which ranks differently. Run it again.`
  )
}
