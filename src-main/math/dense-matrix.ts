/** In row-major order. A matrix that is multiplied has a multiple of 4 columns. */
export interface DenseMatrix {
  readonly rowCount: number
  readonly columnCount: number
  readonly values: Float32Array
}

export function createDenseMatrix(rowCount: number, columnCount: number): DenseMatrix {
  return { rowCount, columnCount, values: new Float32Array(rowCount * columnCount) }
}

export function roundUpToLanes(count: number): number {
  return 4 * Math.ceil(count / 4)
}

export function getRow({ values, columnCount }: DenseMatrix, row: number): Float32Array {
  return values.subarray(row * columnCount, (row + 1) * columnCount)
}

export function gatherRows(matrix: DenseMatrix, rows: Int32Array): DenseMatrix {
  const result = createDenseMatrix(rows.length, matrix.columnCount)
  rows.forEach((row, index) => result.values.set(getRow(matrix, row), index * matrix.columnCount))
  return result
}

/** The result is padded with zero columns to a multiple of 4. */
export function transposeDense({ rowCount, columnCount, values }: DenseMatrix): DenseMatrix {
  const result = createDenseMatrix(columnCount, roundUpToLanes(rowCount))
  const { values: cells, columnCount: stride } = result
  for (let row = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++)
      cells[column * stride + row] = values[row * columnCount + column]
  }
  return result
}

/** The first `count` columns, or all if there are fewer. */
export function sliceColumns(matrix: DenseMatrix, count: number): DenseMatrix {
  const result = createDenseMatrix(matrix.rowCount, Math.min(count, matrix.columnCount))
  for (let row = 0; row < matrix.rowCount; row++) getRow(result, row).set(getRow(matrix, row).subarray(0, count))
  return result
}

export function concatenateColumns(left: DenseMatrix, right: DenseMatrix): DenseMatrix {
  const result = createDenseMatrix(left.rowCount, left.columnCount + right.columnCount)
  for (let row = 0; row < left.rowCount; row++) {
    result.values.set(getRow(left, row), row * result.columnCount)
    result.values.set(getRow(right, row), row * result.columnCount + left.columnCount)
  }
  return result
}

export function computeRowNorms({ rowCount, columnCount, values }: DenseMatrix): Float32Array {
  const norms = new Float32Array(rowCount)
  for (let row = 0, cell = 0; row < rowCount; row++) {
    let squareSum = 0
    for (const end = cell + columnCount; cell < end; cell++) squareSum += values[cell] * values[cell]
    norms[row] = Math.sqrt(squareSum)
  }
  return norms
}

/** In place. */
export function scaleRows(matrix: DenseMatrix, getFactor: (row: number) => number): DenseMatrix {
  const { rowCount, columnCount, values } = matrix
  for (let row = 0, cell = 0; row < rowCount; row++) {
    const factor = getFactor(row)
    for (const end = cell + columnCount; cell < end; cell++) values[cell] *= factor
  }
  return matrix
}

function normaliseDenseRows(matrix: DenseMatrix): DenseMatrix {
  const norms = computeRowNorms(matrix)
  return scaleRows(matrix, (row) => (norms[row] > 0 ? 1 / norms[row] : 0))
}

/** In place: L2-normalises the rows, subtracts their mean, and normalises again. A zero row stays zero. */
export function normaliseAndCentre(matrix: DenseMatrix): DenseMatrix {
  const { rowCount, columnCount, values } = normaliseDenseRows(matrix)
  const norms = computeRowNorms(matrix)
  const nonzeroCount = Math.max(1, norms.filter((norm) => norm > 0).length)
  const means = new Float64Array(columnCount)
  for (let cell = 0; cell < values.length; cell++) means[cell % columnCount] += values[cell] / nonzeroCount
  for (let row = 0; row < rowCount; row++) {
    if (norms[row] === 0) continue
    for (let column = 0; column < columnCount; column++) values[row * columnCount + column] -= means[column]
  }
  return normaliseDenseRows(matrix)
}
