import { afterAll, beforeAll, expect, test } from 'vitest'
import { compare, type CompareRequest } from '../../src-main/analysis/compare'
import { query } from '../../src-main/api/queries'
import { Session, UNWATCHED } from '../../src-main/pipeline/session'
import { buildChartOption } from '../../src-main/presentation/chart'
import { tableText } from '../../src-main/presentation/formats'
import { addStudy } from '../support/study'

// Eight gold words, w0 to w7, which occur 10, 20, ... 80 times. A rank of 0 is none, and null is a word not covered.
let session: Session
beforeAll(async () => {
  session = await Session.open()
  const createSettings = (topics: number, seed: number) => ({ topics, alpha: 50 / topics, seed })
  await addStudy(session, 'main', {}, [
    { method: 'topic-bc', settings: createSettings(1000, 1), ranks: [1, 1, 2, 4, 0, 1, 20, null] },
    { method: 'topic-bc', settings: createSettings(1000, 2), ranks: [1, 2, 2, 4, 0, 5, 20, null] },
    { method: 'topic-bc', settings: createSettings(200, 1), ranks: [3, 3, 3, 3, 3, 3, 1, null] },
    { method: 'spelling', ranks: [1, 1, 1, 1, 1, null, null, null] },
    { method: 'dependency-heterogeneity', error: 'It needs a parser.' }
  ])
  // Odd words are the development fold. m = 5 is better there, and m = 20 on the test words.
  await addStudy(session, 'folds', { development: 1, ofWord: [2, 1, 3, 1, 2, 1, 3, 1] }, [
    { method: 'context-heterogeneity', ranks: [1, 9, 9, 9, 9, 9, 9, 9] },
    { method: 'combined-heterogeneity', settings: { m: 20 }, ranks: [1, 9, 1, 9, 1, 9, 1, 1] },
    { method: 'combined-heterogeneity', settings: { m: 5 }, ranks: [1, 1, 9, 1, 1, 9, 9, 9] }
  ])
  const createRanks = (count: number) => Array.from({ length: 200 }, (_, word) => (word < count ? 1 : 2))
  await addStudy(session, 'tests', {}, [
    { method: 'direct-swr', ranks: createRanks(100) },
    { method: 'topic-bc', ranks: createRanks(140) },
    { method: 'ti-cue', ranks: createRanks(106) },
    { method: 'response-bc', ranks: createRanks(60) },
    { method: 'fusion', ranks: createRanks(100) }
  ])
})
afterAll(() => session.close())

const getTable = (request: CompareRequest) =>
  compare(session, { experiment: 'main', metrics: ['acc1'], ...request }, UNWATCHED)
const getValues = async (request: CompareRequest) =>
  (await getTable(request)).rows.map(({ cells }) => cells.map(({ value }) => value && +value.toFixed(6)))

test('runs share one word set, seeds are averaged, and only the settings that differ are shown, in numeric order', async () => {
  const result = await getTable({ metrics: ['acc1', 'mrr@2'], significance: false })
  expect(
    tableText(result, 'markdown')
      .split('\n')
      .slice(0, 7)
      .map((line) => line.replace(/ +/g, ' '))
  ).toEqual([
    '| Method | topics | Acc@1 | MRR@2 |',
    expect.any(String),
    '| Topic-BC | 200 | 0.143 | 0.143 |',
    '| | 1000 | 0.286 ± 0.202 | 0.393 ± 0.152 |',
    '| Spelling | | **0.714** | **0.714** |',
    '| Dependency heterogeneity | | – | – |',
    '| n | | 7 | 7 |'
  ])
  expect(result.rows[3].cells[0]).toMatchObject({ value: null, problem: 'It needs a parser.' })
  expect(result.notes[0]).toContain('7 of 8')
  expect(result.signatures).toHaveLength(4)
})

test('hiding a run keeps the word set, and comparing without it does not', async () => {
  expect(await getValues({ where: { method: 'spelling' } })).toEqual([[0.714286]])
  const { runs } = (await getTable({})).rows[2].cells[0]
  expect(await getValues({ runs })).toEqual([[1]])
  expect(await getValues({ runs, words: 'all' })).toEqual([[0.625]])
})

test('the values equal those of the metrics view and of the macros', async () => {
  const [{ cells }] = (await getTable({ metrics: ['acc1', 'acc5', 'mrr'], where: { method: 'topic-bc', topics: 200 } }))
    .rows
  const queryFirstRow = async (sql: string) =>
    (await query(session, { sql, parameters: { runs: cells[0].runs! } }, UNWATCHED)).rows[0]
  const expected = cells.map(({ value }) => expect.closeTo(value!, 12))
  expect(await queryFirstRow('SELECT acc1, acc5, mrr FROM metrics WHERE list_contains($runs, run)')).toEqual(expected)
  expect(
    await queryFirstRow(
      'SELECT avg(hit(rank, 1)), avg(hit(rank, 5)), avg(reciprocal_rank(rank)) FROM shared_ranks($runs)'
    )
  ).toEqual(expected)
})

test('the lowest mean rank wins, and an unranked word gets the worst rank', async () => {
  const { rows } = await getTable({ metrics: ['mean-rank'] })
  expect(rows.map(({ cells }) => cells[0].best)).toEqual([true, undefined, undefined, undefined])
  expect(rows[2].cells[0].value).toBeCloseTo((5 + 2 * 100) / 7)
})

test('buckets are defined by edges, quantiles, part of speech or spelling', async () => {
  const describeBuckets = async (bucketSpec: CompareRequest['buckets']) => {
    const { columns, rows } = await getTable({ buckets: bucketSpec, where: { method: 'spelling' } })
    return columns.map(([{ text }], index) => `${text}: ${rows[0].cells[index].value} of ${rows[0].cells[index].n}`)
  }
  expect(await describeBuckets({ by: 'frequency' })).toEqual(['≤ 50: 1 of 5', '> 50: 0 of 2'])
  expect(await describeBuckets({ by: 'frequency', edges: [60, 20] })).toEqual([
    '≤ 20: 1 of 2',
    '21–60: 0.75 of 4',
    '> 60: 0 of 1'
  ])
  expect(await describeBuckets({ by: 'frequency', quantiles: 2 })).toEqual(['≤ 40: 1 of 4', `> 40: ${1 / 3} of 3`])
  expect(await describeBuckets({ by: 'pos' })).toEqual(['NOUN: 0.75 of 4', `VERB: ${2 / 3} of 3`])
  expect(await describeBuckets({ by: 'spelling' })).toEqual(['identical: 1 of 1', `different: ${2 / 3} of 6`])
})

test('a method without the setting of the columns is repeated under each value, and the chart follows the table', async () => {
  const result = await getTable({ columns: ['topics'], where: { method: ['topic-bc', 'spelling'] } })
  const { series, xAxis } = JSON.parse(JSON.stringify(buildChartOption(result)))
  expect(xAxis).toMatchObject({ name: 'topics', min: 200, max: 1000 })
  expect(series).toMatchObject([
    {
      type: 'line',
      name: 'Topic-BC',
      data: [
        [200, 0.143],
        [1000, 0.286]
      ]
    },
    {
      type: 'line',
      name: 'Spelling',
      data: [
        [200, 0.714],
        [1000, 0.714]
      ]
    }
  ])
})

test('a setting is chosen on the development folds alone, and reported on the test folds', async () => {
  const result = await getTable({ experiment: 'folds', choose: { setting: 'm' }, gains: true, spread: 'folds' })
  expect(result.notes.join(' ')).toContain('m is chosen by Acc@1 on the development folds: 5.')
  expect(result.rows[1].cells[0]).toMatchObject({ value: 0.5, n: 4, deviation: Math.sqrt(0.5), gains: [{ value: 1 }] })
  expect(await getValues({ experiment: 'folds', split: 'development' })).toEqual([[0], [0.5], [0.25]])
  await expect(getTable({ choose: { setting: 'topics' } })).rejects.toThrow(/has none. Give it "folds/)
})

test("tests are corrected over the baseline's whole family, whatever is shown", async () => {
  const cells = (await getTable({ experiment: 'tests' })).rows.map((row) => row.cells[0])
  expect(cells.map(({ significant }) => significant)).toEqual([undefined, 'better', undefined, 'worse', undefined])
  // Six differing words cannot go below 2/64, which Holm doubles as the third of four.
  expect(cells.map(({ p }) => p)).toEqual([undefined, 4 / 10_001, 4 / 64, 4 / 10_001, 1])
  const filtered = await getTable({
    experiment: 'tests',
    where: { method: 'ti-cue' },
    rows: ['metric'],
    columns: ['method']
  })
  expect(filtered.rows[0].cells[0].p).toBe(4 / 64)
})

test('values that are equal after rounding tie for best', async () => {
  const { rows } = await getTable({
    experiment: 'tests',
    decimals: 1,
    where: { method: ['direct-swr', 'ti-cue', 'response-bc'] }
  })
  expect(rows.map(({ cells }) => cells[0].best)).toEqual([true, true, undefined])
})

test.each([
  [{ metrics: ['accuracy'] }, /Unknown metric/],
  [{ rows: ['topcs'] }, /Did you mean "topics"/],
  [{ where: { method: 'speling' } }, /Did you mean "Spelling"/],
  [{ baseline: 'fusion' }, /Unknown baseline/],
  [{ experiment: 'mian' }, /Did you mean "main"/]
])('%j is refused with a remedy', (request, message) => expect(getTable(request)).rejects.toThrow(message))
