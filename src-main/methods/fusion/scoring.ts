import { collectGarbage } from '../../core/collect-garbage'
import { SOURCE } from '../../core/sides'
import type { CsrMatrix } from '../../math/csr-matrix'
import { keepTopKPerRow, mapValues } from '../../math/csr-operations'
import { computeMean } from '../../math/statistics'
import { runBeliefPropagation } from './belief-propagation'
import { type Candidates, gatherEntries, mapCandidates, toCandidateMatrix } from './candidates'
import type { IndexedCorpus } from './corpus'
import type { Regime } from './regimes'
import type { Features } from './signal'
import type { IterationWeights, SignalWeights, Weights } from './weights'

/** Exceeds any sum of signals. */
const SEED_LOG_ODDS = 100
/** The frequencies at which a feature's `rare` and `frequent` weights apply. */
export const RARE_FREQUENCY = 5
const HIGH_FREQUENCY = 500
const FIRST_BACKGROUND_RANK = 4
const LAST_BACKGROUND_RANK = 10

/** Both arrays have one element per candidate. */
export interface RegimeInput {
  readonly shares: Float32Array
  readonly frequencyLevels: Float32Array
}

export interface ScoringInput {
  readonly candidates: Candidates
  readonly regimes: ReadonlyMap<Regime, RegimeInput>
  /** By signal. They are computed lazily, so that only one signal's features are in memory at a time. */
  readonly features: ReadonlyMap<string, () => Features>
}

export interface CandidateScores {
  /** The additive terms of `scores`: one per signal, and `seed`, `baseline` and `rivals`. */
  readonly contributions: ReadonlyMap<string, Float32Array>
  /** Log odds against the source word having no translation. */
  readonly scores: Float32Array
  readonly probabilities: Float32Array
}

/** A log-linear model of the features, followed by belief propagation. */
export function scoreCandidates(input: ScoringInput, weights: IterationWeights, seeds: CsrMatrix): CandidateScores {
  const { candidates, regimes, features } = input
  const contributions = new Map<string, Float32Array>()
  const scores = new Float32Array(candidates.count)
  const addTerm = (name: string, values: Float32Array): void => {
    contributions.set(name, values)
    for (let id = 0; id < scores.length; id++) scores[id] += values[id]
    collectGarbage()
  }
  const sumFeatures = (values: Features, getWeights: (weights: Weights) => SignalWeights | undefined): Float32Array => {
    const sums = new Float32Array(candidates.count)
    for (const [regime, regimeInput] of regimes)
      addFeatures(sums, values, getWeights(weights[regime]) ?? {}, regimeInput)
    return sums
  }
  for (const [name, getFeatures] of features)
    addTerm(
      name,
      sumFeatures(getFeatures(), ({ signals }) => signals[name])
    )
  const baselineFeatures = { bias: mapValues(scores, () => 1), noise: computeBackgroundScores(candidates, scores) }
  const getBaselineWeights = ({ bias, background }: Weights): SignalWeights => ({
    bias,
    noise: [-background, -background]
  })
  const seedScores = mapValues(gatherEntries(candidates, seeds), (seed) => seed * SEED_LOG_ODDS)
  addTerm('baseline', sumFeatures(baselineFeatures, getBaselineWeights))
  addTerm('seed', seedScores)
  let competition = 0
  for (const [regime, { shares }] of regimes) competition += weights[regime].competition * computeMean(shares)
  const { penalties, probabilities } = runBeliefPropagation(candidates, scores, competition)
  addTerm('rivals', penalties)
  return { contributions, scores, probabilities }
}

/** The mean log frequency of each candidate's two words, scaled to [0, 1]. It interpolates each pair of weights. */
export function computeFrequencyLevels(corpus: IndexedCorpus, candidates: Candidates): Float32Array {
  const logRange = Math.log(HIGH_FREQUENCY / RARE_FREQUENCY)
  const [sourceLevels, targetLevels] = corpus.map(({ frequency }) =>
    mapValues(frequency, (count) => Math.min(1, Math.max(0, Math.log(count / RARE_FREQUENCY) / logRange)))
  )
  return mapCandidates(candidates, (source, target) => (sourceLevels[source] + targetLevels[target]) / 2)
}

function addFeatures(sums: Float32Array, features: Features, weights: SignalWeights, regime: RegimeInput): void {
  const { shares, frequencyLevels: levels } = regime
  for (const [name, [rare, frequent]] of Object.entries(weights)) {
    const values = features[name]
    for (let id = 0; id < sums.length; id++)
      sums[id] += shares[id] * values[id] * (rare + (frequent - rare) * levels[id])
  }
}

/** For each candidate, its source word's mean score at the background ranks, which estimates a false match's score. */
export function computeBackgroundScores(candidates: Candidates, scores: Float32Array): Float32Array {
  const { offsets, values } = keepTopKPerRow(toCandidateMatrix(candidates, scores), LAST_BACKGROUND_RANK)
  const means = new Float32Array(candidates.count)
  for (let source = 0; source + 1 < offsets.length; source++) {
    const ascending = values.subarray(offsets[source], offsets[source + 1]).sort()
    const mean = computeMean(ascending.subarray(0, Math.max(1, ascending.length + 1 - FIRST_BACKGROUND_RANK)))
    means.fill(mean, candidates.offsets[SOURCE][source], candidates.offsets[SOURCE][source + 1])
  }
  return means
}
