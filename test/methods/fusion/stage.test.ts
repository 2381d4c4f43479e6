import { expect, test } from 'vitest'
import { hashJson } from '../../../src-main/core/hash'
import { extract } from '../../../src-main/experiments/runs/extract'
import { fusionStage } from '../../../src-main/methods/fusion/stage'
import { UNWATCHED } from '../../../src-main/pipeline/session'
import { createScratchDirectory } from '../../support/scratch'
import { openSession } from '../../support/session'
import { toJsonLines } from '../../support/toy-corpus'
import { createSyntheticCorpus } from './support'

const { texts, gold } = createSyntheticCorpus()

async function openFusionSession() {
  const pairs = texts.map(([source, target]) => ({ source: { text: source }, target: { text: target } }))
  const corpus = {
    languages: ['ru', 'en'] as const,
    sources: [{ path: createScratchDirectory({ 'p.jsonl': toJsonLines(pairs) })('p.jsonl') }]
  }
  const session = await openSession()
  const runFusion = async (settings: Record<string, unknown>) =>
    (await extract(session, { corpus, settings: { annotator: 'tokens', ...settings } }, UNWATCHED))[0].run
  return { runFusion, query: (sql: string) => session.workspace.query<Record<string, number | string>>(sql) }
}

test('a seed in traditional characters matches a simplified vocabulary', async () => {
  const resolvePath = createScratchDirectory({
    'p.jsonl': toJsonLines([{ source: { text: '软件 硬件' }, target: { text: 'software hardware' } }])
  })
  const session = await openSession()
  const settings = { annotator: 'tokens', 'min-count': 1, 'seed-lexicon': [['軟件', 'hardware']] }
  await extract(
    session,
    { corpus: { languages: ['zh-cn', 'en'], sources: [{ path: resolvePath('p.jsonl') }] }, settings },
    UNWATCHED
  )
  expect(await session.workspace.query('SELECT source, target FROM fusion_signals WHERE seed > 0')).toEqual([
    { source: '软件', target: 'hardware' }
  ])
})

test('the workspace explains every candidate, with seeds and with a signal switched off', async () => {
  const { runFusion, query } = await openFusionSession()
  const defaultRun = await runFusion({})
  const [source] = gold.keys()
  const seedTargets = [...gold.values()].slice(1, 3).sort()
  const seeds = [...seedTargets.map((target) => [source.toUpperCase(), target]), ['absent', 'absent']]
  const changedRun = await runFusion({ 'use-context': false, 'seed-lexicon': seeds })

  const signalSum = 'documents + spelling + frequency + context + passages + leftovers + relatives + word_class'
  expect(
    await query(`SELECT run, count(*) FILTER (f.score IS DISTINCT FROM c.score) AS unexplained,
        max(abs(${signalSum} + seed + baseline + rivals - f.score)) < 1e-3 AS adds_up, bool_or(context <> 0) AS context
      FROM candidates c LEFT JOIN fusion_signals f USING (run, source, target) GROUP BY run ORDER BY run`)
  ).toEqual([
    { run: defaultRun, unexplained: 0, adds_up: true, context: true },
    { run: changedRun, unexplained: 0, adds_up: true, context: false }
  ])
  expect(
    await query(`SELECT source, target, c.confidence, rank <= 2 AS first
      FROM candidates c JOIN fusion_signals USING (run, source, target) WHERE seed > 0 ORDER BY target`)
  ).toEqual(seedTargets.map((target) => ({ source, target, confidence: 1, first: true })))

  expect(
    await query(`SELECT run, string_agg(signal, ' ' ORDER BY position) AS signals FROM
      (SELECT DISTINCT run, signal, position FROM fusion_contributions) GROUP BY run ORDER BY run`)
  ).toEqual([
    {
      run: defaultRun,
      signals: 'documents spelling frequency context passages leftovers relatives word-class baseline rivals'
    },
    {
      run: changedRun,
      signals: 'documents spelling frequency passages leftovers relatives word-class seed baseline rivals'
    }
  ])

  // If this fails, the same input now gives another output: raise the stage's version, and then change both here.
  const predictions = await query(
    `SELECT target, round(score::DOUBLE, 1) AS score FROM candidates WHERE run = ${defaultRun} AND rank = 1 ORDER BY source`
  )
  expect([fusionStage.version, hashJson(predictions)]).toEqual([6, 'a2e9d9200c7f7aaf295ef814fb251dcb'])
})

test('it refuses settings that leave no initial signal and no seeds', async () => {
  const { runFusion } = await openFusionSession()
  await expect(runFusion({ 'use-documents': false, 'use-spelling': false })).rejects.toThrow(/nothing to start from/)
})

test('a seed lexicon with its columns swapped is refused', async () => {
  const { runFusion } = await openFusionSession()
  await expect(runFusion({ 'seed-lexicon': [...gold].map((pair) => pair.toReversed()) })).rejects.toThrow(
    /seed lexicon.*swapped/
  )
})
