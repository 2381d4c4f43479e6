import { expect, test } from 'vitest'
import { extract, importCorpus, readLexicon, UNWATCHED } from '../../src-main/api'
import { addCorpus } from '../../src-main/api/corpora'
import { type PairDecision, savePairDecisions } from '../../src-main/api/document-pairs'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { toJsonLines } from '../support/toy-corpus'

const SETTINGS = { annotator: 'tokens', 'min-count': 1 }
const toDocuments = (texts: Record<string, string>) =>
  toJsonLines(Object.entries(texts).map(([id, text]) => ({ id, text })))

/** The ids pair a with a and b with b. */
function createCorpusFiles() {
  const getPath = createScratchDirectory({
    'es.jsonl': toDocuments({ a: 'perro ladra', b: 'gato duerme', c: 'gato come', d: 'pez nada' }),
    'en.jsonl': toDocuments({ a: 'dog barks', b: 'cat sleeps', x: 'cat eats' })
  })
  return { languages: ['es', 'en'] as const, sources: [{ path: getPath('es.jsonl'), targetPath: getPath('en.jsonl') }] }
}

async function openCorpus({ isAligned = true } = {}) {
  const session = await openSession()
  const corpus = isAligned
    ? await addCorpus(session, { ...createCorpusFiles(), settings: SETTINGS }, UNWATCHED)
    : await importCorpus(session, createCorpusFiles(), UNWATCHED)
  // Replaces the stage's output, so that it has each status: a–a is kept, b–b is set aside, and c–x is inferred.
  await session.workspace.query(
    `DELETE FROM store.document_pairs;
     INSERT INTO store.document_pairs SELECT a.id, 0, s.document, t.document, score, status
     FROM (VALUES ('a', 'a', 0.75, 'given'), ('b', 'b', 0.125, 'rejected'), ('c', 'x', 0.5, 'inferred')) p(source, target, score, status),
          document_alignments a, documents s, documents t
     WHERE s.side = 'source' AND s.name = source AND t.side = 'target' AND t.name = target ORDER BY source`
  )
  const readRows = async (sql: string) =>
    (await session.workspace.query(sql)).map((row) =>
      Object.values(row)
        .map((value) => value ?? '-')
        .join(' ')
    )
  const decide = (source: string, target: string, status: PairDecision['status']) =>
    savePairDecisions(session, { corpus, changes: [{ source, target, status }] })
  const readPartners = () =>
    readRows(`SELECT source, target, score, status FROM document_partners(${corpus}) ORDER BY ALL`)
  return { session, corpus, readRows, decide, readPartners }
}

test('the views count the documents, and number an inferred pair after the given ones', async () => {
  const { readRows } = await openCorpus()
  expect(await readRows('SELECT pairs, source_documents, target_documents FROM corpora')).toEqual(['2 4 3'])
  expect(await readRows('SELECT name FROM documents WHERE pair IS NULL ORDER BY name')).toEqual(['c', 'd', 'x'])
  expect(await readRows('SELECT pair, source, target, score, status FROM document_pairs ORDER BY pair')).toEqual([
    '0 a a 0.75 given',
    '1 b b 0.125 rejected',
    '2 c x 0.5 inferred'
  ])
})

test('decisions apply to the current pairs at once, and withdrawing them restores the pairs', async () => {
  const { decide, readPartners, readRows } = await openCorpus()
  const original = await readPartners()
  expect(original).toEqual([
    'a a 0.75 given',
    'b b 0.125 rejected',
    'b - - unpaired',
    'c x 0.5 inferred',
    'd - - unpaired',
    '- b - unpaired'
  ])
  await decide('b', 'b', 'confirmed')
  await decide('a', 'x', 'confirmed')
  expect(await readPartners()).toEqual([
    'a a 0.75 rejected',
    'a x - confirmed',
    'b b 0.125 confirmed',
    'c - - unpaired',
    'd - - unpaired',
    '- a - unpaired'
  ])
  expect(await readRows('SELECT is_current, is_up_to_date FROM document_alignments')).toEqual(['true false'])

  await decide('d', 'x', 'confirmed')
  await decide('b', 'b', 'broken')
  expect(await readRows('SELECT source, target, status FROM pair_decisions ORDER BY ALL')).toEqual([
    'b b broken',
    'd x confirmed'
  ])
  await decide('d', 'x', null)
  await decide('b', 'b', null)
  expect(await readPartners()).toEqual(original)
  expect(await readRows('SELECT is_current, is_up_to_date FROM document_alignments')).toEqual(['true true'])
})

test('a corpus that was never aligned shows its given pairs without scores', async () => {
  const { decide, readPartners } = await openCorpus({ isAligned: false })
  await decide('a', 'a', 'broken')
  expect((await readPartners()).filter((row) => !row.endsWith('unpaired'))).toEqual(['a a - broken', 'b b - given'])
})

test('examples come from every document, and only a pair in use is shared', async () => {
  const { corpus, decide, readRows } = await openCorpus()
  const [ids] = await readRows(`SELECT annotation || ', ' || id FROM vocabularies`)
  const readExamples = (side: number, term: string, translation: string) =>
    readRows(
      `SELECT sentence, is_shared FROM example_sentences(${corpus}, ${ids}, ${side}, '${term}', '${translation}') ORDER BY 1`
    )
  expect(await readExamples(0, 'pez', 'fish')).toEqual(['pez nada false'])
  expect(await readExamples(0, 'gato', 'cat')).toEqual(['gato come true', 'gato duerme false'])
  expect(await readExamples(1, 'cat', 'gato')).toEqual(['cat eats true', 'cat sleeps false'])
  await decide('c', 'x', 'broken')
  expect(await readExamples(0, 'gato', 'cat')).toEqual(['gato come false', 'gato duerme false'])
})

test("a topic model's pairs are those of its alignment", async () => {
  const { session, corpus, readRows } = await openCorpus()
  await extract(session, { corpus, methods: ['topic-bc'], settings: { ...SETTINGS, topics: 2, sweeps: 2 } }, UNWATCHED)
  const sql = `SELECT t.pair, d.name, sum(count) FROM pair_topics t JOIN documents d ON d.document = t.source_document
               WHERE d.side = 'source' GROUP BY ALL ORDER BY ALL`
  expect(await readRows(sql)).toEqual(['0 a 4', '2 c 4'])
})

test('a lexicon of a corpus without pairs has examples, and an order of typicality', async () => {
  const getPath = createScratchDirectory({
    'es.jsonl': toDocuments({ a: 'general tumor tumor tumor', b: 'general', c: 'general', d: 'general' }),
    'en.jsonl': toDocuments({ x: 'general tumour' })
  })
  const session = await openSession()
  const sources = [{ path: getPath('es.jsonl'), targetPath: getPath('en.jsonl') }]
  const request = { corpus: { languages: ['es', 'en'] as const, sources }, methods: ['spelling'], settings: SETTINGS }
  const [{ run }] = await extract(session, request, UNWATCHED)
  const { entries } = await readLexicon(session, { run, top: 1, order: 'typicality', examples: true })
  expect(entries.map(({ source }) => source)).toEqual(['tumor', 'general'])
  expect(entries[0]).toMatchObject({ sourceExample: 'general tumor tumor tumor', targetExample: 'general tumour' })
})
