import { readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mapSides } from '../../../src-main/core/sides'
import { logGamma } from '../../../src-main/math/log-gamma'
import type { Priors } from '../../../src-main/methods/topic/lda/language-state'
import { Sampler } from '../../../src-main/methods/topic/lda/sampler'
import { trainSampler } from '../../../src-main/methods/topic/lda/train'
import { createRandom } from '../../support/random'
import { createScratchDirectory } from '../../support/scratch'

/** pairs[pair][side] lists word ids. */
type Pairs = number[][][]

function createSampler(pairs: Pairs, priors: Priors, threads = 1) {
  const corpus = mapSides((side) => {
    const word = Int32Array.from(pairs.flatMap((pair) => pair[side]))
    const starts = pairs.reduce((list, pair) => [...list, list.at(-1)! + pair[side].length], [0])
    return { word, pairStarts: Int32Array.from(starts), wordCount: word.reduce((a, b) => Math.max(a, b), 0) + 1 }
  })
  return Sampler.create(corpus, priors, threads)
}

function readCounts(sampler: Sampler) {
  const counts = new Map<string, number>()
  sampler.languages.forEach((language, side) =>
    language.forEachCount((word, topic, count) => counts.set(`w ${side} ${word} ${topic}`, count))
  )
  sampler.forEachPairCount((pair, topic, count) => counts.set(`d ${pair} ${topic}`, count))
  return counts
}

const formatStateKey = (counts: Map<string, number>) => [...counts].map(String).sort().join(';')

/** p(words, topics) of every assignment, token by token as the model generates them, summed by their counts. */
function enumerateStates(pairs: Pairs, { topics, alpha, beta }: Priors) {
  const tokens = pairs.flatMap((sides, pair) =>
    sides.flatMap((words, side) => words.map((word) => ({ pair, side, word })))
  )
  const sizes = [0, 1].map((side) => 1 + Math.max(...pairs.flatMap((pair) => pair[side])))
  const states = new Map<string, { joint: number; mass: number }>()
  for (let code = 0; code < topics ** tokens.length; code++) {
    const [counts, totals] = [new Map<string, number>(), new Map<string, number>()]
    const postIncrement = (map: Map<string, number>, key: string) => map.set(key, (map.get(key) ?? 0) + 1).get(key)! - 1
    let joint = 1
    tokens.forEach(({ pair, side, word }, index) => {
      const topic = Math.floor(code / topics ** index) % topics
      joint *=
        (postIncrement(counts, `d ${pair} ${topic}`) + alpha) / (postIncrement(totals, `d ${pair}`) + topics * alpha)
      joint *=
        (postIncrement(counts, `w ${side} ${word} ${topic}`) + beta) /
        (postIncrement(totals, `z ${side} ${topic}`) + sizes[side] * beta)
    })
    const key = formatStateKey(counts)
    states.set(key, { joint, mass: (states.get(key)?.mass ?? 0) + joint })
  }
  return states
}

describe('on a corpus small enough to enumerate', () => {
  test.each([
    {
      pairs: [
        [[0, 0, 1], [0]],
        [[1], [0, 1]]
      ],
      topics: 2,
      alpha: 0.5,
      beta: 0.3
    },
    {
      pairs: [
        [[0, 0], [0]],
        [[1], [1]]
      ],
      topics: 3,
      alpha: 0.2,
      beta: 0.1
    },
    // A row of two blocks.
    { pairs: [[[0, 0, 0, 0, 0], [0]]], topics: 5, alpha: 4, beta: 0.5 },
    // Topics in two groups of coefficients.
    { pairs: [[[1], [0]]], topics: 35, alpha: 0.05, beta: 0.5 },
    // Catastrophic cancellation: the current token's weight dominates the sum.
    {
      pairs: [
        [[0, 1], [0]],
        [[], [1]]
      ],
      topics: 3,
      alpha: 0.3,
      beta: 1e-9
    }
  ])('frequencies match the exact posterior: K = $topics, α = $alpha, β = $beta', async ({ pairs, ...priors }) => {
    const exact = enumerateStates(pairs, priors)
    const sampler = await createSampler(pairs, priors)
    const observedCounts = new Map<string, number>()
    const [draws, thinning] = [30_000, 5]
    sampler.initialiseTopics(7)
    for (let sweep = 1; sweep <= draws * thinning; sweep++) {
      sampler.runSweep(sweep)
      if (sweep % thinning) continue
      const key = formatStateKey(readCounts(sampler))
      observedCounts.set(key, (observedCounts.get(key) ?? 0) + 1)
    }

    const total = [...exact.values()].reduce((sum, { mass }) => sum + mass, 0)
    const cells = [...exact].map(([key, { mass }]) => ({
      expected: (draws * mass) / total,
      observed: observedCounts.get(key) ?? 0
    }))
    const testableCells = cells.filter(({ expected }) => expected >= 5)
    const chiSquare = testableCells.reduce(
      (sum, { expected, observed }) => sum + (observed - expected) ** 2 / expected,
      0
    )
    expect([...observedCounts.keys()].filter((key) => !exact.has(key))).toEqual([])
    expect(testableCells.length).toBeGreaterThan(20)
    expect(chiSquare).toBeLessThan(testableCells.length + 5 * Math.sqrt(2 * testableCells.length))
    const tokenCount = pairs.flat(2).length
    expect(sampler.computeLogLikelihood() * tokenCount).toBeCloseTo(
      Math.log(exact.get(formatStateKey(readCounts(sampler)))!.joint),
      7
    )
  })
})

function createRandomPairs(seed: number, pairCount: number, length: number): Pairs {
  const random = createRandom(seed)
  const words = () => Array.from({ length: Math.floor(random() * length) }, () => Math.floor(random() ** 3 * 50))
  return [[[0], [0]], ...Array.from({ length: pairCount }, () => [words(), words()])]
}

test('counts always add up to the corpus, whatever the priors', async () => {
  const prior = fc.constantFrom(1e-12, 0.01, 1, 1000)
  const parameters = fc.record({ seed: fc.nat(), topics: fc.integer({ min: 1, max: 90 }), alpha: prior, beta: prior })
  const property = fc.asyncProperty(parameters, async ({ seed, ...priors }) => {
    const pairs = createRandomPairs(seed, 8, 60)
    const sampler = await createSampler(pairs, priors)
    sampler.initialiseTopics(seed)
    for (let sweep = 1; sweep <= 13; sweep++) sampler.runSweep(sweep)

    const balance = new Map<string, number>()
    const add = (key: string, count: number) => balance.set(key, (balance.get(key) ?? 0) + count)
    pairs.forEach((sides, pair) =>
      sides.forEach((words, side) => words.forEach((word) => [add(`w ${side} ${word}`, -1), add(`d ${pair}`, -1)]))
    )
    for (const [key, count] of readCounts(sampler)) {
      add(key.replace(/ \d+$/, ''), count)
      add(`topic ${key.split(' ').at(-1)}`, key.startsWith('w') ? count : -count)
    }
    expect([...balance].filter(([, count]) => count !== 0)).toEqual([])
    expect(Number.isFinite(sampler.computeLogLikelihood())).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

describe('the same seed gives bit-identical results', () => {
  const pairs = createRandomPairs(3, 80, 120)
  const priors = { topics: 40, alpha: 0.1, beta: 0.01 }
  const runTraining = async ({ seed = 0, threads = 1, directory = createScratchDirectory()(), stopAt = -1 }) => {
    const sweeps: number[] = []
    const progress = ({ done }: { done: number }) => {
      if (done === stopAt) throw new Error('stopped')
      sweeps.push(done)
    }
    const options = { sweeps: 25, seed, directory, secondsBetweenCheckpoints: stopAt < 0 ? Infinity : 0, progress }
    const [sampler, { trace }] = await trainSampler(() => createSampler(pairs, priors, threads), options)
    return { result: [formatStateKey(readCounts(sampler)), trace], firstSweep: sweeps[0] }
  }

  test('on one thread and on two, and another seed does not', async () => {
    const { result } = await runTraining({})
    expect((await runTraining({ threads: 2 })).result).toEqual(result)
    expect((await runTraining({ seed: 1 })).result).not.toEqual(result)
  })

  test('when resumed from a checkpoint, and when the checkpoint is corrupt', async () => {
    const { result } = await runTraining({})
    const resolvePath = createScratchDirectory()
    await expect(runTraining({ directory: resolvePath(), stopAt: 15 })).rejects.toThrow('stopped')
    expect(await runTraining({ directory: resolvePath(), threads: 2 })).toEqual({ result, firstSweep: 14 })

    const bytes = readFileSync(resolvePath('checkpoint'))
    bytes[500] ^= 1
    writeFileSync(resolvePath('checkpoint'), bytes)
    expect(await runTraining({ directory: resolvePath() })).toEqual({ result, firstSweep: 1 })
  })
})

test('logGamma has the known values', () => {
  expect(logGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 9)
  expect(logGamma(11)).toBeCloseTo(Math.log(3_628_800), 9)
  expect(logGamma(1e-12)).toBeCloseTo(-Math.log(1e-12), 9)
})
