import { type BySide, mapSides, SOURCE, TARGET } from '../core/sides'
import { CsrBuilder, type CsrMatrix } from '../math/csr-matrix'
import { mapEntries, transpose } from '../math/csr-operations'
import { SparseAccumulator } from '../math/sparse-accumulator'
import type { DocumentTerms } from './term-indexer'

const MAX_TRAINING_PAIRS = 20_000
/** The pairs share this many co-occurrences equally. A longer pair contributes the start of each document. */
const COOCCURRENCE_BUDGET = 4e7
const MIN_COOCCURRENCES = 3
const MIN_DICE = 0.3
/** In nats. It exceeds what chance gives among the pairs of terms of a corpus, so accidental pairs teach almost nothing. */
const MIN_LOG_LIKELIHOOD_RATIO = 14
/** Of the highest Dice coefficient that the target term has with any source term. */
const MIN_RELATIVE_DICE = 0.8

/** The number of rows that hold each column. */
export function countColumns({ columns, columnCount }: CsrMatrix): Int32Array {
  const counts = new Int32Array(columnCount)
  for (let entry = 0; entry < columns.length; entry++) counts[columns[entry]]++
  return counts
}

/** For each side, a binary pair × term matrix. */
function buildOccurrences(terms: BySide<DocumentTerms>, pairs: readonly BySide<number>[]): BySide<CsrMatrix> {
  const builders = mapSides((side) => new CsrBuilder(terms[side].counts.columnCount))
  for (const pair of pairs) {
    const sizes = mapSides(
      (side) => terms[side].counts.offsets[pair[side] + 1] - terms[side].counts.offsets[pair[side]]
    )
    const fraction = Math.min(1, Math.sqrt(COOCCURRENCE_BUDGET / pairs.length / (sizes[SOURCE] * sizes[TARGET])))
    builders.forEach((builder, side) => {
      const { offsets, columns } = terms[side].counts
      const start = offsets[pair[side]]
      for (let entry = start; entry < start + fraction * sizes[side]; entry++) builder.push(columns[entry], 1)
      builder.endRow()
    })
  }
  return mapSides((side) => {
    const matrix = builders[side].build()
    const frequencies = countColumns(matrix)
    return mapEntries(matrix, (_value, _pair, term) => +(frequencies[term] >= MIN_COOCCURRENCES))
  })
}

/** Half of Dunning's G², for terms in `source` and `target` of `total` pairs, and together in `both`. */
function computeLogLikelihoodRatio(both: number, source: number, target: number, total: number): number {
  const sumXLogX = (...counts: number[]): number => counts.reduce((sum, x) => sum + (x > 0 ? x * Math.log(x) : 0), 0)
  const cells = sumXLogX(both, source - both, target - both, total - source - target + both, total)
  return both * total > source * target ? cells - sumXLogX(source, total - source, target, total - target) : 0
}

/** For each source term, the target term that occurs in the same `pairs`, or else the term itself. */
export function learnTermLexicon(terms: BySide<DocumentTerms>, pairs: readonly BySide<number>[]): Int32Array {
  const stride = Math.ceil(pairs.length / MAX_TRAINING_PAIRS)
  const sample = pairs.filter((_, index) => index % stride === 0)
  const occurrences = buildOccurrences(terms, sample)
  const postings = transpose(occurrences[SOURCE])
  const targetFrequencies = countColumns(occurrences[TARGET])
  const termCount = targetFrequencies.length

  const accumulator = new SparseAccumulator(termCount)
  for (let term = 0; term < termCount; term++) {
    const [start, end] = [postings.offsets[term], postings.offsets[term + 1]]
    for (let entry = start; entry < end; entry++) accumulator.addRow(occurrences[TARGET], postings.columns[entry], 1)
    accumulator.endRow(1, (both, target) => {
      const dice = (2 * both) / (end - start + targetFrequencies[target])
      if (both < MIN_COOCCURRENCES || dice < MIN_DICE) return 0
      const ratio = computeLogLikelihoodRatio(both, end - start, targetFrequencies[target], sample.length)
      return ratio >= MIN_LOG_LIKELIHOOD_RATIO ? dice : 0
    })
  }
  const { offsets, columns, values } = accumulator.build()
  const maxDice = new Float32Array(termCount)
  columns.forEach((target, entry) => (maxDice[target] = Math.max(maxDice[target], values[entry])))
  return new Int32Array(termCount).map((_, term) => {
    const entry = offsets[term]
    return entry < offsets[term + 1] && values[entry] >= MIN_RELATIVE_DICE * maxDice[columns[entry]]
      ? columns[entry]
      : term
  })
}
