import { expect, it } from 'vitest'
import { annotateStage } from '../../src-main/annotate/annotate-stage'
import { computeSampleRates } from '../../src-main/annotate/filter/corpus-sample'
import { exclusionsTable, sentencesTable } from '../../src-main/annotate/tables'
import { importStage } from '../../src-main/corpus/import-stage'
import { estimateCorpusSize } from '../../src-main/pipeline/memory'
import { runStage } from '../support/run-stage'
import { createScratchDirectory } from '../support/scratch'
import { PARAGRAPHS } from './bilingual-text'

const { en, es } = PARAGRAPHS
const UNTRANSLATED = 'Press the green button to print the invoice, and then close the drawer of the printer.'
const UNPAIRED_RECORDS = [...es.map((source) => ({ source })), ...en.slice(1).map((target) => ({ target }))]

/** `characters` overrides the corpus size, which determines the number of tasks. */
async function annotateRecords(records: object[], languages: [string, string] = ['es', 'en'], characters?: number[]) {
  const path = createScratchDirectory({ 'p.jsonl': records.map((record) => JSON.stringify(record)).join('\n') })(
    'p.jsonl'
  )
  const corpus = await runStage(importStage, { argument: { languages, sources: [{ path }] } })
  const size = { ...corpus.size, ...(characters && { characters }) }
  return runStage(annotateStage, { corpus: { languages, annotation: 'none' }, inputs: [{ ...corpus, size }] })
}

it('splits each side by its own documents, and annotates each once', async () => {
  const { files, read } = await annotateRecords(UNPAIRED_RECORDS, undefined, [80e6, 1])
  expect(files.sentences).toHaveLength(3)
  const { side, document, sentence } = await read(sentencesTable)
  const firstRows = [...sentence.keys()].filter((row) => sentence[row] === 0)
  expect(firstRows.map((row) => `${side[row]}:${document[row]}`)).toEqual([
    '0:0',
    '0:1',
    '0:2',
    '0:3',
    '1:0',
    '1:1',
    '1:2'
  ])
})

it('excludes an untranslated document, but not its given partner if other documents are unpaired', async () => {
  const records = [...UNPAIRED_RECORDS, { source: UNTRANSLATED }, { source: UNTRANSLATED, target: en[0] }]
  const { side, document, reason } = await (await annotateRecords(records)).read(exclusionsTable)
  expect([[...side], [...document], reason]).toEqual([
    [0, 0],
    [4, 5],
    ['language', 'language']
  ])
})

it('detects swapped languages without any pair', async () => {
  const records = [...UNPAIRED_RECORDS, { target: en[0] }, { target: UNTRANSLATED }]
  await expect(annotateRecords(records, ['en', 'es'])).rejects.toThrow(/The sides are swapped/)
})

it('samples a small side at a higher rate than a large one', () => {
  const size = estimateCorpusSize({ pairs: 0, documents: [100, 60_000], characters: [1e6, 3e7] })
  expect(computeSampleRates(size).unpaired).toEqual([0.6, 0.01])
})
