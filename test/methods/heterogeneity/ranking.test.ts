import fc from 'fast-check'
import { expect, it } from 'vitest'
import { selectTopKWithTies } from '../../../src-main/math/top-k'
import { combinedHeterogeneity } from '../../../src-main/methods/heterogeneity/combined-heterogeneity'
import { contextStage } from '../../../src-main/methods/heterogeneity/context-stage'
import { dependencyStage } from '../../../src-main/methods/heterogeneity/dependency-stage'
import { contextHeterogeneity, dependencyHeterogeneity } from '../../../src-main/methods/heterogeneity/distance-methods'
import { type DocumentInput, parseSentences } from '../../annotate/support'
import { computeVectors, createScorer } from './support'

const createWordArbitrary = (prefix: string) => fc.nat(24).map((index) => prefix + String.fromCharCode(97 + index))
const sentence = fc
  .tuple(
    createWordArbitrary('j'),
    createWordArbitrary('n'),
    createWordArbitrary('v'),
    createWordArbitrary('n'),
    createWordArbitrary('n')
  )
  .map(
    ([a, b, c, d, e]) => `${a}//ADJ/2/amod ${b}//NOUN/3/nsubj ${c}//VERB/0/root ${d}//NOUN/5/compound ${e}//NOUN/3/obj`
  )
const PAIR = [1, 2].map((seed) => parseSentences(...fc.sample(sentence, { seed, numRuns: 300, unbiased: true }))) as [
  DocumentInput,
  DocumentInput
]

it.each([
  [contextHeterogeneity, contextStage],
  [dependencyHeterogeneity, dependencyStage]
])('method %# scores by the negated Euclidean distance', async (method, stage) => {
  const [sources, targets] = await computeVectors(stage, PAIR)
  const scores = await (await createScorer(PAIR, [stage]))(method)
  expect(scores.size).toBe(25)
  for (const [source, vector] of Object.entries(sources)) {
    for (const [target, targetVector] of Object.entries(targets)) {
      expect(scores.get(source)!.get(target)).toBeCloseTo(
        -Math.hypot(...vector.map((value, index) => value - targetVector[index])),
        6
      )
    }
  }
})

it('combined has the top 5 of context with m = 5, and equals dependency with every candidate', async () => {
  const score = await createScorer(PAIR, [contextStage, dependencyStage])
  const [context, dependency] = [await score(contextHeterogeneity), await score(dependencyHeterogeneity)]
  for (const [source, row] of await score(combinedHeterogeneity, { m: 5 })) {
    const nearest = [...context.get(source)!].sort((a, b) => b[1] - a[1])
    expect(nearest[4][1]).toBeGreaterThan(nearest[5][1])
    expect(row).toEqual(new Map(nearest.slice(0, 5).map(([target]) => [target, dependency.get(source)!.get(target)])))
  }
  for (const m of [25, 1e9]) expect(await score(combinedHeterogeneity, { m })).toEqual(dependency)
})

it('keeps every word that ties with the m-th', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -12, max: 0 }), { minLength: 1, size: 'medium' }),
      fc.integer({ min: 1, max: 30 }),
      (scores, m) => {
        const expected = [...scores.keys()].filter(
          (index) => scores.filter((score) => score > scores[index]).length < m
        )
        expect([...selectTopKWithTies(Float32Array.from(scores), m)]).toEqual(expected)
      }
    ),
    { seed: 1, numRuns: 500 }
  )
})
