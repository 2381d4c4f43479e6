import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { compare, type CompareRequest } from '../../src-main/analysis/compare'
import { rename } from '../../src-main/api/entities'
import { Session, UNWATCHED } from '../../src-main/pipeline/session'
import { formatCell } from '../../src-main/presentation/cell-text'
import { buildChartOption } from '../../src-main/presentation/chart'
import { tableText } from '../../src-main/presentation/formats'
import type { TableModel } from '../../src-main/presentation/table'
import { addStudy, type RunFixture } from '../support/study'

let session: Session
beforeAll(async () => void (session = await Session.open()))
afterAll(() => session.close())

const execute = (sql: string) => session.workspace.transaction((connection) => connection.run(sql))
const getTable = (experiment: string, request: CompareRequest = {}) =>
  compare(session, { experiment, metrics: ['acc1'], ...request }, UNWATCHED)
const getTexts = ({ rows }: TableModel) =>
  rows.map(({ headings, cells }) => [...headings.map(({ text }) => text), ...cells.map((cell) => formatCell(cell))])
const getCells = ({ rows }: TableModel) => rows.map(({ cells }) => cells)

/** Returns the ids of the runs, in order. */
async function addRuns(experiment: string, runs: RunFixture[]) {
  await addStudy(session, experiment, {}, runs)
  const rows = await session.workspace.query<{ run: number }>(
    'SELECT run FROM experiment_runs WHERE corpus_name = $1 ORDER BY position',
    [experiment]
  )
  return rows.map(({ run }) => run)
}

const markImported = (run: number, name: string, cut: number) =>
  execute(
    `UPDATE store.runs SET name = '${name}', ranking = -id WHERE id = ${run};
     UPDATE store.experiment_runs SET label = '${name}' WHERE run = ${run};
     INSERT INTO store.tasks (stage, part, report) VALUES (-${run}, 0, '{"cut": ${cut}}')`
  )

describe('a ranking that is cut at rank 2', () => {
  const repeatRanks = (ranks: number[]) => Array.from({ length: 40 }, (_, index) => ranks[index % 4])
  let runs: number[]
  beforeAll(async () => {
    runs = await addRuns('cut', [
      { method: 'topic-bc', ranks: repeatRanks([1, 4, 4, 20]) },
      { method: 'fusion', ranks: repeatRanks([1, 1, 4, 4]) },
      { method: 'imported-ranking', ranks: repeatRanks([1, 1, 1, 2]) }
    ])
    await markImported(runs[2], 'Top', 2)
  })

  test.each<CompareRequest>([{}, { gains: true, spread: 'interval' }, { buckets: { by: 'frequency' } }])(
    "changes no other system's cell past the cut, with %j",
    async (options) => {
      const request = { ...options, metrics: ['mrr', 'mrr@5', 'acc10', 'mean-rank'] }
      const table = await getTable('cut', request)
      const expected = await getTable('cut', { ...request, runs: runs.slice(0, 2) })
      expect(table.columns).toEqual(expected.columns)
      expect(getCells(table).slice(0, 2)).toEqual(getCells(expected))
      for (const { value, best, p, gains, interval } of table.rows[2].cells)
        expect({ value, best, p, gains, interval }).toEqual({ value: null })
    }
  )

  test('has values up to the cut, a labelled MRR, and a dash past the cut', async () => {
    const table = await getTable('cut', { metrics: ['acc2', 'mrr@2', 'mrr', 'acc3', 'mean-rank'] })
    expect(getTexts(table)[2]).toEqual(['Top', '1.000*', '0.875*', '0.875 (MRR@2)', '–', '–'])
    expect(table.rows[1].cells[2]).toMatchObject({ value: 0.625, best: true })
    expect(tableText(table, 'tsv')).toMatch(/\nTop\t1\t0.875\t\t\t\t.*Top lists at most 2 candidates/)
  })

  test('has a line that ends at the cut', async () => {
    const { series } = buildChartOption(await getTable('cut', { metrics: ['acc1', 'acc2', 'acc5'] }))
    expect([series].flat()[2]?.data).toEqual([
      [1, 0.75],
      [2, 1],
      [5, '-']
    ])
  })

  test('changes no p-value in a table of all runs', async () => {
    await execute(
      `INSERT INTO store.corpora BY NAME SELECT corpus AS id, 'cut' AS name FROM store.runs WHERE id = ${runs[0]};
       INSERT INTO store.stages BY NAME SELECT id, name AS key FROM store.corpora;
       INSERT INTO store.corpus_versions SELECT id, id, 1, true, name FROM store.corpora;
       INSERT INTO store.tasks BY NAME SELECT id AS stage, 0 AS part, '{}' AS report FROM store.corpora`
    )
    const getPValues = async (ids: number[]) =>
      getCells(await compare(session, { runs: ids, metrics: ['acc1'] }, UNWATCHED)).map(([{ p }]) => p)
    const [, expected] = await getPValues(runs.slice(0, 2))
    expect(await getPValues(runs)).toEqual([undefined, expected, expect.any(Number)])
  })

  test('is no baseline past the cut', async () => {
    const { rows } = await getTable('cut', { metrics: ['acc1', 'acc10'], baseline: 'Top', gains: true })
    expect(rows[0].cells.map(({ p, gains }) => [p !== undefined, gains?.length])).toEqual([
      [true, 1],
      [false, undefined]
    ])
  })
})

describe('names', () => {
  const renameRun = (id: number, name: string) => rename(session, { kind: 'run', id, name })

  test('a renamed run has its name in rows and notes, and no value changes', async () => {
    const runs = await addRuns('names', [
      { method: 'topic-bc', settings: { topics: 10 }, ranks: [1, 2, 2, 2] },
      { method: 'topic-bc', settings: { topics: 20 }, ranks: [1, 1, 2, 2] },
      { method: 'ti-cue', settings: { topics: 10, seed: 1 }, ranks: [1, 1, 1, 2] },
      { method: 'ti-cue', settings: { topics: 10, seed: 2 }, ranks: [1, 2, 2, 2] }
    ])
    const before = await getTable('names')
    await renameRun(runs[0], 'Small')
    await renameRun(runs[3], 'Unlucky')
    const after = await getTable('names')
    expect(getCells(after)).toEqual(getCells(before))
    expect(after.name).toBe(before.name)
    expect(getTexts(after).map(([name]) => name)).toEqual(['Small', 'Topic-BC', 'TI+Cue'])
    expect(after.notes.join(' ')).toMatch(/than Small or Topic-BC .* TI\+Cue includes the run “Unlucky”/)
    expect(getTexts(await getTable('names', { where: { method: 'small' } }))).toEqual([['Small', '0.250']])
    expect(getTexts(await getTable('names', { rows: ['run'] }))[3][0]).toBe('Unlucky')
    const curve = await getTable('names', { columns: ['topics'], where: { method: 'topic-bc' } })
    expect(getTexts(curve)).toEqual([['Topic-BC', '0.250', '0.500']])
  })

  test('runs with the same name get separate rows', async () => {
    const runs = await addRuns('duplicates', [
      { method: 'fusion', ranks: [0, 0, 0, 0] },
      { method: 'spelling', ranks: [1, 0, 0, 0] },
      ...[
        [1, 1, 0, 0],
        [1, 1, 1, 0],
        [1, 1, 1, 1]
      ].map((ranks) => ({ method: 'imported-ranking', ranks }))
    ])
    await execute(`UPDATE store.runs SET name = 'Fusion', is_renamed = true WHERE id = ${runs[1]}`)
    for (const [index, name] of ['Other', 'Other', 'fusion'].entries()) await markImported(runs[index + 2], name, 1)
    for (const rows of [['method'], ['run']]) {
      const table = await getTable('duplicates', { rows })
      expect(table.rows.map(({ cells }) => cells[0].value)).toEqual([0, 0.25, 0.5, 0.75, 1])
    }
  })
})

describe('a seed lexicon', () => {
  let runs: number[]
  // Of six gold words, w5 is never covered. The seed lexicon has w0, w1 and w5, and a pair that is not gold.
  beforeAll(async () => {
    runs = await addRuns('seeded', [
      { method: 'fusion', ranks: [1, 1, 1, 2, 2, null] },
      { method: 'fusion', ranks: [1, 1, 1, 1, 2, null] }
    ])
    const setSeedLexicon = (run: number, words: string[]) =>
      execute(
        `UPDATE store.runs SET settings = '${JSON.stringify({ 'seed-lexicon': words.map((word) => [word, 'x']) })}' WHERE id = ${run}`
      )
    await setSeedLexicon(runs[0], [])
    await setSeedLexicon(runs[1], ['w0', 'w1', 'w5', 'other'])
    await execute(
      `UPDATE store.gold_ranks SET status = 'seed', rank = 0 WHERE stage = ${runs[1]} AND source IN ('w0', 'w1', 'w5');
       INSERT INTO store.words BY NAME SELECT ${runs[0]} AS stage, 1 AS side, unnest(['w0', 'translation']) AS word`
    )
  })

  test('is named in its row, which is tested against the same method without it', async () => {
    const table = await getTable('seeded')
    expect(getTexts(table).map(([name]) => name)).toEqual(['Fusion', 'Fusion + seed lexicon'])
    expect(table.rows[1].cells[0]).toMatchObject({ n: 3, p: 1 })
  })

  test('is named in every format and in the chart, also when its run is hidden and the caption is given', async () => {
    const table = await getTable('seeded', { where: { 'seed-lexicon': 'none' }, caption: 'Mine.' })
    const expected = /given to Fusion \(4 pairs, not shown\).*n falls by 2, from 5 to 3/
    for (const format of ['latex', 'markdown', 'html', 'csv', 'tsv', 'json'] as const)
      expect(tableText(table, format)).toMatch(expected)
    expect([buildChartOption(table).title].flat()[0]?.text?.replaceAll('\n', ' ')).toMatch(expected)
  })

  test('is named when its run is the only one, whatever the rows and the words are', async () => {
    const table = await getTable('seeded', { runs: [runs[1]], rows: ['corpus'] })
    expect(getTexts(table)).toEqual([['Fusion + seed lexicon', 'seeded', '0.667']])
    expect(table.caveats?.[0]).toContain('n falls by 2, from 5 to 3')
    expect((await getTable('seeded', { words: 'all' })).caveats?.[0]).toContain('n falls by 3, from 6 to 3')
  })
})
