import path from 'node:path'
import { InputError } from '../../core/errors'
import { groupBy } from '../../core/group-by'
import type { JsonObject } from '../../core/json'
import type { Settings } from '../../core/setting'
import { type BySide, mapSides, type Side, SOURCE } from '../../core/sides'
import { normaliseWord } from '../../core/word-form'
import { getCoverageStatus } from '../../evaluate/coverage'
import { foldGold, type Gold, toGold, toPairs, type WordPair } from '../../evaluate/gold'
import { type Folds, sampleRandomly, selectMostFrequent, splitIntoFolds } from '../../evaluate/gold-samples'
import type { Job } from '../../pipeline/job'
import type { Step } from '../../pipeline/plan'
import { buildWordIndexes } from '../../vocabulary/read-vocabulary'
import { hasSwappedColumns } from '../../vocabulary/swapped-columns'
import { loadWordFolding, type WordFolding } from '../../vocabulary/word-folding'
import { readTitlePairs } from '../../workspace/corpora'
import { saveGoldForms } from '../../workspace/gold-forms'
import { findGoldSet, saveGoldSet, type StoredGoldSet } from '../../workspace/gold-sets'
import { readStoredWords } from '../../workspace/lexicon'
import type { Workspace } from '../../workspace/workspace'
import { planVocabulary, type VocabularySpec } from '../corpora/vocabulary'
import type { GoldSpec } from '../definition/spec'
import type { ListOptions } from '../settings'
import { createSwappedColumnsError, readGoldFile } from './gold-file'

/** A gold set whose file has been read. Titles, samples and folds are computed once the vocabulary is built. */
export interface PlannedGold {
  readonly spec: GoldSpec
  readonly name: string
  readonly pairs?: readonly WordPair[]
  readonly stored?: StoredGoldSet
  readonly note?: string
}

export interface MissingWord {
  readonly word: string
  readonly reason: 'source-missing' | 'translation-missing'
}

export interface BuiltGold {
  readonly goldSet: number
  readonly vocabulary: number
  readonly name: string
  /** Not folded. */
  readonly gold: Gold
  /** `wordCount` and `missing` refer to the folded words. */
  readonly wordCount: number
  readonly missing: readonly MissingWord[]
}

export async function planGold(workspace: Workspace, spec: GoldSpec, options: ListOptions): Promise<PlannedGold> {
  const { id, pairs, titles, folds = 0, development = 0 } = spec
  if ([spec.path, id, pairs, titles || undefined].filter((value) => value !== undefined).length !== 1)
    throw new InputError('A gold set needs exactly one of "path", "titles: true", "pairs" and "id".')
  if (development > 0 && development >= folds)
    throw new InputError(`"development: ${development}" leaves no test fold. Set "folds" to more than ${development}.`)
  if (spec.path !== undefined) {
    const { name, pairs, note } = await readGoldFile({ ...spec, path: spec.path }, options)
    return { spec: { ...spec, path: path.resolve(spec.path) }, name: spec.name ?? name, pairs, note }
  }
  if (id === undefined) return { spec, name: spec.name ?? (titles ? 'titles' : 'gold'), pairs }
  const stored = await findGoldSet(workspace, id)
  if (!stored) throw new InputError(`The workspace has no gold set ${id}. Add it first.`)
  return { spec, name: spec.name ?? stored.name, pairs: stored.pairs, stored }
}

export interface GoldContext {
  readonly corpusId: number
  readonly corpus: Step
  /** The vocabulary that the gold set is drawn from. */
  readonly vocabulary: VocabularySpec
  /** The settings of every run that the gold set will score. */
  readonly runSettings: readonly Settings[]
}

/** The cross-validation fold of each unfolded source word. */
type FoldMap = ReadonlyMap<string, number>

/** Spellings that any run may fold into one word get one fold, so that no word is both development and test. */
async function assignFolds(
  gold: Gold,
  { folds = 1, seed = 1 }: GoldSpec,
  languages: BySide<string>,
  foldWord: WordFolding,
  covered: ReadonlySet<string>
): Promise<FoldMap> {
  const foldFully = await loadWordFolding({ 'lower-case': true, 'fold-spelling': true, simplify: true }, languages)
  const groups = groupBy(
    gold.map(([source]) => source),
    (source) => [foldFully(source, SOURCE)]
  )
  const forms = groups.map((sources) => sources.map((source) => foldWord(source, SOURCE)))
  const coveredGroups = new Set(forms.filter((words) => words.some((word) => covered.has(word))).map(([word]) => word))
  const foldIndexes = splitIntoFolds(
    forms.map(([word]) => [word, []]),
    folds,
    seed,
    (word) => coveredGroups.has(word)
  )
  return new Map(groups.flatMap((sources, index) => sources.map((source) => [source, foldIndexes[index]] as const)))
}

function readStoredFolds({ pairs, folds }: StoredGoldSet): FoldMap | undefined {
  return folds[0] === null ? undefined : new Map(pairs.map(([source], index) => [source, folds[index] ?? 1]))
}

/** Selects the gold entries by `context.vocabulary`, and saves them unfolded. */
export async function buildGold(job: Job, planned: PlannedGold, context: GoldContext): Promise<BuiltGold> {
  const { workspace } = job.pipeline
  const { spec, name, pairs, stored, note } = planned
  const { sample, seed = 1, 'most-frequent': topCount } = spec
  const { languages } = context.corpus.corpus
  const { id: vocabulary } = await job.runStep(await planVocabulary(context.corpus, context.vocabulary))
  const words = await Promise.all(mapSides((side) => readStoredWords(workspace, vocabulary, side)))
  const ids = buildWordIndexes(words)
  const foldWord = await loadWordFolding(context.vocabulary.settings, languages)
  // A title must be one vocabulary entry, and a noun if the text is tagged.
  const isNoun = (title: string, side: number): boolean =>
    !/\s/.test(title) && ['', 'NOUN'].includes(words[side].pos[ids[side].get(foldWord(title, side as Side)) ?? -1])
  const unfolded = toGold(
    pairs ?? (await readTitlePairs(workspace, context.corpusId)).filter((titles) => titles.every(isNoun))
  )
  let gold = foldGold(unfolded, foldWord)
  if (spec.path !== undefined && hasSwappedColumns(gold, ids)) throw createSwappedColumnsError(spec.path)

  const covered = gold.filter((entry) => getCoverageStatus(entry, ids) === 'covered')
  const requested = sample ?? topCount
  const getFrequency = (word: string): number => words[SOURCE].frequency[ids[SOURCE].get(word) ?? 0]
  if (requested !== undefined) gold = covered
  if (topCount) gold = selectMostFrequent(gold, topCount, getFrequency)
  if (sample) gold = sampleRandomly(gold, sample, seed)
  if (gold.length === 0) {
    const cause = spec.titles
      ? 'no given pair of documents has titles that are one noun of the vocabulary on both sides'
      : 'the corpus covers none of its words'
    throw new InputError(`The gold set "${name}" is empty: ${cause}. Give another gold lexicon, or lower min-count.`)
  }

  const missing = gold.flatMap((entry): MissingWord[] => {
    const reason = getCoverageStatus(entry, ids)
    return reason === 'source-missing' || reason === 'translation-missing' ? [{ word: entry[0], reason }] : []
  })
  const absentCount = missing.filter(({ reason }) => reason === 'source-missing').length
  if (note) job.reportNote(note)
  job.reportNote(
    `${name}: ${gold.length - missing.length} of ${gold.length} gold words are covered` +
      (missing.length > 0
        ? `; ${absentCount} are not in the vocabulary, and ${missing.length - absentCount} have no translation in it.`
        : '.') +
      (requested !== undefined && requested > gold.length ? ` ${requested} were asked for, but there are no more.` : '')
  )

  const selected = new Set(gold.map(([source]) => source))
  const kept = unfolded.filter(([source]) => selected.has(foldWord(source, SOURCE)))
  const foldMap = spec.folds
    ? await assignFolds(kept, spec, languages, foldWord, new Set(covered.map(([source]) => source)))
    : stored && readStoredFolds(stored)
  const development = (spec.folds ? spec : stored)?.development ?? 0
  const toRecord = (lowerCase: boolean): { gold: Gold; folds?: Folds } => {
    const entries = toGold(toPairs(kept), lowerCase)
    const byWord = new Map([...(foldMap ?? [])].map(([source, fold]) => [normaliseWord(source, lowerCase), fold]))
    return { gold: entries, folds: foldMap && { ofWord: entries.map(([word]) => byWord.get(word) ?? 1), development } }
  }
  const goldSet = await saveGoldSet(workspace, {
    corpus: context.corpusId,
    name,
    ...toRecord(false),
    lowerCased: context.runSettings.every((settings) => settings['lower-case'] === true) ? toRecord(true) : undefined,
    origin: { ...spec, pairs: undefined } as JsonObject
  })
  await saveGoldForms(workspace, goldSet, languages)
  return { goldSet, vocabulary, name, gold: kept, wordCount: gold.length, missing }
}
