import type { CsrMatrix } from '../../math/csr-matrix'
import { buildPostings, sumRows } from '../../math/csr-operations'
import { SparseAccumulator } from '../../math/sparse-accumulator'
import { computeSmoothedPmi, sampleContexts, smoothDistribution } from './context-counts'
import type { IndexedSide } from './corpus'

const MAX_CONTEXTS_PER_WORD = 400
const WIDE_RADIUS = 20
const ADJACENT_WEIGHT = 2

const wideVectors = new WeakMap<IndexedSide, CsrMatrix>()

/**
 * Word × context word, weighted by positive smoothed PMI. A context's weight is inversely proportional to its
 * distance, up to `radius` tokens on each side within the document.
 */
export function buildContextVectors(side: IndexedSide, radius: number): CsrMatrix {
  const { word: tokens, documentStarts } = side.contextText ?? side.text
  const postings = side.contextText ? buildPostings(tokens, side.word.length) : side.postings
  const frequency = sumRows(postings)
  const tokenDocuments = new Int32Array(tokens.length)
  documentStarts.forEach((start, document) => tokenDocuments.fill(document, start, documentStarts[document + 1]))
  const probabilities = smoothDistribution(frequency)
  const vectors = new SparseAccumulator(frequency.length)
  for (let word = 0; word < frequency.length; word++) {
    let total = 0
    sampleContexts(postings, word, vectors, (centre) => {
      const document = tokenDocuments[centre]
      const end = Math.min(centre + radius + 1, documentStarts[document + 1])
      for (let position = Math.max(centre - radius, documentStarts[document]); position < end; position++) {
        // A word in its own context would reinforce its current translation.
        if (tokens[position] === word) continue
        const weight = ADJACENT_WEIGHT / Math.abs(position - centre)
        vectors.add(tokens[position], weight)
        total += weight
      }
    })
    vectors.endRow(MAX_CONTEXTS_PER_WORD, (count, column) => computeSmoothedPmi(count, total * probabilities[column]))
  }
  return vectors.build()
}

/** Two signals use these, so they are built once. */
export function getWideContextVectors(side: IndexedSide): CsrMatrix {
  const vectors = wideVectors.get(side) ?? buildContextVectors(side, WIDE_RADIUS)
  wideVectors.set(side, vectors)
  return vectors
}
