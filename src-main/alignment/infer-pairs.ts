import { type BySide, mapSides, SIDES } from '../core/sides'
import type { DocumentSpace } from './document-space'
import { matchDocuments } from './match-documents'
import { computeMatchFeatures, computeMatchRatio, type MatchFeatures } from './match-features'
import { computePosterior, estimatePrior } from './posteriors'

const MAX_ITERATIONS = 10
/** A match teaches the lexicon if its cosine is this many times that of any rival. */
const MIN_TRAINING_MARGIN = 1.1
/** Self-learning stops when the number of training pairs changes by a smaller share. */
const CONVERGENCE_RATE = 0.03
/** In pairs. Among few documents, matches are distinct by chance. */
const RATE_SMOOTHING = 20
const INITIAL_PRIOR = 0.3
const MIN_POSTERIOR = 0.9

export interface Constraints {
  /** Their documents are not matched again, and they teach the lexicon. */
  readonly fixed: readonly BySide<number>[]
  readonly isBroken: (pair: BySide<number>) => boolean
}

export interface InferredPair {
  readonly pair: BySide<number>
  readonly score: number
}

/** The most pairs that the documents outside `fixed` can form. */
function countOpenPairs({ terms }: DocumentSpace, fixed: Constraints['fixed']): number {
  return Math.min(...terms.map(({ lengths }) => lengths.length)) - fixed.length
}

/** Alternates matching the documents and learning a lexicon from the matches, and leaves `space` trained on them. */
export function runSelfLearning(
  space: DocumentSpace,
  { fixed, isBroken }: Constraints
): { pair: BySide<number>; features: MatchFeatures }[] {
  const fixedIds = mapSides((side) => new Set(fixed.map((pair) => pair[side])))
  const isAllowed = (pair: BySide<number>): boolean =>
    SIDES.every((side) => !fixedIds[side].has(pair[side])) && !isBroken(pair)
  for (let iteration = 1; ; iteration++) {
    const matches = matchDocuments(space, isAllowed)
    const distinct = matches.filter(({ cosine, rivalCosine }) => cosine > MIN_TRAINING_MARGIN * rivalCosine)
    const training = [...fixed, ...distinct.map(({ pair }) => pair)]
    const hasConverged = Math.abs(training.length - space.trainingCount) <= CONVERGENCE_RATE * training.length
    if (hasConverged || iteration === MAX_ITERATIONS) {
      const distinctRate = distinct.length / (countOpenPairs(space, fixed) + RATE_SMOOTHING)
      return matches.map((match) => ({ pair: match.pair, features: computeMatchFeatures(space, match, distinctRate) }))
    }
    space.train(training)
  }
}

/** The pairs that the content shows among the documents outside `constraints.fixed`. */
export function inferPairs(space: DocumentSpace, constraints: Constraints): InferredPair[] {
  const maxPairCount = countOpenPairs(space, constraints.fixed)
  if (maxPairCount === 0) return []
  const matches = runSelfLearning(space, constraints)
  const ratios = matches.map(({ features }) => computeMatchRatio(features))
  // A document that has no match counts as one without a partner.
  const prior = estimatePrior(ratios.concat(new Array<number>(maxPairCount - ratios.length).fill(0)), INITIAL_PRIOR)
  return matches
    .map(({ pair }, index) => ({ pair, score: computePosterior(ratios[index], prior) }))
    .filter(({ score }) => score >= MIN_POSTERIOR)
}
