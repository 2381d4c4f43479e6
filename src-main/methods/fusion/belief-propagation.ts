import { SOURCE, TARGET } from '../../core/sides'
import { mapValues } from '../../math/csr-operations'
import type { Candidates } from './candidates'

const ITERATIONS = 4
/** Log odds are clipped, so that subtracting one term from a sum of odds stays accurate. */
const MAX_LOG_ODDS = 30

interface Marginals {
  /** The log of each candidate's message from its target: the penalty for competing source words, at most 0. */
  readonly penalties: Float32Array
  /** P(target | source). A source word's sum is under 1 by its probability of having no translation. */
  readonly probabilities: Float32Array
}

/**
 * Loopy sum-product belief propagation for bipartite matching. `logOdds` are relative to leaving the source unmatched.
 * Target messages are raised to `exponent`: 1 enforces one source per target, and less allows synonyms.
 */
export function runBeliefPropagation(candidates: Candidates, logOdds: Float32Array, exponent: number): Marginals {
  const offsets = candidates.offsets[SOURCE]
  const targets = candidates.word[TARGET]
  const odds = mapValues(logOdds, (value) => Math.exp(Math.max(-MAX_LOG_ODDS, Math.min(value, MAX_LOG_ODDS))))
  const targetMessages = new Float64Array(candidates.count).fill(1)
  const sourceMessages = new Float64Array(candidates.count)
  const incomingSums = new Float64Array(candidates.offsets[TARGET].length - 1)
  const probabilities = new Float32Array(candidates.count)
  for (let iteration = 0; ; iteration++) {
    incomingSums.fill(0)
    for (let source = 0; source + 1 < offsets.length; source++) {
      let total = 0
      for (let id = offsets[source]; id < offsets[source + 1]; id++) total += odds[id] * targetMessages[id]
      for (let id = offsets[source]; id < offsets[source + 1]; id++) {
        probabilities[id] = (odds[id] * targetMessages[id]) / (1 + total)
        incomingSums[targets[id]] += sourceMessages[id] = odds[id] / (1 + (total - odds[id] * targetMessages[id]))
      }
    }
    if (iteration === ITERATIONS || exponent === 0) break
    for (let id = 0; id < candidates.count; id++) {
      targetMessages[id] = Math.exp(-exponent * Math.log(1 + (incomingSums[targets[id]] - sourceMessages[id])))
    }
  }
  return { penalties: mapValues(targetMessages, Math.log), probabilities }
}
