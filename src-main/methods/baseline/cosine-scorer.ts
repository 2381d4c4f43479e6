import type { CsrMatrix } from '../../math/csr-matrix'
import { computeInverseNorms, transpose } from '../../math/csr-operations'
import type { Scorer, ScoreRow } from '../method'

const BLOCK_SIZE = 64

/** The cosine of rows of `sources` and `targets`, through an inverted index of `targets`. */
export function createCosineScorer(sources: CsrMatrix, targets: CsrMatrix): Scorer {
  const postings = transpose(targets)
  const sourceScales = computeInverseNorms(sources)
  const targetScales = computeInverseNorms(targets)
  const sums = new Float64Array(targetScales.length)
  const rows = Array.from({ length: BLOCK_SIZE }, () => new Float32Array(sums.length))

  function scoreWord(word: number, row: number): ScoreRow {
    const { offsets, columns, values } = postings
    sums.fill(0)
    for (let entry = sources.offsets[word]; entry < sources.offsets[word + 1]; entry++) {
      const dimension = sources.columns[entry]
      const weight = sources.values[entry]
      for (let posting = offsets[dimension], end = offsets[dimension + 1]; posting < end; posting++)
        sums[columns[posting]] += weight * values[posting]
    }
    const scores = rows[row]
    const scale = sourceScales[word]
    for (let target = 0; target < sums.length; target++) scores[target] = sums[target] * targetScales[target] * scale
    return { scores }
  }
  return { blockSize: BLOCK_SIZE, score: (words) => Array.from(words, scoreWord) }
}
