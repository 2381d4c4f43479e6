import { renameSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  extract,
  listDocumentPairs,
  planExperiment,
  runExperiment,
  savePairDecisions,
  UNWATCHED
} from '../../src-main/api'
import { addCorpus, mergeCorpora } from '../../src-main/api/corpora'
import { deleteEntities, planDeletion } from '../../src-main/api/entities'
import { exportExperimentFile } from '../../src-main/api/experiments'
import { runCrosslex, runCrosslexJson } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { createToyPairs, toJsonLines } from '../support/toy-corpus'

const SETTINGS = { annotator: 'tokens' }
const CHANGES = [
  { source: 'p0', target: 'p0', status: 'broken' },
  { source: 'p1', target: 'p2', status: 'confirmed' }
] as const
const EXPECTED_SETTINGS = { 'broken-pairs': [['p0', 'p0']], 'confirmed-pairs': [['p1', 'p2']] }

async function openDecidedCorpus() {
  const getPath = createScratchDirectory({ 'toy.jsonl': toJsonLines(createToyPairs()) })
  const session = await openSession()
  const getFiles = (name = 'toy.jsonl') => ({ languages: ['es', 'en'] as const, sources: [{ path: getPath(name) }] })
  const runMethod = async (file?: string, settings = {}) => {
    const request = { corpus: getFiles(file), methods: ['inverted-index'], settings: { ...SETTINGS, ...settings } }
    return (await extract(session, request, UNWATCHED))[0].run
  }
  const readRun = async (run: number) => {
    const [row] = await session.workspace.query<{ corpus: number; settings: string }>('FROM runs WHERE id = $1', [run])
    return { ...row, settings: JSON.parse(row.settings) }
  }
  const firstRun = await readRun(await runMethod())
  await savePairDecisions(session, { corpus: firstRun.corpus, changes: CHANGES })
  return { session, corpus: firstRun.corpus, firstRun, getPath, getFiles, runMethod, readRun }
}

test('later runs receive the decisions, finished runs do not change, and a given list takes precedence', async () => {
  const { session, corpus, firstRun, runMethod, readRun } = await openDecidedCorpus()
  expect((await readRun(await runMethod())).settings).toMatchObject(EXPECTED_SETTINGS)
  expect((await readRun(await runMethod(undefined, { 'broken-pairs': [] }))).settings['broken-pairs']).toEqual([])
  await savePairDecisions(session, { corpus, changes: CHANGES.map((change) => ({ ...change, status: null })) })
  expect(await readRun(await runMethod())).toEqual(firstRun)
})

test('the decisions hold for an edited corpus, also after it has moved, and are deleted with its last version', async () => {
  const { session, corpus, getPath, runMethod, readRun } = await openDecidedCorpus()
  writeFileSync(getPath('toy.jsonl'), toJsonLines(createToyPairs({ pairs: 61 })))
  const edited = await readRun(await runMethod())
  renameSync(getPath('toy.jsonl'), getPath('moved.jsonl'))
  writeFileSync(getPath('moved.jsonl'), toJsonLines(createToyPairs({ pairs: 62 }).slice(1)))
  const moved = await readRun(await runMethod('moved.jsonl'))
  for (const { settings } of [edited, moved]) expect(settings).toMatchObject(EXPECTED_SETTINGS)

  await deleteEntities(session, { kind: 'corpus', ids: [corpus, edited.corpus] }, UNWATCHED)
  const selection = { kind: 'corpus', ids: [moved.corpus] } as const
  expect((await planDeletion(session, selection)).dependants).toContain('2 pair decisions')
  // The document p0 is no longer in the corpus.
  await savePairDecisions(session, { corpus: moved.corpus, changes: [{ ...CHANGES[0], status: null }] })
  expect(await session.workspace.query('SELECT source FROM pair_decisions')).toEqual([{ source: 'p1' }])
  await deleteEntities(session, selection, UNWATCHED)
  expect(await session.workspace.query('FROM store.pair_decisions')).toEqual([])
})

test('an experiment receives the decisions, and its exported file holds them', async () => {
  const { session, corpus, readRun } = await openDecidedCorpus()
  const experiment = { name: 'toy', corpora: [{ id: corpus }], methods: ['inverted-index'], settings: SETTINGS }
  expect((await planExperiment(session, { experiment })).runs[0].settings).toMatchObject(EXPECTED_SETTINGS)
  const { done } = await runExperiment(session, { experiment }, UNWATCHED)
  expect((await readRun(done[0])).settings).toMatchObject(EXPECTED_SETTINGS)
  expect(await exportExperimentFile(session, {})).toMatch(
    /confirmed-pairs:\s+- \[p1, p2\]\s+broken-pairs:\s+- \[p0, p0\]/
  )
})

test('a merged corpus inherits the decisions under its own names, and an unknown name stores nothing', async () => {
  const { session, corpus, getPath, getFiles } = await openDecidedCorpus()
  writeFileSync(getPath('more.jsonl'), toJsonLines(createToyPairs({ seed: 2 }).slice(50)))
  const other = await addCorpus(session, { ...getFiles('more.jsonl'), settings: SETTINGS }, UNWATCHED)
  await savePairDecisions(session, { corpus: other, changes: [{ source: 'p50', target: 'p50', status: 'broken' }] })
  const merged = await mergeCorpora(session, { corpora: [corpus, other] }, UNWATCHED)
  const breakPairs = (...names: string[]) =>
    savePairDecisions(session, {
      corpus: merged,
      changes: names.map((name) => ({ source: name, target: name, status: 'broken' }))
    })
  await expect(breakPairs('p3', 'P4')).rejects.toThrow('No source document is called "P4". Did you mean "p4"?')
  const pairs = await listDocumentPairs(session, { corpus: merged }, UNWATCHED)
  expect(pairs.filter(({ status }) => status === 'broken' || status === 'confirmed')).toMatchObject([
    ...CHANGES,
    { source: 'p50 (2)', target: 'p50 (2)', status: 'broken' }
  ])
})

test('"corpus pairs" decides and lists, and a copy of the workspace keeps the decisions', async () => {
  const getPath = createScratchDirectory({ 'toy.jsonl': toJsonLines(createToyPairs()) })
  const workspace = ['--workspace', getPath('w')]
  await runCrosslex(
    'corpus',
    'add',
    getPath('toy.jsonl'),
    '--from',
    'es',
    '--to',
    'en',
    '--set',
    'annotator=tokens',
    ...workspace
  )
  const { stdout } = await runCrosslex(
    'corpus',
    'pairs',
    'toy',
    '--break',
    'p0.txt',
    'p0',
    '--confirm',
    'p1',
    'p1',
    '--confirm',
    'p2',
    'p2',
    ...workspace
  )
  expect(stdout).toMatch(/^source\ttarget\tscore\tstatus\np0\tp0\t[\d.]*\tbroken\n/)
  expect(stdout).toMatch(/^p1\tp1\t[01]\.\d{3}\tconfirmed$/m)
  const failure = await runCrosslex('corpus', 'pairs', 'toy', '--confirm', 'p3', ...workspace)
  expect([failure.code, failure.stderr]).toEqual([1, expect.stringContaining('--confirm needs two names')])

  await runCrosslex('copy', getPath('copy'), ...workspace)
  const rows = await runCrosslexJson(
    'corpus',
    'pairs',
    'toy',
    '--undo',
    'p1',
    'p1',
    '--unpaired',
    '--workspace',
    getPath('copy')
  )
  expect(rows.filter(({ status }: { status: string }) => status === 'confirmed')).toMatchObject([{ source: 'p2' }])
  expect(rows).toContainEqual({ source: 'p0', target: null, score: null, status: 'unpaired' })
})
