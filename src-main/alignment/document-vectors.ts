import { type BySide, mapSides, SOURCE, TARGET } from '../core/sides'
import { type CsrMatrix, getRowCount } from '../math/csr-matrix'
import { normaliseRows } from '../math/csr-operations'
import { countColumns } from './term-lexicon'

/** An empty matrix with room for the entries of `matrix`. */
export function allocateLike({ offsets, columns, columnCount }: CsrMatrix): CsrMatrix {
  const size = columns.length
  return {
    columnCount,
    offsets: new Int32Array(offsets.length),
    columns: new Int32Array(size),
    values: new Float32Array(size)
  }
}

function trimEntries(matrix: CsrMatrix, size: number): CsrMatrix {
  return { ...matrix, columns: matrix.columns.subarray(0, size), values: matrix.values.subarray(0, size) }
}

/** Replaces each term by its translation in `lexicon`, and sums equal terms. The result is stored in `buffer`. */
export function translateCounts(
  { offsets, columns, values }: CsrMatrix,
  lexicon: Int32Array,
  buffer: CsrMatrix
): CsrMatrix {
  const lastEntries = new Int32Array(lexicon.length).fill(-1)
  let size = 0
  for (let row = 0; row + 1 < offsets.length; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const term = lexicon[columns[entry]]
      if (lastEntries[term] >= buffer.offsets[row]) buffer.values[lastEntries[term]] += values[entry]
      else {
        lastEntries[term] = size
        buffer.columns[size] = term
        buffer.values[size++] = values[entry]
      }
    }
    buffer.offsets[row + 1] = size
  }
  return trimEntries(buffer, size)
}

/** The IDF on the side where a term is commoner, reduced if the sides differ, as they do for a false cognate. */
export function computeTermWeights(counts: BySide<CsrMatrix>): Float32Array {
  const frequencies = mapSides((side) => countColumns(counts[side]))
  const [sourceCount, targetCount] = mapSides((side) => getRowCount(counts[side]) + 0.5)
  return new Float32Array(counts[SOURCE].columnCount).map((_, term) => {
    const sourceRate = frequencies[SOURCE][term] / sourceCount
    const targetRate = frequencies[TARGET][term] / targetCount
    if (sourceRate === 0 || targetRate === 0) return 0
    const maxRate = Math.max(sourceRate, targetRate)
    return -Math.log(maxRate) * Math.sqrt(Math.min(sourceRate, targetRate) / maxRate)
  })
}

/** Unit rows of log counts times `weights`, without the terms of weight 0. `buffer` may be the storage of `counts`. */
export function weightCounts(
  { offsets, columns, values }: CsrMatrix,
  weights: Float32Array,
  buffer: CsrMatrix
): CsrMatrix {
  let size = 0
  for (let row = 0, entry = 0; row + 1 < offsets.length; row++) {
    for (const end = offsets[row + 1]; entry < end; entry++) {
      const weight = weights[columns[entry]]
      if (weight === 0) continue
      buffer.columns[size] = columns[entry]
      buffer.values[size++] = values[entry] > 1 ? weight * (1 + Math.log(values[entry])) : weight
    }
    buffer.offsets[row + 1] = size
  }
  return normaliseRows(trimEntries(buffer, size))
}
