import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { type CsrMatrix, getRowCount } from './csr-matrix'
import { transpose } from './csr-operations'
import { createDenseMatrix, type DenseMatrix, getRow, roundUpToLanes } from './dense-matrix'
import { computeCrossProduct, multiplyByTranspose, multiplySparseByDense } from './dense-products'

const OVERSAMPLING = 16
const POWER_ITERATIONS = 2
/** An eigenvalue under this fraction of the largest is rounding noise, and is raised to it. */
const MIN_RELATIVE_EIGENVALUE = 1e-7

/**
 * U × Σ^`exponent` of the rank-`rank` SVD of `matrix`, by subspace iteration. `rank` is a multiple of 4. The right
 * singular vectors are those of the first `fittedRowCount` rows, and every row is projected on them.
 */
export function computeTruncatedSvd(
  matrix: CsrMatrix,
  rank: number,
  exponent: number,
  fittedRowCount: number = Infinity
): DenseMatrix {
  const rowCount = Math.min(fittedRowCount, getRowCount(matrix))
  const fitted = sliceRows(matrix, rowCount)
  const transposed = transpose(fitted)
  const width = roundUpToLanes(Math.min(rank + OVERSAMPLING, rowCount))
  // An orthonormal basis that converges to the leading eigenvectors of `fitted` × `fitted`ᵀ.
  let basis = createSignMatrix(rowCount, width)
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    const product = multiplySparseByDense(fitted, multiplySparseByDense(transposed, basis))
    basis = multiplyByTranspose(product, computeScaledEigenvectors(computeCrossProduct(product, product), width, -0.5))
  }
  const product = multiplySparseByDense(matrix, multiplySparseByDense(transposed, basis))
  const fittedProduct = { ...basis, values: product.values.subarray(0, basis.values.length) }
  // Its eigenvalues are the squared singular values.
  const reduced = computeCrossProduct(basis, fittedProduct)
  return multiplyByTranspose(product, computeScaledEigenvectors(reduced, Math.min(rank, width), exponent / 2 - 1))
}

function sliceRows({ columnCount, offsets, columns, values }: CsrMatrix, rowCount: number): CsrMatrix {
  const end = offsets[rowCount]
  return {
    columnCount,
    offsets: offsets.subarray(0, rowCount + 1),
    columns: columns.subarray(0, end),
    values: values.subarray(0, end)
  }
}

/** Pseudorandom entries of ±1, from a fixed linear congruential sequence. */
function createSignMatrix(rowCount: number, columnCount: number): DenseMatrix {
  const matrix = createDenseMatrix(rowCount, columnCount)
  for (let cell = 0, state = 1; cell < matrix.values.length; cell++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    matrix.values[cell] = state < 0 ? -1 : 1
  }
  return matrix
}

/** The `count` leading eigenvectors of the symmetric `matrix` as rows, each times its eigenvalue to the `exponent`. */
function computeScaledEigenvectors(matrix: DenseMatrix, count: number, exponent: number): DenseMatrix {
  const size = matrix.columnCount
  const gram = Matrix.from1DArray(size, size, matrix.values)
  // Its eigenvalues are in ascending order.
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true })
  const axes = createDenseMatrix(count, size)
  for (let axis = 0; axis < count; axis++) {
    const eigenvalue = Math.max(realEigenvalues[size - 1 - axis], MIN_RELATIVE_EIGENVALUE * realEigenvalues[size - 1])
    const scale = eigenvalue > 0 ? eigenvalue ** exponent : 0
    getRow(axes, axis).set(eigenvectorMatrix.getColumn(size - 1 - axis).map((value) => value * scale))
  }
  return axes
}
