import { type BySide, SIDES, SOURCE, TARGET } from '../../core/sides'
import { type CsrMatrix, getRowCount } from '../../math/csr-matrix'
import { buildPostings, mapValues } from '../../math/csr-operations'
import { SparseAccumulator } from '../../math/sparse-accumulator'

/** The word pairs that are scored. Their ids are in order of source word. */
export interface Candidates {
  readonly count: number
  /** Each candidate's source word and target word. */
  readonly word: BySide<Int32Array>
  /** The candidates of a side's word `w` are `ids[offsets[w]]` up to `ids[offsets[w + 1]]`. */
  readonly offsets: BySide<Int32Array>
  readonly ids: BySide<Int32Array>
}

/** The union of the entries of `matrices`, which are source × target. */
export function mergeCandidates(matrices: readonly CsrMatrix[]): Candidates {
  const union = new SparseAccumulator(matrices[0].columnCount)
  for (let source = 0; source < getRowCount(matrices[0]); source++) {
    for (const matrix of matrices) union.addRow(matrix, source, 1)
    union.endRow()
  }
  const { offsets, columns: targets, columnCount } = union.build()
  const sources = new Int32Array(targets.length)
  for (let source = 0; source + 1 < offsets.length; source++) sources.fill(source, offsets[source], offsets[source + 1])
  const byTarget = buildPostings(targets, columnCount)
  return {
    count: targets.length,
    word: [sources, targets],
    offsets: [offsets, byTarget.offsets],
    ids: [buildPostings(sources, offsets.length - 1).columns, byTarget.columns]
  }
}

/** A source × target matrix of `values`, which has one element per candidate. */
export function toCandidateMatrix({ offsets, word }: Candidates, values: Float32Array): CsrMatrix {
  return { columnCount: offsets[TARGET].length - 1, offsets: offsets[SOURCE], columns: word[TARGET], values }
}

export function mapCandidates(
  { count, word: [sources, targets] }: Candidates,
  computeValue: (source: number, target: number, id: number) => number
): Float32Array {
  const values = new Float32Array(count)
  for (let id = 0; id < count; id++) values[id] = computeValue(sources[id], targets[id], id)
  return values
}

/** For each candidate, the maximum of `similarities` over its target's candidates: a hubness term, as in CSLS. */
export function computeHubness({ word: [, targets], offsets }: Candidates, similarities: Float32Array): Float32Array {
  const maxima = new Float32Array(offsets[TARGET].length)
  for (let id = 0; id < targets.length; id++) maxima[targets[id]] = Math.max(maxima[targets[id]], similarities[id])
  return mapValues(targets, (target) => maxima[target])
}

/** Each candidate's entry in a source × target matrix, or 0. */
export function gatherEntries({ count, word, offsets: [offsets] }: Candidates, matrix: CsrMatrix): Float32Array {
  const entries = new Float32Array(count)
  const dense = new Float32Array(matrix.columnCount)
  for (let source = 0; source < getRowCount(matrix); source++) {
    scatterRow(matrix, source, dense, 1)
    for (let id = offsets[source]; id < offsets[source + 1]; id++) entries[id] = dense[word[TARGET][id]]
    scatterRow(matrix, source, dense, 0)
  }
  return entries
}

/** The dot product of each candidate's two vectors, or 0 where `mask` is 0. It iterates over the sparser of the two. */
export function computeDotProducts(
  candidates: Candidates,
  vectors: BySide<CsrMatrix>,
  mask?: Float32Array
): Float32Array {
  const products = new Float32Array(candidates.count)
  const dense = new Float32Array(vectors[SOURCE].columnCount)
  for (const side of SIDES) {
    const { offsets, columns, values } = vectors[1 - side]
    const partners = candidates.word[1 - side]
    const ids = candidates.ids[side]
    for (let word = 0; word < getRowCount(vectors[side]); word++) {
      // Subtracting `side` leaves vectors of equal length to the source side.
      const maxLength = vectors[side].offsets[word + 1] - vectors[side].offsets[word] - side
      scatterRow(vectors[side], word, dense, 1)
      for (let index = candidates.offsets[side][word]; index < candidates.offsets[side][word + 1]; index++) {
        const partner = partners[ids[index]]
        const end = offsets[partner + 1]
        if (end - offsets[partner] > maxLength || mask?.[ids[index]] === 0) continue
        let sum = 0
        for (let entry = offsets[partner]; entry < end; entry++) sum += dense[columns[entry]] * values[entry]
        products[ids[index]] = sum
      }
      scatterRow(vectors[side], word, dense, 0)
    }
  }
  return products
}

function scatterRow({ offsets, columns, values }: CsrMatrix, row: number, dense: Float32Array, factor: number): void {
  for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) dense[columns[i]] = factor * values[i]
}
