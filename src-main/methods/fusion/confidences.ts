import type { CsrMatrix } from '../../math/csr-matrix'
import { gatherEntries, mapCandidates } from './candidates'
import type { IndexedCorpus } from './corpus'
import { RARE_FREQUENCY, type ScoringInput } from './scoring'

/** The weights were fitted on no word under RARE_FREQUENCY, and overrate such words. A hapax loses this fraction. */
const HAPAX_DISCOUNT = 0.35
/** On unpaired text, a false friend or a near synonym can have high odds, so positive log odds lose this fraction. */
const UNPAIRED_DISCOUNT = 0.35

/** `probabilities`, calibrated. A seed pair gets 1, even if its source word has several. */
export function computeConfidences(
  [{ frequency }]: IndexedCorpus,
  { candidates, regimes }: Pick<ScoringInput, 'candidates' | 'regimes'>,
  probabilities: Float32Array,
  seeds: CsrMatrix
): Float32Array {
  const isSeed = gatherEntries(candidates, seeds)
  const unpairedShares = regimes.get('unpaired')?.shares
  return mapCandidates(candidates, (source, _, id) => {
    const exponent = 1 - UNPAIRED_DISCOUNT * (unpairedShares?.[id] ?? 0)
    const probability = probabilities[id]
    const calibrated = probability > 0.5 ? 1 / (1 + (1 / probability - 1) ** exponent) : probability
    const discount = frequency[source] < RARE_FREQUENCY ? HAPAX_DISCOUNT / frequency[source] : 0
    return Math.max(isSeed[id], calibrated * (1 - discount))
  })
}
