import fc from 'fast-check'
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect, test } from 'vitest'
import { type DenseMatrix, getRow, normaliseAndCentre } from '../../src-main/math/dense-matrix'
import {
  computeCrossProduct,
  forEachProductRow,
  multiplyByTranspose,
  multiplyRowPairs,
  multiplySparseByDense
} from '../../src-main/math/dense-products'
import { computeTruncatedSvd } from '../../src-main/math/truncated-svd'
import { toCsr } from '../methods/fusion/support'
import { createRandom } from '../support/random'

const toMatrix = (rows: number[][]) => ({
  rowCount: rows.length,
  columnCount: rows[0].length,
  values: Float32Array.from(rows.flat())
})
const toRows = (matrix: DenseMatrix) => Array.from({ length: matrix.rowCount }, (_, row) => [...getRow(matrix, row)])
const generateRows = (columnCount: number, minLength = 1, maxLength = 40) =>
  fc.array(fc.array(fc.nat(9), { minLength: columnCount, maxLength: columnCount }), {
    minLength,
    maxLength,
    size: 'max'
  })

test('the kernels equal the plain products, for any numbers of rows', () => {
  const property = fc.property(generateRows(8), generateRows(8), generateRows(12, 8, 8), (left, right, square) => {
    const expected = new Matrix(left).mmul(new Matrix(right).transpose()).to2DArray()
    expect(toRows(multiplyByTranspose(toMatrix(left), toMatrix(right)))).toEqual(expected)
    const lastRows = [left, right].map((rows) => Int32Array.of(0, rows.length - 1))
    expect([...multiplyRowPairs([toMatrix(left), toMatrix(right)], [lastRows[0], lastRows[1]])]).toEqual([
      expected[0][0],
      expected.at(-1)!.at(-1)
    ])
    expect(toRows(multiplySparseByDense(toCsr(left), toMatrix(square)))).toEqual(
      new Matrix(left).mmul(new Matrix(square)).to2DArray()
    )
    expect(toRows(computeCrossProduct(toMatrix(left), toMatrix(left)))).toEqual(
      new Matrix(left).transpose().mmul(new Matrix(left)).to2DArray()
    )
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})

test('a range limits the product to those rows', () => {
  const visits: unknown[] = []
  const right = toMatrix([1, 2, 3, 4].map((value) => [value, 0, 0, 0]))
  forEachProductRow(
    toMatrix([[2, 0, 0, 0]]),
    right,
    (row, products, start) => visits.push([row, [...products], start]),
    () => [1, 3]
  )
  expect(visits).toEqual([[0, [4, 6], 1]])
})

test('the truncated SVD has the inner products of the exact one', () => {
  const random = createRandom(3)
  const factors = Matrix.rand(60, 8, { random }).mmul(Matrix.rand(8, 50, { random }))
  const matrix = factors.add(Matrix.rand(60, 50, { random }).mul(0.01))
  const { leftSingularVectors, diagonal } = new SingularValueDecomposition(matrix)
  const exact = leftSingularVectors.subMatrix(0, 59, 0, 3).mulRowVector(diagonal.slice(0, 4).map(Math.sqrt))
  const actual = new Matrix(toRows(computeTruncatedSvd(toCsr(matrix.to2DArray()), 4, 0.5)))
  const difference = actual.mmul(actual.transpose()).sub(exact.mmul(exact.transpose()))
  expect(difference.abs().max()).toBeLessThan(0.01)
})

test('normaliseAndCentre leaves a zero row out of the mean', () => {
  const rows = toRows(
    normaliseAndCentre(
      toMatrix([
        [3, 0],
        [0, 0],
        [0, 5]
      ])
    )
  )
  expect(rows.flat()).toEqual([1, -1, 0, 0, -1, 1].map((sign) => expect.closeTo(sign * Math.SQRT1_2)))
})
