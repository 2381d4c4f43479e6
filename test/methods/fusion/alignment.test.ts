import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alignCorpus } from '../../../src-main/methods/fusion/alignment/align'
import { runForwardBackward } from '../../../src-main/methods/fusion/alignment/forward-backward'
import {
  createJumpCounts,
  END_PROBABILITY,
  estimateTransitions,
  getJumpIndex,
  MAX_JUMP,
  START_PROBABILITY
} from '../../../src-main/methods/fusion/alignment/jump-model'
import { buildBootstrapState } from '../../../src-main/methods/fusion/bootstrap-state'
import { indexCorpus } from '../../../src-main/methods/fusion/corpus'
import { buildSeedMatrix } from '../../../src-main/methods/fusion/seeds'
import { buildDiagonalAlignment } from '../../../src-main/methods/fusion/segments'
import { buildSides, toCsr, toDense } from './support'

test('anchor posteriors equal those of an exhaustive sum over chains', () => {
  const [targetLength, positionPrior] = [40, 0.05]
  const transitions = estimateTransitions(createJumpCounts())
  const anchor = fc.record({ position: fc.nat(targetLength - 1), emission: fc.integer({ min: 1, max: 200 }) })
  const tokens = fc.array(fc.uniqueArray(anchor, { maxLength: 2, selector: ({ position }) => position }), {
    maxLength: 6
  })
  const property = fc.property(tokens, (rows) => {
    const dense = rows.map((row) =>
      Array.from({ length: targetLength }, (_, index) => row.find(({ position }) => position === index)?.emission ?? 0)
    )
    const anchors = dense.flatMap((row, token) =>
      row.flatMap((emission, position) => (emission ? [{ token, position, emission }] : []))
    )
    const mass = anchors.map(() => 0)
    // Each anchor after the last either continues its chain, or starts a new one.
    const sumPaths = (path: number[], weight: number): number => {
      const last = anchors[path.at(-1) ?? -1]
      for (const index of path) mass[index] += weight
      return anchors.reduce((sum, next, index) => {
        if (last && next.token <= last.token) return sum
        const jump = last ? next.position - last.position : Infinity
        const transition = Math.abs(jump) <= MAX_JUMP ? transitions[getJumpIndex(next.token - last.token, jump)] : 0
        return (
          sum +
          sumPaths(
            [...path, index],
            weight * next.emission * (transition + START_PROBABILITY * positionPrior * END_PROBABILITY)
          )
        )
      }, weight)
    }
    const total = sumPaths([], 1)
    const { posteriors } = runForwardBackward(
      { anchors: toCsr(dense, targetLength), positionPrior, sourceStart: 0, targetStart: 0, lengthRatio: 1 },
      transitions
    )
    expect([...posteriors]).toEqual(mass.map((weight) => expect.closeTo(weight / total, 5)))
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a word is linked with its translation in a displaced passage, despite a wrong lexicon entry for it', () => {
  const createFiller = (letter: string) => Array.from({ length: 60 }, (_, index) => letter + index).join(' ')
  const sides = buildSides([[`a b c gato d e f ${createFiller('x')}`, `dog ${createFiller('y')} a b c cat d e f`]])
  const corpus = indexCorpus({ sides })
  const seedRows = [...[...'abcdef'].map((word) => [word, word]), ['gato', 'dog']]
  const lexicon = buildSeedMatrix(seedRows, [sides[0].word, sides[1].word])
  const { links, alignment } = alignCorpus(corpus, buildBootstrapState(corpus, lexicon, buildDiagonalAlignment(corpus)))
  const rows = toDense(links)
  expect(rows[3][sides[1].word.indexOf('cat')]).toBeGreaterThan(0.6)
  expect(rows[3][sides[1].word.indexOf('dog')]).toBe(0)
  expect(alignment[3]).toBe(64)
  expect(Math.max(...rows[40])).toBe(0)
})
