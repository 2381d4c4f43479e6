import { isLabelError } from '../../annotate/filter/label-check'
import { InputError } from '../../core/errors'
import { getCommonAnnotation } from '../../corpus/facts'
import { mergeStage } from '../../corpus/merge-stage'
import { previewCorpus as previewSources, type SourcePreview } from '../../corpus/preview'
import { Job } from '../../pipeline/job'
import { createStep } from '../../pipeline/plan'
import type { Session, Watcher } from '../../pipeline/session'
import { copyDecisions, getStoredCorpus, saveVocabularyChoice } from '../../workspace/corpora'
import { recordInputFiles } from '../../workspace/input-files'
import { inheritPairDecisions } from '../../workspace/pair-decisions'
import { deleteStages } from '../../workspace/stages'
import { runAlignment } from '../pairs/align-corpus'
import { checkSettings, getListPaths, type RawSettings } from '../settings'
import { type CorpusFiles, deriveCorpusName, ensureCorpusImported, planCorpus } from './corpora'
import { createVocabularySpec, planVocabulary, VOCABULARY_SETTINGS } from './vocabulary'

export type CorpusPreview = SourcePreview & { readonly name: string; readonly canPairByHand: boolean }

/** The first documents of each source, and what an import would skip. Nothing is stored. */
export async function previewCorpus(files: CorpusFiles): Promise<CorpusPreview[]> {
  return (await previewSources(files)).map((preview, index) => ({
    ...preview,
    name: deriveCorpusName(files.sources[index]),
    // A list of pairs replaces all others, so all detected pairs must be known.
    canPairByHand: preview.unpairedCount.every(Boolean) && (preview.filePairs.length > 0 || preview.counts?.pairs === 0)
  }))
}

async function buildVocabulary(
  session: Session,
  corpus: number,
  values: RawSettings,
  watcher: Watcher
): Promise<number> {
  const { step } = await planCorpus(session, corpus)
  const spec = createVocabularySpec(step, values)
  const vocabulary = await planVocabulary(step, spec)
  return session.job(watcher, async (job) => {
    const { id } = await job.runStep(vocabulary)
    await runAlignment(job, corpus, step, spec).catch((error: unknown) => reportInputError(job, error))
    return id
  })
}

/** Annotates a corpus of the workspace, counts its words, and makes that its chosen vocabulary. Returns its id. */
export async function countWords(
  session: Session,
  { corpus, settings = {} }: { readonly corpus: number; readonly settings?: RawSettings },
  watcher: Watcher
): Promise<number> {
  const { step } = await planCorpus(session, corpus)
  const checked = await checkSettings(settings, { languages: step.corpus.languages })
  const values = Object.fromEntries(Object.entries(checked).filter(([name]) => name in VOCABULARY_SETTINGS))
  const vocabulary = await buildVocabulary(session, corpus, values, watcher)
  await saveVocabularyChoice(session.workspace, corpus, vocabulary, values)
  await recordInputFiles(session.workspace, getListPaths(settings))
  return vocabulary
}

/** The settings of the last `countWords` on any version of the corpus. */
async function readChosenSettings({ workspace }: Session, corpus: number): Promise<RawSettings> {
  return JSON.parse((await getStoredCorpus(workspace, corpus)).vocabularySettings) as RawSettings
}

/** A corpus whose words cannot be counted or aligned is still kept, so an InputError becomes a note. */
function reportInputError(recipient: Job | Watcher, error: unknown): void {
  if (!(error instanceof InputError)) throw error
  if (recipient instanceof Job) recipient.reportNote(error.message)
  else recipient.report({ type: 'note', text: error.message })
}

/**
 * Imports a corpus, counts its words, aligns its documents, and returns its id. With `files.name`, it continues the
 * corpus of that name. A corpus whose text contradicts its language labels is refused before it is saved.
 */
export async function addCorpus(
  session: Session,
  files: CorpusFiles & { readonly settings?: RawSettings },
  watcher: Watcher
): Promise<number> {
  const planned = await planCorpus(session, files)
  const identity = planned.identity && { ...planned.identity, matchesByName: files.name !== undefined }
  const values = await checkSettings(files.settings ?? {}, { languages: planned.step.corpus.languages })
  const spec = createVocabularySpec(planned.step, values)
  const vocabulary = await planVocabulary(planned.step, spec)
  const [corpus, settings] = await session.job(watcher, async (job) => {
    await job.runStep(planned.step)
    await job.runStep(vocabulary).catch(async (error: unknown) => {
      if (!isLabelError(error)) return reportInputError(job, error)
      if (job.pipeline.isOnlyJob)
        await session.workspace.transaction((writer) => deleteStages(writer, [...job.addedStageIds]))
      throw error
    })
    const corpus = await ensureCorpusImported(job, { ...planned, identity })
    const settings = { ...(await readChosenSettings(session, corpus)), ...files.settings }
    // With settings, countWords aligns the documents below.
    if (Object.keys(settings).length === 0)
      await runAlignment(job, corpus, planned.step, spec).catch((error: unknown) => reportInputError(job, error))
    return [corpus, settings] as const
  })
  if (Object.keys(settings).length > 0)
    await countWords(session, { corpus, settings }, watcher).catch((error: unknown) => reportInputError(watcher, error))
  return corpus
}

/** Merges `request.corpora` and their decisions into a new corpus, and returns its id. */
export async function mergeCorpora(
  session: Session,
  request: { readonly corpora: readonly number[]; readonly name?: string },
  watcher: Watcher
): Promise<number> {
  const ids = [...new Set(request.corpora)]
  if (ids.length < 2) throw new InputError('Merging needs two or more different corpora.')
  const parts = await Promise.all(ids.map((id) => planCorpus(session, id)))
  const stored = await Promise.all(ids.map((id) => getStoredCorpus(session.workspace, id)))
  const lineages = [...new Set(stored.map(({ lineage }) => lineage))].sort((a, b) => a - b)
  if (lineages.length < ids.length)
    throw new InputError('Two versions of one corpus would repeat its documents. Merge one version of each corpus.')
  const { languages } = parts[0].step.corpus
  const mismatch = parts.find(({ step }) => String(step.corpus.languages) !== String(languages))
  if (mismatch)
    throw new InputError(
      `${mismatch.name} is not from ${languages.join(' to ')}, as ${parts[0].name} is. Merge corpora of the same languages.`
    )
  const step = await createStep(mergeStage, {
    settings: {},
    argument: null,
    corpus: { languages, annotation: getCommonAnnotation(parts.map((part) => part.step.corpus.annotation)) },
    inputs: parts.map((part) => ({ step: part.step, tables: mergeStage.inputs[0].tables }))
  })
  const merged = parts.map(({ name }) => name)
  const name = request.name ?? merged.join(' + ')
  const identity = { location: { lineages }, hasCustomName: name !== merged.join(' + ') }
  const planned = { step, name, origin: { merged }, identity }
  const corpus = await session.job(watcher, (job) => ensureCorpusImported(job, planned))
  await copyDecisions(session.workspace, lineages, corpus)
  const { lineage } = await getStoredCorpus(session.workspace, corpus)
  await session.workspace.transaction((connection) => inheritPairDecisions(connection, ids, { id: corpus, lineage }))
  await buildVocabulary(session, corpus, await readChosenSettings(session, corpus), watcher).catch((error: unknown) =>
    reportInputError(watcher, error)
  )
  return corpus
}
