import type { CsrMatrix } from '../../math/csr-matrix'
import { keepTopKPerRow, mapEntries, transpose } from '../../math/csr-operations'
import type { IndexedCorpus } from './corpus'
import { buildSegments, type Segments } from './segments'

const MIN_LEXICON_PROBABILITY = 0.1

/** Lexicon and alignment estimates passed to the next iteration. */
export interface BootstrapState {
  /** Source × target: the translation probabilities of at least MIN_LEXICON_PROBABILITY. */
  readonly lexicon: CsrMatrix
  /** A one-to-one subset of `lexicon`: each source's best target, and then each target's best source among those. */
  readonly matching: CsrMatrix
  /** For each source token, the expected position of its translation in the target text. */
  readonly alignment: Int32Array
  readonly segments: Segments
}

export function buildBootstrapState(
  corpus: IndexedCorpus,
  probabilities: CsrMatrix,
  alignment: Int32Array,
  previous?: BootstrapState
): BootstrapState {
  const lexicon = mapEntries(probabilities, (probability) => (probability >= MIN_LEXICON_PROBABILITY ? probability : 0))
  const matching = transpose(keepTopKPerRow(transpose(keepTopKPerRow(lexicon, 1)), 1))
  return { lexicon, matching, alignment, segments: buildSegments(corpus, alignment, previous?.segments) }
}

export function countExpectedMatches({ matching }: BootstrapState): number {
  return matching.values.reduce((sum, probability) => sum + probability, 0)
}
