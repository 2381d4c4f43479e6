import { type BySide, SOURCE, TARGET } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import { computeRowNorms, type DenseMatrix, scaleRows, transposeDense } from '../../../math/dense-matrix'
import { computeCrossProduct, multiplyByTranspose, multiplySparseByDense } from '../../../math/dense-products'

/**
 * Maps the source space into the target space by the cross-covariance M = Σ weight · x zᵀ of the weighted `pairs`, so
 * that a dot product of the results is xᵀMz / √(|Mᵀx| |Mz|). Unlike an orthogonal map, M shrinks the directions on which
 * the languages disagree. Each source word's own pairs are left out of M, since they would confirm themselves.
 */
export function mapSpaces(spaces: BySide<DenseMatrix>, pairs: CsrMatrix): BySide<DenseMatrix> {
  const partners = multiplySparseByDense(pairs, spaces[TARGET])
  const covariance = computeCrossProduct(spaces[SOURCE], partners)
  const sources = multiplyByTranspose(spaces[SOURCE], transposeDense(covariance))
  for (let cell = 0; cell < sources.values.length; cell++) sources.values[cell] -= partners.values[cell]
  const targets = { ...spaces[TARGET], values: spaces[TARGET].values.slice() }
  return [
    scaleByNorms(sources, computeRowNorms(sources)),
    scaleByNorms(targets, computeRowNorms(multiplyByTranspose(targets, covariance)))
  ]
}

function scaleByNorms(matrix: DenseMatrix, norms: Float32Array): DenseMatrix {
  return scaleRows(matrix, (row) => (norms[row] > 1e-4 ? 1 / Math.sqrt(norms[row]) : 0))
}
