import { type BySide, mapSides, SOURCE, TARGET } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import * as csr from '../../../math/csr-operations'
import { type Candidates, computeDotProducts, computeHubness, mapCandidates } from '../candidates'
import { buildContextVectors, getWideContextVectors } from '../context-vectors'
import type { Signal } from '../signal'

const NARROW_RADIUS = 2
const PROPOSALS_PER_WORD = 16
/** Vectors are pruned to this many entries for the nearest-neighbour search. */
const MAX_SEARCH_ENTRIES = 40

/** The standard context-vector approach: the cosine of PMI vectors that are translated through the lexicon. */
export const context: Signal = {
  title: 'Neighbours',
  description: "Use the translations of a word's neighbours",
  requiresLexicon: true,
  create(corpus) {
    const vectors = [
      mapSides((side) => getWideContextVectors(corpus[side])),
      mapSides((side) => buildContextVectors(corpus[side], NARROW_RADIUS))
    ]
    let searchCount = 0
    return ({ matching }, isSearching) => ({
      // The windows alternate, since the beam retains good proposals.
      proposals: isSearching ? [searchSharedSpace(vectors[searchCount++ % vectors.length], matching)] : [],
      computeFeatures(candidates) {
        const [wide, narrow] = vectors.map((sides) =>
          computeCentredCosines(candidates, projectToSharedSpace(sides, matching))
        )
        const wideHubness = computeHubness(candidates, wide)
        return { wide, narrow, wideHubness, narrowHubness: computeHubness(candidates, narrow) }
      }
    })
  }
}

function searchSharedSpace(vectors: BySide<CsrMatrix>, matching: CsrMatrix): CsrMatrix {
  const [sources, targets] = projectToSharedSpace(vectors, matching).map((side) =>
    csr.keepTopKPerRow(side, MAX_SEARCH_ENTRIES)
  )
  return csr.findNearestNeighbours(sources, targets, PROPOSALS_PER_WORD)
}

/** Each pair of `matching` is one dimension, weighted by the square root of its probability. */
function projectToSharedSpace(vectors: BySide<CsrMatrix>, matching: CsrMatrix): BySide<CsrMatrix> {
  const weighted = { ...matching, values: csr.mapValues(matching.values, Math.sqrt) }
  const weights = csr.sumColumns(weighted)
  return [
    csr.normaliseRows(csr.multiply(vectors[SOURCE], weighted)),
    csr.normaliseRows(csr.mapEntries(vectors[TARGET], (value, _, column) => value * weights[column]))
  ]
}

/** The cosine after each side's mean vector is subtracted. Expanding the product keeps the vectors sparse. */
function computeCentredCosines(candidates: Candidates, vectors: BySide<CsrMatrix>): Float32Array {
  const means = vectors.map((matrix) => csr.sumColumns(matrix).map((sum) => sum / (matrix.offsets.length - 1)))
  const multiplyMeans = (left: number, right: number): number =>
    means[left].reduce((sum, mean, column) => sum + mean * means[right][column], 0)
  const offsets = mapSides((side) => csr.multiplyByVector(vectors[side], means[1 - side]))
  const norms = mapSides((side) => {
    const squareSum = 1 + multiplyMeans(side, side)
    return csr.multiplyByVector(vectors[side], means[side]).map((dot) => Math.sqrt(Math.max(0.01, squareSum - 2 * dot)))
  })
  const meanProduct = multiplyMeans(SOURCE, TARGET)
  const products = computeDotProducts(candidates, vectors)
  return mapCandidates(candidates, (source, target, id) => {
    const product = products[id] - offsets[SOURCE][source] - offsets[TARGET][target] + meanProduct
    // The cosines of rare words are small, and asinh keeps them apart without overrating those of frequent words.
    return Math.asinh((10 * product) / (norms[SOURCE][source] * norms[TARGET][target]))
  })
}
