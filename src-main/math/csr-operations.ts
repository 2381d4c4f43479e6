import { computeGroupOffsets } from '../core/group-by'
import { CsrBuilder, type CsrMatrix, getRowCount } from './csr-matrix'
import { SparseAccumulator } from './sparse-accumulator'

const MAX_POSTINGS_LENGTH = 300

type EntryTransform = (value: number, row: number, column: number) => number

/** Row `r` of the result counts the values in `rows[r]`, which are column indexes. */
export function buildCountMatrix(rows: readonly Int32Array[], columnCount: number): CsrMatrix {
  const counts = new SparseAccumulator(columnCount)
  for (const row of rows) {
    for (let index = 0; index < row.length; index++) counts.add(row[index], 1)
    counts.endRow()
  }
  return counts.build()
}

/** An inverted index: row `key` has a 1 at each index where `keys` holds `key`, in ascending order. */
export function buildPostings(keys: Int32Array, keyCount: number): CsrMatrix {
  const offsets = computeGroupOffsets(keys, keyCount)
  const cursors = offsets.slice()
  const columns = new Int32Array(keys.length)
  for (let index = 0; index < keys.length; index++) columns[cursors[keys[index]]++] = index
  return { columnCount: keys.length, offsets, columns, values: new Float32Array(keys.length).fill(1) }
}

/** Each row of the result is sorted by column. */
export function transpose(matrix: CsrMatrix): CsrMatrix {
  const offsets = computeGroupOffsets(matrix.columns, matrix.columnCount)
  const cursors = offsets.slice()
  const columns = new Int32Array(matrix.columns.length)
  const values = new Float32Array(columns.length)
  for (let row = 0; row < getRowCount(matrix); row++) {
    for (let entry = matrix.offsets[row], end = matrix.offsets[row + 1]; entry < end; entry++) {
      const destination = cursors[matrix.columns[entry]]++
      columns[destination] = row
      values[destination] = matrix.values[entry]
    }
  }
  return { columnCount: getRowCount(matrix), offsets, columns, values }
}

/** Applies `transform` to each entry, and keeps each row's `k` largest positive results. */
export function mapEntries(matrix: CsrMatrix, transform: EntryTransform, k?: number): CsrMatrix {
  const result = new CsrBuilder(matrix.columnCount)
  for (let row = 0; row < getRowCount(matrix); row++) {
    for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
      const value = transform(matrix.values[entry], row, matrix.columns[entry])
      if (value > 0) result.push(matrix.columns[entry], value)
    }
    result.endRow(k)
  }
  return result.build()
}

export function keepTopKPerRow({ offsets, columns, values, columnCount }: CsrMatrix, k: number): CsrMatrix {
  const result = new CsrBuilder(columnCount)
  for (let row = 0; row + 1 < offsets.length; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) result.push(columns[entry], values[entry])
    result.endRow(k)
  }
  return result.build()
}

export function sumRows({ offsets, values }: CsrMatrix): Float64Array {
  const sums = new Float64Array(offsets.length - 1)
  for (let row = 0; row < sums.length; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) sums[row] += values[entry]
  }
  return sums
}

export function sumColumns({ columns, values, columnCount }: CsrMatrix): Float64Array {
  const sums = new Float64Array(columnCount)
  for (let entry = 0; entry < columns.length; entry++) sums[columns[entry]] += values[entry]
  return sums
}

export function multiplyByVector({ offsets, columns, values }: CsrMatrix, vector: ArrayLike<number>): Float64Array {
  return new Float64Array(offsets.length - 1).map((_, row) => {
    let sum = 0
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) sum += values[entry] * vector[columns[entry]]
    return sum
  })
}

/** 1 / the L2 norm of each row, or 0 for a zero row. */
export function computeInverseNorms({ offsets, values }: CsrMatrix): Float64Array {
  return new Float64Array(offsets.length - 1).map((_, row) => {
    let squareSum = 0
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) squareSum += values[entry] * values[entry]
    return squareSum > 0 ? 1 / Math.sqrt(squareSum) : 0
  })
}

/** L2-normalises each row in place, so that a dot product is a cosine. */
export function normaliseRows(matrix: CsrMatrix): CsrMatrix {
  const { offsets, values } = matrix
  computeInverseNorms(matrix).forEach((scale, row) => {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) values[entry] *= scale
  })
  return matrix
}

/** The matrix product, pruned to the `k` largest entries of each row. */
export function multiply(left: CsrMatrix, right: CsrMatrix, k?: number): CsrMatrix {
  const result = new SparseAccumulator(right.columnCount)
  for (let row = 0; row < getRowCount(left); row++) {
    for (let entry = left.offsets[row]; entry < left.offsets[row + 1]; entry++) {
      result.addRow(right, left.columns[entry], left.values[entry])
    }
    result.endRow(k)
  }
  return result.build()
}

/**
 * For each row of `queries`, approximately the `k` rows of `items` with the largest dot product. The inverted index of
 * `items` is pruned to MAX_POSTINGS_LENGTH entries per column, which keeps the time linear in the number of rows.
 */
export function findNearestNeighbours(queries: CsrMatrix, items: CsrMatrix, k: number): CsrMatrix {
  return multiply(queries, keepTopKPerRow(transpose(items), MAX_POSTINGS_LENGTH), k)
}

/** The `blocks` side by side, each times its weight. They have the same rows. */
export function concatenateBlocks(blocks: readonly (readonly [matrix: CsrMatrix, weight: number])[]): CsrMatrix {
  const result = new CsrBuilder(blocks.reduce((sum, [{ columnCount }]) => sum + columnCount, 0))
  for (let row = 0; row < getRowCount(blocks[0][0]); row++) {
    let firstColumn = 0
    for (const [{ offsets, columns, values, columnCount }, weight] of blocks) {
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        result.push(firstColumn + columns[entry], weight * values[entry])
      firstColumn += columnCount
    }
    result.endRow()
  }
  return result.build()
}

export function binarise(matrix: CsrMatrix): CsrMatrix {
  return { ...matrix, values: new Float32Array(matrix.values.length).fill(1) }
}

/** Several times faster than TypedArray.prototype.map. */
export function mapValues(input: ArrayLike<number>, transform: (value: number, index: number) => number): Float32Array {
  const result = new Float32Array(input.length)
  for (let index = 0; index < result.length; index++) result[index] = transform(input[index], index)
  return result
}
