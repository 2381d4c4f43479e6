import { SOURCE, TARGET } from '../../core/sides'
import type { FusionResult } from './bootstrap'
import type { FusionCorpus } from './corpus'
import type { TrustReport } from './trust-report'

const HIGH_CONFIDENCE = 0.9
/**
 * The source side's coverage under which a lexicon is noise, and under which it holds little but cognates. Only
 * confident words count, since self-learning gives moderate confidences even where the sides are unrelated.
 */
const [MIN_TRUSTED_COVERAGE, MIN_GOOD_COVERAGE] = [0.1, 0.3]
const REMEDIES =
  'It would help to add documents that are translations of each other, even a few; to add more text on the same ' +
  'subject to both sides, and remove documents on other subjects; or to give a seed lexicon of common words.'

export function assessTrust(
  { sides }: FusionCorpus,
  { candidates, confidences }: Pick<FusionResult, 'candidates' | 'confidences'>
): TrustReport {
  const isConfident = sides.map(({ word }, side) => {
    const flags = new Uint8Array(word.length)
    candidates.word[side].forEach((id, candidate) => (flags[id] |= +(confidences[candidate] >= HIGH_CONFIDENCE)))
    return flags
  })
  const coverages = sides.map(({ frequency }, side) => {
    const covered = frequency.reduce((sum, count, id) => sum + count * isConfident[side][id], 0)
    return covered && covered / frequency.reduce((sum, count) => sum + count, 0)
  })
  const isTrusted = coverages[SOURCE] >= MIN_TRUSTED_COVERAGE
  const finding = `Confident translations were found for only ${Math.round(100 * coverages[SOURCE])}% of the source text`
  const summary = isTrusted
    ? `${finding}. Rely only on the entries with a high confidence.`
    : `${finding}, which is too little to trust: the two sides have too little in common for their size.`
  return {
    comparability: Math.sqrt(coverages[SOURCE] * coverages[TARGET]),
    confidentWords: isConfident[SOURCE].reduce((sum, flag) => sum + flag, 0),
    isTrusted,
    warnings: coverages[SOURCE] < MIN_GOOD_COVERAGE ? [`${summary} ${REMEDIES}`] : []
  }
}
