import path from 'node:path'
import { InputError } from '../../core/errors'
import type { Settings } from '../../core/setting'
import type { Session, Watcher } from '../../pipeline/session'
import { findStoredCorpus } from '../../workspace/corpora'
import { type EntryWithRuns, listEntriesWithRuns } from '../../workspace/experiment-members'
import { findExperiment } from '../../workspace/experiments'
import { assignImportName } from '../../workspace/run-names'
import { listFinishedRuns } from '../../workspace/runs'
import type { Workspace } from '../../workspace/workspace'
import { type CorpusReference, deriveNameFromFile, planCorpus, type PlannedCorpus } from '../corpora/corpora'
import { createVocabularySpec, resolveVocabularySpec, type VocabularySpec } from '../corpora/vocabulary'
import type { ImportSpec } from '../definition/spec'
import { scoreOnRemainingGold } from '../gold/score-run'
import { extendExperiments } from '../manage/specs'
import type { RawSettings } from '../settings'
import { executeRun, registerRun } from './execute-run'
import { planImport } from './plan-run'

export interface ImportRequest {
  readonly corpus: CorpusReference
  /** Without a name, a new run is named after its file. */
  readonly system: Omit<ImportSpec, 'name'> & { readonly name?: string }
  /** The id or the name of an experiment on the corpus that the run joins. By default it joins none. */
  readonly experiment?: number | string
  /** The vocabulary's settings. By default the experiment's, else the latest run's, else the defaults. */
  readonly settings?: RawSettings
}

async function findEntries(
  workspace: Workspace,
  idOrName: number | string,
  corpus: PlannedCorpus
): Promise<EntryWithRuns[]> {
  const { id, name } = await findExperiment(workspace, idOrName)
  const stored = await findStoredCorpus(workspace, 'hash', corpus.step.key)
  const entries = (await listEntriesWithRuns(workspace, stored?.id ?? -1)).filter(({ experiment }) => experiment === id)
  if (entries.length > 0) return entries
  throw new InputError(
    `The experiment "${name}" has no run on the corpus ${corpus.name}. Choose one of its corpora, or no experiment.`
  )
}

async function readRunVocabulary(workspace: Workspace, id: number, { step }: PlannedCorpus): Promise<VocabularySpec> {
  const [run] = await listFinishedRuns(workspace, { id })
  const stageKeys = run.stageKeys.filter(([name]) => name === 'annotate' || name === 'vocabulary')
  return { ...createVocabularySpec(step, JSON.parse(run.settings) as Settings), stageKeys }
}

/** Stores another system's output as a run, and scores it on the corpus's gold sets. Returns the run's id. */
export async function importRun(session: Session, request: ImportRequest, watcher: Watcher): Promise<number> {
  const { workspace } = session
  const { ranking, vectors } = request.system
  const isDefault = !request.system.name?.trim()
  const requestedName = request.system.name?.trim() || deriveNameFromFile(ranking ?? vectors?.[0] ?? '')
  const system = { ...request.system, name: requestedName }
  const corpus = await planCorpus(session, request.corpus)
  const entries = request.experiment === undefined ? [] : await findEntries(workspace, request.experiment, corpus)
  const firstRun = entries.at(0)?.firstRun
  const vocabulary =
    firstRun && !request.settings
      ? await readRunVocabulary(workspace, firstRun, corpus)
      : await resolveVocabularySpec(workspace, corpus.step, request.settings)
  const run = await planImport(corpus, vocabulary, system)
  return session.job(watcher, async (job) => {
    // Before `registerRun`, so that an unreadable file stores no run.
    await job.runStep(run.ranking)
    const id = await registerRun(job, run)
    const { name, notes } = await assignImportName(workspace, id, { name: system.name, isDefault })
    for (const note of notes) job.reportNote(note)
    await executeRun(job, run, id)
    await scoreOnRemainingGold(job, run, id)

    const files = {
      ranking: ranking && path.resolve(ranking),
      vectors: vectors && ([path.resolve(vectors[0]), path.resolve(vectors[1])] as const)
    }
    await extendExperiments(workspace, entries, 'experiment_runs', { id, name }, (entry, label) => ({
      ...entry,
      imports: [...(entry.imports ?? []), { ...system, ...files, name: label }]
    }))
    return id
  })
}
