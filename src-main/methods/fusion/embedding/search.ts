import { type BySide, SOURCE, TARGET } from '../../../core/sides'
import { CsrBuilder, type CsrMatrix } from '../../../math/csr-matrix'
import { binarise, mapValues, sumRows } from '../../../math/csr-operations'
import { type DenseMatrix, gatherRows } from '../../../math/dense-matrix'
import { forEachProductRow, type RowRange } from '../../../math/dense-products'

/** A source word is compared with this many targets around its own frequency rank, which keeps the time linear. */
const SEARCH_WIDTH = 4000
const DENSITY_SAMPLE_SIZE = 256
const DENSITY_NEIGHBOURS = 3

/** For each row of `vectors`, its mean dot product with its nearest rows in a sample of `others`, as in CSLS. */
export function computeDensities(vectors: DenseMatrix, others: DenseMatrix): Float32Array {
  const sampleSize = Math.min(DENSITY_SAMPLE_SIZE, others.rowCount)
  const sample = new Int32Array(sampleSize).map((_, index) => (index * others.rowCount) / sampleSize)
  const nearest = new CsrBuilder(sampleSize)
  forEachProductRow(vectors, gatherRows(others, sample), (_, products) =>
    nearest.addTopK(products, 0, DENSITY_NEIGHBOURS)
  )
  return mapValues(sumRows(nearest.build()), (sum) => sum / DENSITY_NEIGHBOURS)
}

/** Source × target: each source's `k` best targets by dot product, minus the target's penalty. */
export function searchTargets(vectors: BySide<DenseMatrix>, penalties: Float32Array, k: number): CsrMatrix {
  const [sourceCount, targetCount] = vectors.map(({ rowCount }) => rowCount)
  const getRange = (source: number): RowRange => {
    const centre = Math.round((source * targetCount) / sourceCount)
    const start = Math.max(0, Math.min(centre - SEARCH_WIDTH / 2, targetCount - SEARCH_WIDTH))
    return [start, Math.min(targetCount, start + SEARCH_WIDTH)]
  }
  const result = new CsrBuilder(targetCount)
  const selectTargets = (_: number, scores: Float32Array, start: number): void => {
    for (let index = 0; index < scores.length; index++) scores[index] -= penalties[start + index]
    result.addTopK(scores, start, k)
  }
  forEachProductRow(vectors[SOURCE], vectors[TARGET], selectTargets, getRange)
  return binarise(result.build())
}
