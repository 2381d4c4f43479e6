import { Kernel } from '../kernels/kernel'
import { type CsrMatrix, getRowCount } from './csr-matrix'
import { createDenseMatrix, type DenseMatrix, transposeDense } from './dense-matrix'

/** A block of this many rows stays in the core's first-level cache. */
const BLOCK_ROWS = 32
/** A kernel's memory never shrinks, so a sparse matrix is copied into it this many rows at a time. */
const SPARSE_BLOCK_ROWS = 256

type DenseKernel = Kernel<Record<'multiply' | 'multiplySparse' | 'multiplyRowPairs', (...layout: number[]) => void>>
/** A half-open range of rows. */
export type RowRange = readonly [start: number, end: number]

let sharedKernel: DenseKernel | undefined

function runKernel<Result>(operation: (kernel: DenseKernel) => Result): Result {
  const kernel = (sharedKernel ??= Kernel.loadSync('dense'))
  return kernel.withTemporaryArrays(() => operation(kernel))
}

/**
 * Visits each row of `left` × `right`ᵀ without holding the whole product. For a block of `left` that starts at a row,
 * `getRange` limits the product to those rows of `right`. `products` is valid only during the visit.
 */
export function forEachProductRow(
  left: DenseMatrix,
  right: DenseMatrix,
  visit: (row: number, products: Float32Array, rangeStart: number) => void,
  getRange: (row: number) => RowRange = () => [0, right.rowCount]
): void {
  const length = left.columnCount
  runKernel((kernel) => {
    const matrix = kernel.copy(Float32Array, right.values)
    const block = kernel.allocate(Float32Array, BLOCK_ROWS * length)
    const output = kernel.allocate(Float32Array, BLOCK_ROWS * right.rowCount)
    for (let first = 0; first < left.rowCount; first += BLOCK_ROWS) {
      const [start, end] = getRange(first)
      const count = end - start
      block.set(left.values.subarray(first * length, (first + BLOCK_ROWS) * length))
      const address = matrix.byteOffset + start * length * matrix.BYTES_PER_ELEMENT
      kernel.exports.multiply(block.byteOffset, BLOCK_ROWS, address, count, length, output.byteOffset)
      for (let row = 0; row < Math.min(BLOCK_ROWS, left.rowCount - first); row++) {
        visit(first + row, output.subarray(row * count, (row + 1) * count), start)
      }
    }
  })
}

/** `left` × `right`ᵀ. */
export function multiplyByTranspose(left: DenseMatrix, right: DenseMatrix): DenseMatrix {
  const result = createDenseMatrix(left.rowCount, right.rowCount)
  forEachProductRow(left, right, (row, products) => result.values.set(products, row * right.rowCount))
  return result
}

/** `left`ᵀ × `right`. */
export function computeCrossProduct(left: DenseMatrix, right: DenseMatrix): DenseMatrix {
  const transposed = transposeDense(left)
  return multiplyByTranspose(transposed, left === right ? transposed : transposeDense(right))
}

export function multiplySparseByDense(left: CsrMatrix, right: DenseMatrix): DenseMatrix {
  const result = createDenseMatrix(getRowCount(left), right.columnCount)
  runKernel((kernel) => {
    const matrix = kernel.copy(Float32Array, right.values)
    for (let first = 0; first < result.rowCount; first += SPARSE_BLOCK_ROWS) {
      const offsets = left.offsets.subarray(first, first + SPARSE_BLOCK_ROWS + 1)
      const [rowCount, start, end] = [offsets.length - 1, offsets[0], offsets[offsets.length - 1]]
      kernel.withTemporaryArrays(() => {
        const output = kernel.allocate(Float32Array, rowCount * right.columnCount).fill(0)
        kernel.exports.multiplySparse(
          kernel.copy(
            Int32Array,
            offsets.map((offset) => offset - start)
          ).byteOffset,
          kernel.copy(Int32Array, left.columns.subarray(start, end)).byteOffset,
          kernel.copy(Float32Array, left.values.subarray(start, end)).byteOffset,
          rowCount,
          matrix.byteOffset,
          right.columnCount,
          output.byteOffset
        )
        result.values.set(output, first * right.columnCount)
      })
    }
  })
  return result
}

/** The dot product of row `leftRows[i]` of `left` and row `rightRows[i]` of `right`, for each `i`. */
export function multiplyRowPairs(
  [left, right]: readonly [DenseMatrix, DenseMatrix],
  [leftRows, rightRows]: readonly [Int32Array, Int32Array]
): Float32Array {
  return runKernel((kernel) => {
    const output = kernel.allocate(Float32Array, leftRows.length)
    kernel.exports.multiplyRowPairs(
      kernel.copy(Float32Array, left.values).byteOffset,
      kernel.copy(Int32Array, leftRows).byteOffset,
      kernel.copy(Float32Array, right.values).byteOffset,
      kernel.copy(Int32Array, rightRows).byteOffset,
      leftRows.length,
      left.columnCount,
      output.byteOffset
    )
    return new Float32Array(output)
  })
}
