import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compare } from '../../src-main/analysis/compare'
import { listWords } from '../../src-main/analysis/word-lists'
import { rename } from '../../src-main/api/entities'
import { type ExperimentSpec, runExperiment } from '../../src-main/experiments/experiment'
import { score } from '../../src-main/experiments/gold/score-ranking'
import { extract } from '../../src-main/experiments/runs/extract'
import { type ImportRequest, importRun } from '../../src-main/experiments/runs/import-run'
import { readLexicon } from '../../src-main/glossary/lexicon'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { listComparedRuns } from '../../src-main/workspace/comparison'
import { createScratchDirectory } from '../support/scratch'
import { createRecorder, openSession } from '../support/session'
import { createPairCorpus, readTableRows, runScreenQuery } from '../support/word-pairs'

// With min-count 2, the vocabularies are aa, bb, cc and ww, xx, yy. Only aa and bb are covered.
const FILES = {
  'pairs.jsonl': createPairCorpus('aa ww', 'aa ww', 'bb xx', 'bb xx', 'cc yy', 'cc yy', 'dd zz'),
  'gold.tsv': 'aa\tww\nbb\txx\ncc\tunseen\ndd\tzz\nee\tww\n',
  'scored.tsv':
    'source\ttarget\tscore\naa\tww\t0.9\nbb\talien\t0.123456789012\nbb\txx\t-2.5\ncc\tunseen\t7\ndd\tzz\t0.25\n',
  'top1.tsv': 'source\ttarget\naa\txx\nbb\tww\n'
}

async function createStudy(imports: readonly (readonly [name: string, file: string])[] = []) {
  const file = createScratchDirectory(FILES)
  const session = await openSession()
  const entry = { path: file('pairs.jsonl'), from: 'es', to: 'en', gold: [file('gold.tsv')] }
  const experiment: ExperimentSpec = {
    name: 'study',
    corpora: [{ ...entry, imports: imports.map(([name, ranking]) => ({ name, ranking: file(ranking) })) }],
    methods: [{ method: 'inverted-index', name: 'Ours' }],
    settings: { annotator: 'tokens', 'min-count': 2 }
  }
  const { done: runs, experiment: id } = await runExperiment(session, { experiment }, UNWATCHED)
  const [{ corpus, goldSet }] = await session.workspace.query<{ corpus: number; goldSet: number }>(
    'SELECT corpus, id AS goldSet FROM gold_sets'
  )
  const watcher = createRecorder()
  const importFile = (ranking: string, name?: string, options: Partial<ImportRequest> = {}) =>
    importRun(session, { corpus, system: { name, ranking: file(ranking) }, ...options }, watcher)
  /** In the view, in the table of all runs, and in the experiment's. */
  const readNames = async () => [
    (await session.workspace.query('SELECT display_name FROM runs ORDER BY id')).map((row) => row.display_name),
    (await listComparedRuns(session.workspace, undefined)).map(({ name }) => name),
    (await listComparedRuns(session.workspace, id)).map(({ name }) => name)
  ]
  return { file, session, experiment, runs, corpus, goldSet, watcher, importFile, readNames }
}

test('an import joins an experiment only when asked, and never changes the word set', async () => {
  const { session, importFile } = await createStudy()
  const before = await compare(session, { experiment: 'study' }, UNWATCHED)
  await importFile('top1.tsv', 'Other', { settings: { annotator: 'tokens', 'min-count': 1 } })
  expect(await compare(session, { experiment: 'study' }, UNWATCHED)).toEqual(before)
  expect((await readTableRows(session)).map((row) => row.slice(1))).toEqual([
    [1, 2],
    [0, 2]
  ])
  await expect(importFile('scored.tsv', 'Joined', { experiment: 'absent' })).rejects.toThrow('absent')
  expect(await session.workspace.query('FROM runs')).toHaveLength(2)
})

test("an import that joins takes the experiment's vocabulary, so resuming finds the same run", async () => {
  const { session, corpus, runs, importFile } = await createStudy()
  const settings = { annotator: 'tokens', 'min-count': 1 }
  await extract(session, { corpus, methods: ['inverted-index'], settings }, UNWATCHED)
  const run = await importFile('scored.tsv', 'Joined', { experiment: 'study' })
  expect(await readTableRows(session, { experiment: 'study' })).toEqual([
    ['Ours', 1, 2],
    ['Joined', 0.5, 2]
  ])
  expect(await runExperiment(session, { experiment: 'study' }, UNWATCHED)).toMatchObject({
    done: [...runs, run],
    computed: 0
  })
})

test('on all gold words an import has the metrics that score gives', async () => {
  const { session, file, runs } = await createStudy([['Other', 'scored.tsv']])
  const scored = await score(session, { ranking: file('scored.tsv'), gold: file('gold.tsv') }, UNWATCHED)
  expect(scored.acc1All).toBe(3 / 5)
  expect(await readTableRows(session, { experiment: 'study', words: 'all' })).toEqual([
    ['Ours', 2 / 5, 5],
    ['Other', 3 / 5, 5]
  ])
  expect(
    await session.workspace.query('SELECT covered_words, acc1, acc1_all, cut FROM metrics WHERE run = $1', [runs[1]])
  ).toEqual([{ covered_words: 2, acc1: 1 / 2, acc1_all: 3 / 5, cut: 2 }])
})

test("an import's candidates and scores are stored and shown as given", async () => {
  const {
    session,
    goldSet,
    runs: [builtIn],
    importFile
  } = await createStudy()
  const [run, unscored] = [await importFile('scored.tsv', 'Other'), await importFile('top1.tsv')]
  const readCandidates = async (id: number) =>
    (
      await session.workspace.query(
        'SELECT source, rank, target, score, target_id IS NULL FROM candidates WHERE run = $1 ORDER BY ALL',
        [id]
      )
    ).map(Object.values)
  expect(await readCandidates(run)).toEqual([
    ['aa', 1, 'ww', 0.9, false],
    ['bb', 1, 'alien', expect.closeTo(0.123456789, 7), true],
    ['bb', 2, 'xx', -2.5, false],
    ['cc', 1, 'unseen', 7, true],
    ['dd', 1, 'zz', 0.25, true]
  ])
  expect((await readCandidates(unscored)).map((row) => row[3])).toEqual([null, null])

  const list = await listWords(session, { list: 'candidates', method: 'Other', examples: ['bb'] })
  expect(list.rows.map(({ cells }) => cells[0].text)).toEqual(['alien', 'xx'])
  const compared = { runs: [builtIn, run], goldSet }
  const [, row] = await runScreenQuery(session, 'side-by-side/queries.ts', 'GOLD_WORDS', { ...compared, top: 1 })
  expect(row.slice(3, 5)).toEqual([
    [1, 2],
    [['xx'], ['alien']]
  ])
  expect(await runScreenQuery(session, 'word/queries.ts', 'CANDIDATES', { runs: [run], goldSet, word: 'bb' })).toEqual([
    [run, 'alien', expect.any(Number), 0.123456789012, null, false],
    [run, 'xx', -2.5, -2.5, null, true]
  ])
})

test('the lexicon of an import has all its words and its own scores', async () => {
  const { session, runs } = await createStudy([['Other', 'scored.tsv']])
  const { entries } = await readLexicon(session, { run: runs[1], top: 1 })
  expect(entries.map((entry) => [entry.source, entry.target, entry.score])).toEqual([
    ['aa', 'ww', 0.9],
    ['bb', 'alien', 0.123456789012],
    ['cc', 'unseen', 7],
    ['dd', 'zz', 0.25]
  ])
})

test('two files under one name get distinct names, and a file imported again takes its new name', async () => {
  const { importFile, readNames, watcher } = await createStudy()
  const first = await importFile('scored.tsv', 'Other')
  await importFile('top1.tsv', 'Other')
  expect(await importFile('scored.tsv')).toBe(first)
  const numbered = ['Ours', 'Other', 'Other (2)']
  expect(await readNames()).toEqual([numbered, numbered, ['Ours']])
  expect(await importFile('scored.tsv', 'Better')).toBe(first)
  expect((await readNames())[0]).toEqual(['Ours', 'Better', 'Other (2)'])
  expect(JSON.stringify(watcher.events)).toMatch(/Another run is called.*imported before as/)
})

test("a rename overrides the experiment's label, and survives resuming", async () => {
  const { session, experiment, runs, readNames } = await createStudy([['Other', 'scored.tsv']])
  const renameRun = (index: number, name: string) => rename(session, { kind: 'run', id: runs[index], name })
  await expect(renameRun(1, 'Ours')).rejects.toThrow('Another run')
  await expect(renameRun(1, '')).rejects.toThrow('needs one')
  await renameRun(0, 'Index')
  await renameRun(1, 'Rival')
  await runExperiment(session, { experiment }, UNWATCHED)
  expect(await readNames()).toEqual(Array(3).fill(['Index', 'Rival']))
  await renameRun(0, '')
  expect(await readNames()).toEqual(Array(3).fill(['Ours', 'Rival']))
})

test("an experiment's import follows the name in its file, and keeps that name when its ranking changes", async () => {
  const { session, experiment, file, readNames } = await createStudy([['Other', 'scored.tsv']])
  const corpora = [{ ...experiment.corpora[0], imports: [{ name: 'Rival', ranking: file('scored.tsv') }] }]
  await runExperiment(session, { experiment: { ...experiment, corpora } }, UNWATCHED)
  expect(await readNames()).toEqual(Array(3).fill(['Ours', 'Rival']))
  writeFileSync(file('scored.tsv'), FILES['top1.tsv'])
  await runExperiment(session, { experiment: 'study' }, UNWATCHED)
  const names = ['Ours', 'Rival (2)', 'Rival']
  expect(await readNames()).toEqual([names, names, ['Ours', 'Rival']])
})
