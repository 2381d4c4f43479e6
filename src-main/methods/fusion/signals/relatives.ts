import { mapSides } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import * as csr from '../../../math/csr-operations'
import { computeDotProducts, gatherEntries } from '../candidates'
import { buildStemVectors } from '../ngram-vectors'
import type { Signal } from '../signal'

const MAX_NEIGHBOURS = 10
const PROPOSALS_PER_WORD = 4

/** Propagates the lexicon to morphologically related words, which share a stem, a compound part or an ideograph. */
export const relatives: Signal = {
  title: 'Related words',
  description: 'Use the translations of words with the same root or parts',
  requiresLexicon: true,
  create(corpus) {
    const [sourceGraph, targetGraph] = mapSides((side) => buildSimilarityGraph(corpus[side].word))
    const reverseTargetGraph = csr.transpose(targetGraph)
    return ({ lexicon }) => {
      const propagated = csr.multiply(sourceGraph, lexicon)
      return {
        proposals: [
          csr.keepTopKPerRow(propagated, PROPOSALS_PER_WORD),
          csr.multiply(propagated, reverseTargetGraph, PROPOSALS_PER_WORD)
        ],
        computeFeatures: (candidates) => ({
          // A neighbour of the source translates to the target itself, or to a neighbour of the target.
          oneSided: csr.mapValues(gatherEntries(candidates, propagated), Math.sqrt),
          twoSided: csr.mapValues(computeDotProducts(candidates, [propagated, targetGraph]), Math.sqrt)
        })
      }
    }
  }
}

/** The k-nearest-neighbour graph of `words`. */
function buildSimilarityGraph(words: readonly string[]): CsrMatrix {
  const vectors = buildStemVectors(words)
  const neighbours = csr.findNearestNeighbours(vectors, vectors, MAX_NEIGHBOURS)
  return csr.mapEntries(neighbours, (similarity, word, neighbour) => (word === neighbour ? 0 : similarity))
}
