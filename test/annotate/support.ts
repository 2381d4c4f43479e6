import { annotateStage } from '../../src-main/annotate/annotate-stage'
import { sentencesTable, tokensTable, tokenTypesTable } from '../../src-main/annotate/tables'
import type { Sentence } from '../../src-main/corpus/sentence'
import { documentsTable } from '../../src-main/corpus/tables'
import { occurrencesTable, wordsTable } from '../../src-main/vocabulary/tables'
import { vocabularyStage } from '../../src-main/vocabulary/vocabulary-stage'
import { createAlignment } from '../support/alignment'
import { createInputTable, runStage, type StageOptions, type StageResult } from '../support/run-stage'

export type DocumentInput = string | Sentence[] | { text: string; sentences: Sentence[] }

/** Sentences written as `form/lemma/POS/head/label`, with heads counted from 1 and 0 for the root. */
export function parseSentences(...lines: string[]): Sentence[] {
  return lines.map((line) => ({
    start: 0,
    end: 0,
    tokens: line.split(' ').map((token) => {
      const [form, lemma, pos, head = '0', relation = ''] = token.split('/')
      return { form, lemma: lemma || form, pos, head: Number(head) - 1, relation }
    })
  }))
}

/** `characters` is the corpus size to report, which determines the number of tasks. */
export async function runAnnotateStage(
  pairs: [DocumentInput, DocumentInput][],
  options: StageOptions = {},
  characters = 1
) {
  const texts = pairs.flat(1).map((text) => (Array.isArray(text) ? { text: '', sentences: text } : text))
  const corpus = await createInputTable(
    documentsTable,
    {
      document: texts.map((_, row) => row >> 1),
      side: texts.map((_, row) => row & 1),
      name: texts.map(() => ''),
      title: texts.map(() => ''),
      text: texts.map((text) => (typeof text === 'string' ? text : text.text)),
      annotation: texts.map((text) => (typeof text === 'string' ? '' : JSON.stringify(text.sentences)))
    },
    { pairs: pairs.length, documents: [pairs.length, pairs.length], characters: [characters, characters] }
  )
  // `runStage` takes the corpus size from the last input.
  return runStage(annotateStage, { ...options, inputs: [await createAlignment(pairs.length), corpus] })
}

export async function runVocabularyStages(
  pairs: [DocumentInput, DocumentInput][],
  options: StageOptions = {},
  characters = 1
) {
  const stageOptions = { ...options, settings: { 'min-count': 1, ...options.settings } }
  const annotation = await runAnnotateStage(pairs, stageOptions, characters)
  const result = await runStage(vocabularyStage, { ...stageOptions, inputs: [annotation] })
  const [table, occurrences] = [await result.read(wordsTable), await result.read(occurrencesTable)]
  const [words, text] = [[0, 1].map(listSideEntries), [0, 1].map(listSideWords)]
  function listSideEntries(side: number) {
    const rows = [...table.word.keys()].filter((row) => table.side[row] === side)
    return rows.map((row) => {
      const { word, display, pos, frequency, documents } = table
      return {
        word: word[row],
        display: display[row],
        pos: pos[row],
        frequency: frequency[row],
        documents: documents[row]
      }
    })
  }
  function listSideWords(side: number) {
    const entries = listSideEntries(side)
    return [...occurrences.word].filter((_, row) => occurrences.side[row] === side).map((id) => entries[id].word)
  }
  return { annotation, result, words, text, occurrences }
}

/** The vocabulary words of `text`, in text order. */
export async function listEntries(language: string, text: string, settings: StageOptions['settings'] = {}) {
  return (await runVocabularyStages([[text, 'word word']], { corpus: { languages: [language, 'en'] }, settings }))
    .text[0]
}

/** The source side's sentences. Requires that a single task annotated them. */
export async function readSentences(annotation: StageResult) {
  const [types, tokens, spans] = [
    await annotation.read(tokenTypesTable),
    await annotation.read(tokensTable),
    await annotation.read(sentencesTable)
  ]
  return [...spans.side.keys()]
    .filter((row) => spans.side[row] === 0)
    .map((row) => {
      const rows = [...tokens.side.keys()].filter(
        (tokenRow) =>
          tokens.side[tokenRow] === 0 &&
          tokens.document[tokenRow] === spans.document[row] &&
          tokens.sentence[tokenRow] === spans.sentence[row]
      )
      const selectColumn = (values: string[]) => rows.map((tokenRow) => values[tokens.type[tokenRow]])
      return {
        start: spans.start[row],
        length: spans.length[row],
        forms: selectColumn(types.form),
        lemmas: selectColumn(types.lemma),
        tags: selectColumn(types.pos),
        relations: selectColumn(types.relation),
        heads: rows.map((tokenRow) => tokens.head[tokenRow])
      }
    })
}
