import { CancelledError, getErrorMessage } from '../../core/errors'
import type { Settings } from '../../core/setting'
import { awaitAllSettled } from '../../pipeline/job'
import type { Session, Watcher } from '../../pipeline/session'
import { listEntriesWithRuns } from '../../workspace/experiment-members'
import { countGoldOccurrences } from '../../workspace/gold-forms'
import { hasEvaluation } from '../../workspace/gold-sets'
import { findTruncatedImports, type FinishedRun, listFinishedRuns } from '../../workspace/runs'
import type { Workspace } from '../../workspace/workspace'
import { type CorpusReference, ensureCorpusImported, planCorpus } from '../corpora/corpora'
import { planVocabulary, resolveVocabularySpec } from '../corpora/vocabulary'
import { type GoldSpec, toGoldSpec } from '../definition/spec'
import { extendExperiments } from '../manage/specs'
import { planStoredRun } from '../runs/plan-run'
import type { RawSettings } from '../settings'
import { buildGold, type BuiltGold, type MissingWord, planGold } from './build-gold'
import { scoreRun } from './score-run'

export interface GoldRequest {
  readonly corpus: CorpusReference
  /** A path, or a full spec. */
  readonly gold: string | GoldSpec
  /** The settings of the vocabulary for coverage and samples. By default the latest run's, else the defaults. */
  readonly settings?: RawSettings
}

export interface AddedGold {
  readonly goldSet: number
  readonly name: string
  readonly goldWords: number
  readonly coveredWords: number
  /** `explanation` distinguishes a rare word from an absent one. */
  readonly missing: readonly (MissingWord & { readonly explanation: string })[]
  readonly scoredRuns: readonly number[]
  readonly failures: readonly { readonly run: number; readonly error: string }[]
}

/** States per missing word whether it, or its translation, is absent, rare or excluded by a setting. */
async function explainMissingWords(workspace: Workspace, gold: BuiltGold): Promise<AddedGold['missing']> {
  if (gold.missing.length === 0) return []
  const rows = await countGoldOccurrences(workspace, gold.vocabulary, gold.goldSet)
  const occurrences = new Map(rows.map((row) => [row.word, row]))
  return gold.missing.map(({ word, reason }) => {
    const { counts = [0, 0], minCount = 0 } = occurrences.get(word) ?? {}
    const [subject, count] = reason === 'source-missing' ? ['It', counts[0]] : ['Its translation', counts[1]]
    const cause =
      count === 0
        ? 'is not in the corpus'
        : count < minCount
          ? `occurs ${count === 1 ? 'once' : `${count} times`}, and min-count is ${minCount}`
          : 'occurs, but as a stop word, an inflected form or a part of speech that is not kept'
    return { word, reason, explanation: `${subject} ${cause}.` }
  })
}

/** Adds a gold set to a corpus and to its experiments, and scores its finished runs. Nothing is trained again. */
export async function addGoldSet(session: Session, request: GoldRequest, watcher: Watcher): Promise<AddedGold> {
  const { workspace } = session
  const corpus = await planCorpus(session, request.corpus)
  const planned = await planGold(workspace, toGoldSpec(request.gold), { languages: corpus.step.corpus.languages })
  const vocabulary = await resolveVocabularySpec(workspace, corpus.step, request.settings)
  return session.job(watcher, async (job) => {
    // Before `ensureCorpusImported`, so that a corpus with no valid vocabulary is not stored.
    await job.runStep(await planVocabulary(corpus.step, vocabulary))
    const corpusId = await ensureCorpusImported(job, corpus)
    const runs = await listFinishedRuns(workspace, { corpus: corpusId })
    const runSettings = [vocabulary.settings, ...runs.map(({ settings }) => JSON.parse(settings) as Settings)]
    const built = await buildGold(job, planned, { corpusId, corpus: corpus.step, vocabulary, runSettings })
    const { goldSet, name, gold, wordCount, missing } = built
    const entries = await listEntriesWithRuns(workspace, corpusId)
    await extendExperiments(workspace, entries, 'experiment_gold', { id: goldSet, name }, (entry, label) => ({
      ...entry,
      gold: [...(entry.gold ?? []), { id: goldSet, name: label }]
    }))

    const truncated = await findTruncatedImports(workspace, corpusId)
    for (const run of truncated)
      job.reportNote(
        `Run ${run} was imported by an earlier version, which kept only the source words of the vocabulary. ` +
          'Import its file again before you compare it on all gold words.'
      )
    const failures: { run: number; error: string }[] = []
    const scoreStoredRun = async (run: FinishedRun): Promise<number[]> => {
      // Rescoring a truncated import would change its stored metrics, and still not give those of its file.
      if (truncated.includes(run.id) && (await hasEvaluation(workspace, run.id, goldSet))) return [run.id]
      try {
        await scoreRun(job, await planStoredRun(corpus, run), run.id, goldSet, gold)
        return [run.id]
      } catch (error) {
        if (error instanceof CancelledError) throw error
        failures.push({ run: run.id, error: getErrorMessage(error) })
        return []
      }
    }
    const scoredRuns = (await awaitAllSettled(runs.map(scoreStoredRun))).flat()
    const coverage = { goldWords: wordCount, coveredWords: wordCount - missing.length }
    return { goldSet, name, ...coverage, failures, scoredRuns, missing: await explainMissingWords(workspace, built) }
  })
}
