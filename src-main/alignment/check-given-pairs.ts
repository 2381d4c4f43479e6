import { type BySide, mapSides, type Side, SIDES, SOURCE, TARGET } from '../core/sides'
import { computeMean } from '../math/statistics'
import { type DocumentSpace, NEIGHBOUR_COUNT } from './document-space'
import { computePosterior, estimatePrior } from './posteriors'
import type { DocumentTerms } from './term-indexer'
import { compareTermOrder } from './term-order'

/** Also the highest prior, so that strong evidence sets one pair aside however good the others are. */
const GIVEN_PRIOR = 0.9
/** The posterior that keeps a pair rises from `trusted` to `distrusted` as the prior falls from GIVEN_PRIOR. */
const MIN_POSTERIOR = { trusted: 0.3, distrusted: 0.9 }
const DISTRUSTED_PRIOR = 0.5
/**
 * Two sorted collections that are numbered in order pair related documents, which rank high but seldom first. Of the
 * pairs that pass, at most 0.21 were then each other's nearest, and over 0.53 where they corresponded.
 */
const RELATED_PAIRS = { maxPrior: 0.7, maxNearestRate: 1 / 3 }
const RANK_SAMPLE_SIZE = 32
/** With shared terms of this total weight, half of the corresponding pairs are taken to rank at random. */
const HALF_INFORMATION = 8
const MIN_RANDOM_RANK_RATE = 0.003
/** A side with no more documents gives too few rivals for a rank, so the order of terms is tested too. */
const MAX_DOCUMENTS_FOR_ORDER_TEST = 2
const MIN_ORDER_TEST_TERMS = 100
/** Of the count expected by chance. Unrelated texts give 0.8 to 1.3, and comparable ones of this length over 2.5. */
const MIN_ORDERED_RATIO = 1.5

export interface CheckedPair {
  readonly pair: BySide<number>
  readonly score: number
  readonly isKept: boolean
}

/** How many documents are nearer to `pair[side]` than its partner. Beyond the neighbours, a sample estimates it. */
function estimateRank(space: DocumentSpace, side: Side, pair: BySide<number>, cosine: number): number {
  const rivalCount = space.terms[1 - side].lengths.length - 1
  if (cosine === 0) return rivalCount
  // The tolerance makes duplicates of the partner tie with it, whichever side summed the product.
  const isNearer = (rivalCosine: number): boolean => rivalCosine > cosine + 1e-5
  const rank = space.listRivalCosines(side, pair).filter(isNearer).length
  if (rank < NEIGHBOUR_COUNT) return rank
  const sample = Array.from({ length: RANK_SAMPLE_SIZE }, (_, index) =>
    Math.floor(((index + 0.5) * rivalCount) / RANK_SAMPLE_SIZE)
  )
  const nearerCount = space.computeCosines(side, pair[side], sample).filter(isNearer).length
  return Math.max(rank, (rivalCount * nearerCount) / RANK_SAMPLE_SIZE)
}

/** The probability that a true partner has `rank` among `count` documents, relative to the uniform one. */
function computeRankRatio(rank: number, count: number): number {
  const outrankedRate = (0.15 * count) / (count + 50)
  // 0.2 is the sum of the power law over the ranks from 1.
  return count * (rank === 0 ? 1 - outrankedRate : (outrankedRate * (rank + 1) ** -3) / 0.2)
}

/** Whether the terms that occur once in each document are many, and in an order no better than chance. */
function hasRandomOrder(terms: BySide<DocumentTerms>, pair: BySide<number>): boolean {
  const hapaxes = mapSides((side) => {
    const { offsets, columns, values } = terms[side].counts
    const start = offsets[pair[side]]
    return columns.subarray(start, offsets[pair[side] + 1]).filter((_, index) => values[start + index] === 1)
  })
  const { sharedCount, orderedCount } = compareTermOrder(...hapaxes)
  return sharedCount >= MIN_ORDER_TEST_TERMS && orderedCount < MIN_ORDERED_RATIO * 2 * Math.sqrt(sharedCount)
}

/** `ratio` is a likelihood ratio, which tends to 1 as either document has fewer terms that the sides share. */
function computeEvidence(space: DocumentSpace, pair: BySide<number>): { ratio: number; isNearest: boolean } {
  const counts = mapSides((side) => space.terms[side].lengths.length)
  if (Math.max(...counts) <= MAX_DOCUMENTS_FOR_ORDER_TEST && hasRandomOrder(space.terms, pair))
    return { ratio: MIN_RANDOM_RANK_RATE, isNearest: false }
  const [cosine] = space.computeCosines(SOURCE, pair[SOURCE], [pair[TARGET]])
  const ranks = mapSides((side) => estimateRank(space, side, pair, cosine))
  const rankRatio = computeMean(SIDES.map((side) => computeRankRatio(ranks[side], counts[1 - side])))
  const information = Math.min(...SIDES.map((side) => space.sumWeights(space.listTerms(side, pair[side]))))
  const randomRankRate = Math.max(MIN_RANDOM_RANK_RATE, 1 / (1 + (information / HALF_INFORMATION) ** 2))
  return { ratio: randomRankRate + (1 - randomRankRate) * rankRatio, isNearest: ranks.every((rank) => rank === 0) }
}

/** The correlation of the log lengths less three standard errors. Accidental pairs add nothing to a correlation. */
function computeMinPrior(terms: BySide<DocumentTerms>, pairs: readonly BySide<number>[]): number {
  const [sources, targets] = mapSides((side) => {
    const logs = pairs.map((pair) => Math.log1p(terms[side].lengths[pair[side]]))
    const mean = computeMean(logs)
    return logs.map((value) => value - mean)
  })
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * b[index], 0)
  const correlation = dot(sources, targets) / Math.sqrt(dot(sources, sources) * dot(targets, targets)) || 0
  return correlation - 3 / Math.sqrt(pairs.length)
}

/** Scores each given pair by how its documents rank among each other's rivals, and by how the other `pairs` score. */
export function checkGivenPairs(space: DocumentSpace, pairs: readonly BySide<number>[]): CheckedPair[] {
  if (pairs.length === 0) return []
  const evidence = pairs.map((pair) => computeEvidence(space, pair))
  const ratios = evidence.map(({ ratio }) => ratio)
  const prior = Math.min(GIVEN_PRIOR, Math.max(estimatePrior(ratios, GIVEN_PRIOR), computeMinPrior(space.terms, pairs)))
  const distrust = Math.sqrt(Math.min(1, (GIVEN_PRIOR - prior) / (GIVEN_PRIOR - DISTRUSTED_PRIOR)))
  const minPosterior = (1 - distrust) * MIN_POSTERIOR.trusted + distrust * MIN_POSTERIOR.distrusted
  const passed = evidence.filter(({ ratio }) => computePosterior(ratio, prior) >= minPosterior)
  const nearestCount = passed.filter(({ isNearest }) => isNearest).length
  const areOnlyRelated = prior < RELATED_PAIRS.maxPrior && nearestCount < RELATED_PAIRS.maxNearestRate * passed.length
  return pairs.map((pair, index) => {
    const score = computePosterior(ratios[index], areOnlyRelated ? 1 / (pairs.length + 1) : prior)
    return { pair, score, isKept: !areOnlyRelated && score >= minPosterior }
  })
}
