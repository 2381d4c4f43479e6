import { readdirSync, renameSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compare } from '../../src-main/analysis/compare'
import { CancelledError } from '../../src-main/core/errors'
import { readExperimentFile } from '../../src-main/experiments/definition/read-file'
import { runExperiment } from '../../src-main/experiments/experiment'
import { extract, type ExtractRequest } from '../../src-main/experiments/runs/extract'
import { createScratchDirectory } from '../support/scratch'
import { createRecorder, openSession } from '../support/session'
import { createToyGold, createToyPairs, toJsonLines } from '../support/toy-corpus'

const createCorpusFiles = (path: string) => ({ languages: ['es', 'en'] as const, sources: [{ path }] })
const SETTINGS = { annotator: 'tokens', topics: 40, sweeps: 30, alpha: 0.1 }

test('methods share a model, and only the stages that a change invalidates run again', async () => {
  const file = createScratchDirectory({
    'a.jsonl': toJsonLines(createToyPairs()),
    'gold.tsv': createToyGold(),
    "l'été [v2] k=1/.keep": ''
  })
  const session = await openSession({ workspace: file("l'été [v2] k=1", 'w*.crosslex') })
  const listStartedStages = async (request: Partial<ExtractRequest>) => {
    const watcher = createRecorder()
    await extract(
      session,
      { corpus: createCorpusFiles(file('b.jsonl')), methods: ['topic-bc'], settings: SETTINGS, ...request },
      watcher
    )
    return watcher.started().sort()
  }

  const first = await listStartedStages({ corpus: createCorpusFiles(file('a.jsonl')), methods: ['topic-bc', 'ti-cue'] })
  expect(first).toEqual([
    'alignment',
    'annotate',
    'import',
    'model',
    'rank:ti-cue',
    'rank:topic-bc',
    'responses',
    'vocabulary'
  ])
  renameSync(file('a.jsonl'), file('b.jsonl'))
  expect(await listStartedStages({ settings: { ...SETTINGS, threads: 1, beta: '1e-2', lambda: 0.5 } })).toEqual([])
  expect(await listStartedStages({ gold: file('gold.tsv') })).toEqual(['evaluate:topic-bc'])
  expect(await listStartedStages({ settings: { ...SETTINGS, similarity: 'cosine' } })).toEqual([
    'evaluate:topic-bc',
    'rank:topic-bc'
  ])
  expect(readdirSync(session.workspace.tasksDirectory)).toEqual([])

  // The exact ranks, computed independently of the lexicon, agree with it.
  const [check] = await session.workspace.query(
    `SELECT count(*) AS listed, count(*) FILTER (c.rank = g.rank) AS agreeing, (SELECT sum(acc10 * covered_words) FROM metrics) AS expected
     FROM gold_ranks g JOIN candidates c ON c.run = g.run AND c.source = g.source AND c.target = g.translation`
  )
  expect(check.listed).toBeGreaterThan(30)
  expect(check).toEqual({
    listed: check.listed,
    agreeing: check.listed,
    expected: expect.closeTo(Number(check.listed), 9)
  })
  const [totals] = await session.workspace.query(
    `SELECT (SELECT sum(count) FROM topic_counts) AS counted, (SELECT sum(frequency) FROM words) AS occurring, (SELECT count(*) FROM tokens) AS tokens,
            (SELECT count(response) FROM word_vectors) / (SELECT count(*) FROM words) AS responses, (SELECT sum(covered_words) FROM bucket_metrics) AS bucketed`
  )
  expect(totals).toEqual({
    counted: totals.occurring,
    occurring: totals.occurring,
    tokens: 3600,
    responses: 20,
    bucketed: 2 * 40
  })

  writeFileSync(file('b.jsonl'), toJsonLines(createToyPairs({ seed: 2 })))
  expect(await listStartedStages({ methods: ['spelling'] })).toContain('import')
})

test('coverage is reported with accuracy, with the reason for each missing word', async () => {
  const file = createScratchDirectory({
    en: 'dog\ncat\nfish\nmouse\n',
    de: 'Hund\nMaus\nBrot\nKatze\n',
    gold: 'bird\tVogel\nfish\tFisch\ndog\tHund\ncat\tKatze\n'
  })
  const session = await openSession()
  const corpus = { languages: ['en', 'de'] as const, sources: [{ path: file('en'), targetPath: file('de') }] }
  const request = {
    corpus,
    methods: ['inverted-index'],
    settings: { annotator: 'tokens', 'min-count': 1 },
    gold: file('gold')
  }
  const [{ figures }] = await extract(session, request, createRecorder())
  // "katze" ties at 0 with two wrong words, behind a third.
  expect(figures).toMatchObject({
    goldWords: 4,
    coveredWords: 2,
    acc1: 0.5,
    acc1All: 0.25,
    mrr: (1 + 1 / 4) / 2,
    missingWords: ['bird', 'fish']
  })
  expect(await session.workspace.query(`SELECT status FROM gold_ranks WHERE rank IS NULL ORDER BY source`)).toEqual([
    { status: 'source-missing' },
    { status: 'translation-missing' }
  ])
})

test('invalid input that is detected after the vocabulary stage is rolled back', async () => {
  const file = createScratchDirectory({
    'a.jsonl': toJsonLines(createToyPairs()),
    swapped: createToyGold().replace(/(.*)\t(.*)/g, '$2\t$1')
  })
  const session = await openSession()
  const runExtract = (request: Partial<ExtractRequest>) =>
    extract(
      session,
      { corpus: createCorpusFiles(file('a.jsonl')), methods: ['spelling'], ...request },
      createRecorder()
    )
  await expect(runExtract({ settings: { annotator: 'tokens', 'min-count': 9999 } })).rejects.toThrow(
    /No word is left.*min-count/
  )
  await expect(runExtract({ settings: { annotator: 'tokens' }, gold: file('swapped') })).rejects.toThrow('swapped')
  expect(
    await session.workspace.query(
      'SELECT 1 FROM store.stages UNION ALL SELECT 1 FROM store.documents UNION ALL SELECT 1 FROM store.tokens'
    )
  ).toEqual([])
})

test('a model that cannot fit is refused with its estimate, before it trains', async () => {
  const file = createScratchDirectory({ 'a.jsonl': toJsonLines(createToyPairs()) })
  const { runner } = await openSession()
  const session = await openSession({ runner: { ...runner, largestTask: { cores: 2, memory: 1e9 } } })
  const watcher = createRecorder()
  const request = {
    corpus: createCorpusFiles(file('a.jsonl')),
    methods: ['topic-bc'],
    settings: { ...SETTINGS, topics: 1_000_000 }
  }
  await expect(extract(session, request, watcher)).rejects.toThrow(
    /needs about \d\.\d GB of memory, and 1.0 GB is at hand/
  )
  expect(watcher.started()).not.toContain('model')
})

test('seed 0 gives the same model and ranking alone and in a grid on four workers, which sorts as numbers', async () => {
  const file = createScratchDirectory({
    'a.jsonl': toJsonLines(createToyPairs()),
    'gold.tsv': createToyGold(),
    'grid.yaml': `corpora: [{ path: a.jsonl, from: es, to: en, annotator: tokens, gold: [gold.tsv] }]
methods: [topic-bc]
settings: { topics: [200, 50], beta: [0.01, 1e-5], sweeps: 10 }
seeds: [1, 0]`
  })
  const alone = await openSession()
  const settings = { annotator: 'tokens', topics: 50, sweeps: 10, seed: 0, threads: 1 }
  await extract(
    alone,
    { corpus: createCorpusFiles(file('a.jsonl')), methods: ['topic-bc'], settings },
    createRecorder()
  )
  const capacity = { cores: 4, memory: 8e9 }
  const grid = await openSession({ runner: { ...alone.runner, capacity, largestTask: capacity } })
  await runExperiment(grid, { experiment: await readExperimentFile(file('grid.yaml')), threads: 4 }, createRecorder())

  const chosen = `(SELECT r.* FROM runs r JOIN models m ON m.id = r.model WHERE r.seed = 0 AND topics = 50 AND beta = 0.01) r`
  for (const sql of [
    `SELECT side, word, topic, count FROM topic_counts JOIN ${chosen} USING (model) ORDER BY ALL`,
    `SELECT source, rank, target, score FROM candidates JOIN ${chosen} ON r.id = run ORDER BY ALL`
  ]) {
    const expected = await alone.workspace.query(sql)
    expect(expected.length).toBeGreaterThan(100)
    expect(await grid.workspace.query(sql)).toEqual(expected)
  }
  const { rows } = await compare(
    grid,
    { experiment: 'grid', rows: ['topics', 'beta'], metrics: ['mrr'] },
    createRecorder()
  )
  expect(rows.map(({ headings }) => headings.map(({ value }) => value).slice(0, 2))).toEqual([
    [50, 1e-5],
    [50, 0.01],
    [200, 1e-5],
    [200, 0.01]
  ])
})

test('the smallest priors and more topics than words give finite scores, and a normalised distribution in each language', async () => {
  const file = createScratchDirectory({ es: 'a b c\nc d e\n', en: 'f g h\nh i j\n' })
  const session = await openSession()
  const corpus = { languages: ['es', 'en'] as const, sources: [{ path: file('es'), targetPath: file('en') }] }
  const settings = { annotator: 'tokens', 'min-count': 1, topics: 50, alpha: 1e-12, beta: 1e-12, sweeps: 20 }
  await extract(
    session,
    { corpus, methods: ['direct-swr', 'topic-bc', 'ti-cue', 'response-bc'], settings },
    createRecorder()
  )
  const { workspace } = session
  expect(
    await workspace.query('SELECT count(DISTINCT run) AS runs, bool_and(isfinite(score)) AS finite FROM candidates')
  ).toEqual([{ runs: 4, finite: true }])
  expect(await workspace.query('SELECT sum(value) AS total FROM word_vectors GROUP BY stage, side, word')).toEqual(
    Array(10).fill({ total: expect.closeTo(2, 5) })
  )
})

test('a cancelled run has the status cancelled, and keeps the stages that it finished', async () => {
  const file = createScratchDirectory({ 'a.jsonl': toJsonLines(createToyPairs()) })
  const session = await openSession()
  const controller = new AbortController()
  const request = {
    corpus: createCorpusFiles(file('a.jsonl')),
    methods: ['topic-bc'],
    settings: { ...SETTINGS, sweeps: 1_000_000 }
  }
  const report = (event: object) => 'trace' in event && event.trace && controller.abort()
  await expect(extract(session, request, { signal: controller.signal, report })).rejects.toThrow(CancelledError)
  expect(await session.workspace.query('SELECT status, (SELECT count(*) FROM vocabularies) AS kept FROM runs')).toEqual(
    [{ status: 'cancelled', kept: 1 }]
  )
})
