import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findNearestNeighbours, multiply, normaliseRows, transpose } from '../../../src-main/math/csr-operations'
import { runBeliefPropagation } from '../../../src-main/methods/fusion/belief-propagation'
import {
  computeDotProducts,
  computeHubness,
  gatherEntries,
  mergeCandidates
} from '../../../src-main/methods/fusion/candidates'
import { toCsr, toDense } from './support'

const generateMatrices = (rowCount: number, columnCount: number) =>
  fc.array(fc.array(fc.oneof(fc.constant(0), fc.nat(9)), { minLength: columnCount, maxLength: columnCount }), {
    minLength: rowCount,
    maxLength: rowCount
  })
const computeDot = (left: number[], right: number[]) =>
  left.reduce((sum, value, index) => sum + value * right[index], 0)
const PROPERTY_OPTIONS = { seed: 1, numRuns: 50 }

test('the sparse product equals the dense product', () => {
  const property = fc.property(generateMatrices(4, 6), generateMatrices(5, 6), (left, right) => {
    const product = multiply(toCsr(left), transpose(toCsr(right)))
    expect(toDense(product)).toEqual(left.map((row) => right.map((vector) => computeDot(row, vector))))
  })
  fc.assert(property, PROPERTY_OPTIONS)
})

test('findNearestNeighbours keeps the largest products, in short rows and long rows', () => {
  const property = fc.property(
    generateMatrices(3, 4),
    generateMatrices(90, 4),
    fc.integer({ min: 1, max: 20 }),
    (sources, targets, count) => {
      const sortDescending = (row: number[]) => row.filter(Boolean).sort((a, b) => b - a)
      expect(toDense(findNearestNeighbours(toCsr(sources), toCsr(targets), count)).map(sortDescending)).toEqual(
        sources.map((row) => sortDescending(targets.map((vector) => computeDot(row, vector))).slice(0, count))
      )
    }
  )
  fc.assert(property, PROPERTY_OPTIONS)
})

test('each proposal is a candidate once, with the dense dot product of its vectors', () => {
  const property = fc.property(
    generateMatrices(4, 5),
    generateMatrices(4, 5),
    generateMatrices(4, 7),
    generateMatrices(5, 7),
    (first, second, sources, targets) => {
      const candidates = mergeCandidates([toCsr(first), toCsr(second)])
      const pairs = Array.from(candidates.word[0], (source, index) => [source, candidates.word[1][index]])
      const expectedPairs = first.flatMap((row, s) =>
        row.flatMap((value, t) => (value + second[s][t] > 0 ? [[s, t]] : []))
      )
      expect(pairs.toSorted()).toEqual(expectedPairs)
      expect([...computeDotProducts(candidates, [toCsr(sources), toCsr(targets)])]).toEqual(
        pairs.map(([s, t]) => computeDot(sources[s], targets[t]))
      )
      const entries = gatherEntries(candidates, toCsr(first))
      expect([...entries]).toEqual(pairs.map(([s, t]) => first[s][t]))
      expect([...computeHubness(candidates, entries)]).toEqual(
        pairs.map(([, t]) => Math.max(...first.map((row) => row[t])))
      )
    }
  )
  fc.assert(property, PROPERTY_OPTIONS)
})

test('normalised rows have unit length, and an empty row stays empty', () => {
  expect(
    toDense(
      normaliseRows(
        toCsr([
          [3, 4],
          [0, 0]
        ])
      )
    )
  ).toEqual([
    [Math.fround(0.6), Math.fround(0.8)],
    [0, 0]
  ])
})

test('with exponent 1, belief propagation on a tree gives the exact marginals', () => {
  // The weights of the matchings are: empty 1, a-x 6, b-x 2, b-y 1, and a-x with b-y 6. Their sum is 16.
  const candidates = mergeCandidates([
    toCsr([
      [1, 0],
      [1, 1]
    ])
  ])
  const logOdds = Float32Array.of(6, 2, 1).map(Math.log)
  const toCloseTo = (values: number[]) => values.map((value) => expect.closeTo(value, 5))
  expect([...runBeliefPropagation(candidates, logOdds, 1).probabilities]).toEqual(toCloseTo([12 / 16, 2 / 16, 7 / 16]))
  expect([...runBeliefPropagation(candidates, logOdds, 0).probabilities]).toEqual(toCloseTo([6 / 7, 2 / 4, 1 / 4]))
})
