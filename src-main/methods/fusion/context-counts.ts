import type { CsrMatrix } from '../../math/csr-matrix'
import { mapEntries, sumColumns, sumRows } from '../../math/csr-operations'
import { SparseAccumulator } from '../../math/sparse-accumulator'

const MAX_SAMPLED_OCCURRENCES = 1000
/** Context distribution smoothing, which reduces the bias of PMI towards rare contexts. */
const SMOOTHING_EXPONENT = 0.75

type AddContexts = (position: number, counts: SparseAccumulator) => void

/** Calls `addContexts` on an even sample of the positions of `word`, which are a row of `postings`. */
export function sampleContexts(
  postings: CsrMatrix,
  word: number,
  counts: SparseAccumulator,
  addContexts: AddContexts
): void {
  const stride = Math.ceil((postings.offsets[word + 1] - postings.offsets[word]) / MAX_SAMPLED_OCCURRENCES)
  for (let posting = postings.offsets[word]; posting < postings.offsets[word + 1]; posting += stride) {
    addContexts(postings.columns[posting], counts)
  }
}

/** Word × context, for the first `wordCount` rows of `postings`. */
export function countContexts(
  postings: CsrMatrix,
  wordCount: number,
  columnCount: number,
  addContexts: AddContexts
): CsrMatrix {
  const counts = new SparseAccumulator(columnCount)
  for (let word = 0; word < wordCount; word++) {
    sampleContexts(postings, word, counts, addContexts)
    counts.endRow()
  }
  return counts.build()
}

/** The probability of each context, from its frequency. */
export function smoothDistribution(frequencies: ArrayLike<number>): Float64Array {
  const smoothed = Float64Array.from(frequencies, (count) => count ** SMOOTHING_EXPONENT)
  const total = smoothed.reduce((sum, count) => sum + count, 0)
  return smoothed.map((count) => count / total)
}

/** PMI with add-one smoothing, which discounts the contexts that were seen only once or twice. */
export function computeSmoothedPmi(observed: number, expected: number): number {
  return Math.log((observed + 1) / (expected + 1))
}

export function weightByPmi(counts: CsrMatrix): CsrMatrix {
  const rowSums = sumRows(counts)
  const probabilities = smoothDistribution(sumColumns(counts))
  return mapEntries(counts, (count, row, column) => computeSmoothedPmi(count, rowSums[row] * probabilities[column]))
}
