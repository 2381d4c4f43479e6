import { mapSides, SIDES, SOURCE, TARGET } from '../core/sides'
import { computeMean } from '../math/statistics'
import type { DocumentSpace } from './document-space'
import type { Match } from './match-documents'
import { compareTermOrder } from './term-order'

/** Keeps the logarithms finite for a cosine of 0 or 1. */
const SMOOTHING = 0.03
/** The first terms of a document, which hold its title, are sought among three times as many of the other's. */
const OPENING_LENGTHS = [4, 12]

/** A logistic regression on balanced classes, so its logit is a log likelihood ratio. test/bench/alignment.ts fits it. */
const WEIGHTS = {
  bias: -7.91,
  margin: 0.56,
  distance: 0.34,
  distanceMargin: 0.95,
  orderedShare: 5.07,
  orderedRatio: 0.46,
  opening: 4.33,
  fewRivals: 1.52,
  distinctRate: 7.51
}

export type MatchFeatures = Record<keyof typeof WEIGHTS, number>

/** `distinctRate` is the share of the documents that have a distinct match, which is the same for all of a corpus. */
export function computeMatchFeatures(space: DocumentSpace, match: Match, distinctRate: number): MatchFeatures {
  const { pair, cosine, rivalCosine } = match
  const documentCount = Math.max(...space.terms.map(({ lengths }) => lengths.length))
  // With one document a side, a cosine over the shared terms is always high, and has no rival.
  const cosineWeight = 1 - 1 / documentCount
  const terms = mapSides((side) => space.listTerms(side, pair[side]))
  const { sharedCount, orderedCount } = compareTermOrder(terms[SOURCE], terms[TARGET])
  const openingShares = SIDES.flatMap((side) =>
    OPENING_LENGTHS.map((length) => {
      const [opening, otherOpening] = [terms[side].subarray(0, length), terms[1 - side].subarray(0, 3 * length)]
      return space.sumWeights(opening.filter((term) => otherOpening.includes(term))) / space.sumWeights(opening)
    })
  )
  const distance = Math.log(1 + SMOOTHING - cosine)
  return {
    bias: 1,
    margin: cosineWeight * Math.log((cosine + SMOOTHING) / (rivalCosine + SMOOTHING)) * Math.log1p(sharedCount),
    distance: cosineWeight * distance,
    distanceMargin: cosineWeight * (Math.log(1 + SMOOTHING - rivalCosine) - distance),
    orderedShare: orderedCount / (sharedCount + 3),
    orderedRatio: Math.log((orderedCount + 1) / (2 * Math.sqrt(sharedCount) + 1)),
    opening: computeMean(openingShares),
    fewRivals: 1 / Math.sqrt(documentCount),
    distinctRate
  }
}

/** How much likelier `features` are if the documents correspond than if each is merely the other's nearest. */
export function computeMatchRatio(features: MatchFeatures): number {
  const names = Object.keys(WEIGHTS) as (keyof MatchFeatures)[]
  return Math.exp(names.reduce((logit, name) => logit + WEIGHTS[name] * features[name], 0))
}
