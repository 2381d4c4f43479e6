import { type BySide, mapSides, type Side, SOURCE, TARGET } from '../core/sides'
import type { CsrMatrix } from '../math/csr-matrix'
import { keepTopKPerRow, multiply, transpose } from '../math/csr-operations'
import { allocateLike, computeTermWeights, translateCounts, weightCounts } from './document-vectors'
import type { DocumentTerms } from './term-indexer'
import { learnTermLexicon } from './term-lexicon'

export const NEIGHBOUR_COUNT = 8
/** These three prune the inverted index, so that a query takes constant time. */
const QUERY_TERMS = 40
const INDEXED_TERMS = 120
const MAX_POSTINGS = 60

/** TF-IDF vectors of both sides' documents, over the terms that the sides share under a lexicon. */
export class DocumentSpace {
  /** For each document, the cosines of its nearest documents on the other side, unsorted. */
  neighbours!: BySide<CsrMatrix>
  /** The number of pairs that the lexicon was learnt from. */
  trainingCount!: number
  private termWeights!: Float32Array
  /** L2-normalised rows, each in order of first occurrence. */
  private vectors!: BySide<CsrMatrix>
  /** The storage of `vectors`. Allocating it again for each lexicon would double the peak memory. */
  private readonly buffers: BySide<CsrMatrix>
  private readonly denseRow: Float32Array

  constructor(
    readonly terms: BySide<DocumentTerms>,
    trainingPairs: readonly BySide<number>[]
  ) {
    this.buffers = mapSides((side) => allocateLike(terms[side].counts))
    this.denseRow = new Float32Array(terms[SOURCE].counts.columnCount)
    this.train(trainingPairs)
  }

  /** Rebuilds the vectors and the neighbours under the lexicon that `pairs` teach. */
  train(pairs: readonly BySide<number>[]): void {
    const { terms, buffers } = this
    const translated = translateCounts(terms[SOURCE].counts, learnTermLexicon(terms, pairs), buffers[SOURCE])
    const counts = [translated, terms[TARGET].counts] as const
    this.trainingCount = pairs.length
    this.termWeights = computeTermWeights(counts)
    this.vectors = mapSides((side) => weightCounts(counts[side], this.termWeights, buffers[side]))
    this.neighbours = mapSides((side) => this.findNeighbours(side))
  }

  /** The cosine of `document` of `side` with each of `others`, which are documents of the other side. */
  computeCosines(side: Side, document: number, others: ArrayLike<number>): Float32Array {
    const { denseRow } = this
    const own = this.vectors[side]
    const { offsets, columns, values } = this.vectors[1 - side]
    const [start, end] = [own.offsets[document], own.offsets[document + 1]]
    for (let entry = start; entry < end; entry++) denseRow[own.columns[entry]] = own.values[entry]
    const cosines = new Float32Array(others.length)
    for (let index = 0; index < others.length; index++) {
      let sum = 0
      for (let entry = offsets[others[index]], last = offsets[others[index] + 1]; entry < last; entry++)
        sum += denseRow[columns[entry]] * values[entry]
      cosines[index] = sum
    }
    for (let entry = start; entry < end; entry++) denseRow[own.columns[entry]] = 0
    return cosines
  }

  /** The cosines of the neighbours of `pair[side]` other than its partner in `pair`, in descending order. */
  listRivalCosines(side: Side, pair: BySide<number>): Float32Array {
    const { offsets, columns, values } = this.neighbours[side]
    const [start, end] = [offsets[pair[side]], offsets[pair[side] + 1]]
    const rivals = values.subarray(start, end).filter((_, index) => columns[start + index] !== pair[1 - side])
    return rivals.sort().reverse()
  }

  /** The shared terms of `document`, in order of first occurrence. */
  listTerms(side: Side, document: number): Int32Array {
    const { offsets, columns } = this.vectors[side]
    return columns.subarray(offsets[document], offsets[document + 1])
  }

  sumWeights(terms: Int32Array): number {
    let sum = 0
    for (let index = 0; index < terms.length; index++) sum += this.termWeights[terms[index]]
    return sum
  }

  private findNeighbours(side: Side): CsrMatrix {
    const index = keepTopKPerRow(transpose(keepTopKPerRow(this.vectors[1 - side], INDEXED_TERMS)), MAX_POSTINGS)
    const neighbours = multiply(keepTopKPerRow(this.vectors[side], QUERY_TERMS), index, NEIGHBOUR_COUNT)
    const { offsets, columns, values } = neighbours
    for (let document = 0; document + 1 < offsets.length; document++) {
      const others = columns.subarray(offsets[document], offsets[document + 1])
      values.set(this.computeCosines(side, document, others), offsets[document])
    }
    return neighbours
  }
}
