import fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeBootstrapIntervals, computeBootstrapPValues } from '../../src-main/analysis/bootstrap'
import { toGold } from '../../src-main/evaluate/gold'
import { sampleRandomly, selectMostFrequent, splitIntoFolds } from '../../src-main/evaluate/gold-samples'
import { classifySpelling } from '../../src-main/evaluate/spelling-class'
import { applyHolmCorrection, computeStandardDeviation } from '../../src-main/math/statistics'

const repeatValues = (values: number[], counts: number[]) =>
  Float64Array.from(values.flatMap((value, index) => Array(counts[index]).fill(value)))

// From scipy.stats.bootstrap (SciPy 1.17.1, 400,000 resamples): the percentile interval, and the fraction of its
// distribution that lies as far from the mean as 0 does.
test.each([
  ['hits', repeatValues([1, -1, 0], [30, 18, 152]), [-0.005, 0.125], 0.0941, 0.0051],
  [
    'hits over three seeds',
    repeatValues([1, 2 / 3, 1 / 3, 0, -1 / 3, -2 / 3, -1], [9, 7, 21, 240, 14, 5, 4]),
    [-0.0011, 0.06],
    0.0698,
    0.0023
  ],
  [
    'reciprocal ranks',
    Float64Array.from({ length: 120 }, (_, i) => 1 / (1 + (i % 7)) - 1 / (1 + ((i * i) % 9))),
    [-0.2252, -0.0584],
    0.0009,
    0.004
  ],
  ['a near tie', repeatValues([1, -1, 0], [40, 38, 22]), [-0.15, 0.19], 0.865, 0.0101]
])('the bootstrap agrees with SciPy on %s', async (_, differences, interval, p, tolerance) => {
  const [[low, high]] = await computeBootstrapIntervals([differences])
  expect(Math.abs(low - interval[0])).toBeLessThan(tolerance)
  expect(Math.abs(high - interval[1])).toBeLessThan(tolerance)
  const [actual] = await computeBootstrapPValues([differences])
  expect(Math.abs(actual - p)).toBeLessThan(3.5 * Math.sqrt((p * (1 - p)) / 10_000))
})

test('a run compared with itself has p = 1, 3 words are not significant, and a large difference has the minimum p', async () => {
  expect(await computeBootstrapPValues([new Float64Array(50)])).toEqual([1])
  expect(await computeBootstrapPValues([repeatValues([1], [3])])).toEqual([0.25])
  expect(await computeBootstrapPValues([repeatValues([1, -1, 0], [400, 20, 580])])).toEqual([1 / 10_001])
})

test('a p-value does not depend on the other series in its batch', async () => {
  const series = Array.from({ length: 70 }, (_, index) =>
    repeatValues([1, -1, 0], [10 + (index % 9), 10, 20 - (index % 9)])
  )
  const batchPValues = await computeBootstrapPValues(series)
  expect([batchPValues[3], batchPValues[68]]).toEqual([
    ...(await computeBootstrapPValues([series[3]])),
    ...(await computeBootstrapPValues([series[68]]))
  ])
})

test("the deviation is scipy.stats.tstd, and Holm's correction is as worked by hand", () => {
  expect(computeStandardDeviation([0.412, 0.398, 0.421])).toBeCloseTo(0.011590225767142455, 14)
  expect(computeStandardDeviation([0.4])).toBeUndefined()
  expect(applyHolmCorrection([0.01, 0.04, 0.03, 0.005, 0.6]).map((p) => +p.toFixed(9))).toEqual([
    0.04, 0.09, 0.09, 0.025, 0.6
  ])
})

test('a larger sample contains a smaller one, and folds are stratified by coverage', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,6}$/), { minLength: 12, maxLength: 40 })
  fc.assert(
    fc.property(words, fc.nat(), (list, seed) => {
      const gold = toGold(
        list.map((word) => [word, word]),
        true
      )
      expect(sampleRandomly(gold, 9, seed)).toEqual(expect.arrayContaining([...sampleRandomly(gold, 4, seed)]))
      const isCovered = (word: string) => word.length % 2 === 0
      const folds = splitIntoFolds(gold, 3, seed, isCovered)
      const sizes = [1, 2, 3].map(
        (fold) => gold.filter(([word], index) => folds[index] === fold && isCovered(word)).length
      )
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1)
    }),
    { seed: 1, numRuns: 30 }
  )
  const gold = toGold(
    [
      ['a', 'x'],
      ['bbb', 'x'],
      ['cc', 'x']
    ],
    true
  )
  expect(selectMostFrequent(gold, 2, (word) => word.length).map(([word]) => word)).toEqual(['bbb', 'cc'])
})

test('the spelling class is that of the closest translation', () => {
  expect(classifySpelling('hotel', ['inn', 'hotel'])).toBe('identical')
  expect(classifySpelling('función', ['function'])).toBe('similar')
  expect(classifySpelling('hoja', ['sheet', 'leaf'])).toBe('different')
  expect(classifySpelling('软件', ['software'])).toBe('different')
})
