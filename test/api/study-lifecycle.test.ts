import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { compare } from '../../src-main/analysis/compare'
import { compareHeadToHead } from '../../src-main/analysis/head-to-head'
import { deleteEntities, listEntities, planDeletion, rename, resolveId, setNote } from '../../src-main/api/entities'
import { exportGlossary, listDecisions, saveDecisions } from '../../src-main/api/lexicons'
import { exportQuery, runBoundedQuery } from '../../src-main/api/queries'
import { deleteQuery, listSavedQueries, saveQuery } from '../../src-main/api/saved-queries'
import { addCorpus, mergeCorpora, previewCorpus } from '../../src-main/experiments/corpora/prepare-corpus'
import { planExperiment, runExperiment } from '../../src-main/experiments/experiment'
import { Session, UNWATCHED } from '../../src-main/pipeline/session'
import { createScratchDirectory } from '../support/scratch'

const PAIRS = [
  ['gato perro', 'cat dog'],
  ['gato animal', 'cat animal'],
  ['perro casa', 'dog house'],
  ['animal', 'animal']
]
const GOLD = [
  ['gato', 'cat'],
  ['perro', 'dog'],
  ['casa', 'house'],
  ['animal', 'animal']
] as const
const formatJsonLines = (pairs: string[][]) =>
  pairs.map(([a, b]) => JSON.stringify({ source: { text: a }, target: { text: b } })).join('\n')

// The tests share one study, and run in order: the last ones delete it.
let session: Session
let corpus: number
let runs: readonly number[]
const countRows = async (table: string) => (await session.workspace.query(`SELECT count(*) AS n FROM ${table}`))[0].n

beforeAll(async () => void (session = await Session.open()))
afterAll(() => session.close())

test('a study is set up, and two runs are compared head to head', async () => {
  const getPath = createScratchDirectory({ 'pets.jsonl': formatJsonLines(PAIRS) })
  corpus = await addCorpus(session, { languages: ['es', 'en'], sources: [{ path: getPath('pets.jsonl') }] }, UNWATCHED)
  const experiment = {
    name: 'first',
    corpora: [{ id: corpus, gold: [{ name: 'known', pairs: GOLD }] }],
    methods: ['inverted-index', 'spelling'],
    settings: { annotator: 'tokens', 'min-count': 1 }
  }
  runs = (await runExperiment(session, { experiment }, UNWATCHED)).done
  const goldSet = await resolveId(session, 'gold', 'known')
  const [pairwise] = await compareHeadToHead(session, { runs, goldSet }, UNWATCHED)
  const table = await compare(session, { experiment: 'first', metrics: ['acc1'] }, UNWATCHED)
  const [first, second] = table.rows.map(({ cells }) => cells[0])
  expect(first.value).toBe(1)
  expect(pairwise).toEqual({ run: runs[1], wins: 4 - 4 * second.value!, losses: 0, p: second.p })
})

test('decisions match words in any letter case, and appear in the glossary', async () => {
  const decisions = [
    { source: ' Gato ', target: 'cat', status: 'accepted' },
    { source: 'gato', target: 'cat', note: 'a pet' },
    { source: 'perro', target: 'Hound', status: 'corrected' },
    { source: 'casa', target: 'house', status: 'rejected' },
    { source: '__proto__', target: "'; DROP", status: 'added' },
    { source: 'animal', target: 'animal', status: 'accepted' },
    { source: 'animal', target: 'animal', status: null }
  ] as const
  await saveDecisions(session, { corpus, changes: decisions })
  await expect(
    saveDecisions(session, { corpus, changes: [decisions[5], { source: 'x', target: ' ' }] })
  ).rejects.toThrow('needs both')

  const file = createScratchDirectory()('glossary.tsv')
  await exportGlossary(session, { run: runs[0], file })
  const [header, ...lines] = readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'))
  expect(
    lines.map((cells) => ['source', 'target', 'status', 'note'].map((name) => cells[header.indexOf(name)])).sort()
  ).toEqual([
    ['__proto__', "'; DROP", 'added', ''],
    ['animal', 'animal', '', ''],
    ['casa', 'house', 'rejected', ''],
    ['gato', 'cat', 'accepted', 'a pet'],
    ['perro', 'Hound', 'corrected', '']
  ])
})

test('renames propagate to the tables and the stored experiment', async () => {
  await rename(session, { kind: 'corpus', id: corpus, name: 'Pets' })
  await rename(session, { kind: 'gold', id: await resolveId(session, 'gold', 'known'), name: 'Known' })
  await rename(session, { kind: 'experiment', id: await resolveId(session, 'experiment', 'first'), name: 'Study' })
  await rename(session, { kind: 'run', id: runs[0], name: 'best' })
  await expect(rename(session, { kind: 'run', id: runs[1], name: 'best' })).rejects.toThrow('Another run')
  await setNote(session, { kind: 'corpus', id: corpus, note: 'tiny' })
  expect(await listEntities(session, 'corpus')).toMatchObject([{ name: 'Pets', note: 'tiny' }])

  expect(await runExperiment(session, { experiment: 'Study' }, UNWATCHED)).toMatchObject({ computed: 0, done: runs })
  expect(await countRows('experiments')).toBe(1)
  expect((await compare(session, { experiment: 'Study' }, UNWATCHED)).caption).toContain(
    'on Pets, against the gold set Known'
  )
})

test('a merged corpus has all pairs and decisions, and outlives its parts', async () => {
  const getPath = createScratchDirectory({ 'more.jsonl': formatJsonLines([['mesa', 'table']]) })
  const more = await addCorpus(
    session,
    { languages: ['es', 'en'], sources: [{ path: getPath('more.jsonl') }] },
    UNWATCHED
  )
  const merged = await mergeCorpora(session, { corpora: [corpus, more] }, UNWATCHED)
  await deleteEntities(session, { kind: 'corpus', ids: [more] }, UNWATCHED)
  expect(await listEntities(session, 'corpus')).toMatchObject([{ pairs: 4 }, { name: 'Pets + more', pairs: 5 }])
  expect(await countRows(`documents WHERE corpus = ${merged}`)).toBe(10)
  expect(await listDecisions(session, merged)).toEqual(await listDecisions(session, corpus))
  await deleteEntities(session, { kind: 'corpus', ids: [merged] }, UNWATCHED)
})

test('deletion lists its dependants, removes only those, and is refused during a job', async () => {
  const run = { kind: 'run', ids: [runs[1]] } as const
  expect(await planDeletion(session, run)).toEqual({
    subject: 'a run of Spelling',
    dependants: ['some results of the experiment “Study”']
  })
  await session.job(UNWATCHED, () =>
    expect(deleteEntities(session, run, UNWATCHED)).rejects.toThrow('A job is running')
  )
  expect(await countRows('runs')).toBe(2)

  const kept = await countRows(`candidates WHERE run = ${runs[0]}`)
  await deleteEntities(session, run, UNWATCHED)
  expect([await countRows('store.candidates'), await countRows('metrics'), await countRows('decisions')]).toEqual([
    kept,
    1,
    4
  ])
  expect((await planExperiment(session, { experiment: 'Study' })).runs.map(({ cached }) => cached)).toEqual([
    true,
    false
  ])

  const corpusSelection = { kind: 'corpus', ids: [corpus] } as const
  expect((await planDeletion(session, corpusSelection)).dependants).toEqual([
    'the gold set “Known”',
    'the experiment “Study”',
    'the run “best”',
    '4 review decisions'
  ])
  await deleteEntities(session, { kind: 'gold', ids: [await resolveId(session, 'gold', 'Known')] }, UNWATCHED)
  expect((await planExperiment(session, { experiment: 'Study' })).warnings).toEqual([
    expect.stringContaining('no gold set')
  ])

  await deleteEntities(session, corpusSelection, UNWATCHED)
  const tables = await session.workspace.query(
    `SELECT table_name FROM duckdb_tables() WHERE schema_name = 'store' AND table_name <> 'format'`
  )
  for (const { table_name } of tables)
    expect([table_name, await countRows(`store.${table_name}`)]).toEqual([table_name, 0])
})

test('a saved query is replaced only on request', async () => {
  await saveQuery(session, { name: 'q', sql: 'SELECT 1' })
  await expect(saveQuery(session, { name: 'q', sql: 'SELECT 2' })).rejects.toThrow('already')
  expect(await listSavedQueries(session)).toEqual([{ name: 'q', sql: 'SELECT 1' }])
  await saveQuery(session, { name: 'q', sql: 'SELECT 2', replace: true })
  expect(await listSavedQueries(session)).toEqual([{ name: 'q', sql: 'SELECT 2' }])
  await deleteQuery(session, { name: 'q' })
  expect(await listSavedQueries(session)).toEqual([])
})

test("the window's queries are bounded in rows and in the size of a value", async () => {
  const sql = `SELECT range AS "a""b", 'it''s' AS t, range(100000) AS l, NULL::VARCHAR AS t FROM range(9) ORDER BY 1 DESC; -- end`
  expect(await runBoundedQuery(session, { sql, rowLimit: 1, cellLimit: 4 }, UNWATCHED)).toMatchObject({
    rows: [[8, "it's", '[0, …', null]],
    truncated: true
  })
  const file = createScratchDirectory()('rows.tsv')
  await expect(
    exportQuery(session, { sql: `SELECT repeat('x', 1000000) FROM range(201)`, file }, UNWATCHED)
  ).rejects.toThrow('over 200 MB')
  await exportQuery(session, { sql: 'SELECT 1 AS one', file }, UNWATCHED)
  expect(readFileSync(file, 'utf8')).toBe('one\n1\n')
})

test('a preview offers pairing by hand, and a name', async () => {
  const getPath = createScratchDirectory({
    'docs/es/a.txt': 'uno',
    'docs/en/a.txt': 'one',
    'docs/es/dos.txt': 'dos',
    'docs/en/two.txt': 'two'
  })
  expect(
    await previewCorpus({
      languages: ['es', 'en'],
      sources: [{ path: getPath('docs/es'), targetPath: getPath('docs/en') }]
    })
  ).toMatchObject([
    { name: 'docs', canPairByHand: true, filePairs: [['a.txt', 'a.txt']], unpaired: [['dos.txt'], ['two.txt']] }
  ])
})
