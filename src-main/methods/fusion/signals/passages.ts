import { SOURCE } from '../../../core/sides'
import { mapEntries, mapValues, multiply, sumColumns, sumRows } from '../../../math/csr-operations'
import { alignCorpus } from '../alignment/align'
import { gatherEntries, mapCandidates } from '../candidates'
import type { Signal } from '../signal'

const PROPOSALS_PER_WORD = 12

/** Expected counts of word alignment links in the parallel passages of each document pair. */
export const passages: Signal = {
  title: 'Matching passages',
  description: 'Use word alignments in the parallel passages of a document pair',
  requiresLexicon: true,
  regime: 'paired',
  create(corpus) {
    const { postings } = corpus[SOURCE]
    let previousJumpCounts: Float64Array | undefined
    return (state) => {
      const { links, alignment, jumpCounts } = alignCorpus(corpus, state, previousJumpCounts)
      previousJumpCounts = jumpCounts
      const linkCounts = multiply(postings, links)
      // With square roots, many weak links outweigh a single strong one.
      const dampedCounts = multiply(postings, { ...links, values: mapValues(links.values, Math.sqrt) })
      const sourceSums = mapValues(sumRows(linkCounts), (sum) => sum + 1)
      const targetSums = mapValues(sumColumns(linkCounts), (sum) => sum + 1)
      const [sourceLogs, targetLogs] = [sourceSums, targetSums].map((sums) => mapValues(sums, Math.log))
      return {
        alignment,
        proposals: [
          mapEntries(linkCounts, (count, _, word) => count / Math.sqrt(targetSums[word]), PROPOSALS_PER_WORD)
        ],
        computeFeatures(candidates) {
          const counts = gatherEntries(candidates, linkCounts)
          return {
            linkCount: mapValues(gatherEntries(candidates, dampedCounts), Math.log1p),
            targetGivenSource: mapCandidates(candidates, (word, _, id) => Math.sqrt(counts[id] / sourceSums[word])),
            sourceGivenTarget: mapCandidates(candidates, (_, word, id) => Math.sqrt(counts[id] / targetSums[word])),
            sourceLinkCount: mapCandidates(candidates, (source) => sourceLogs[source]),
            targetLinkCount: mapCandidates(candidates, (_, target) => targetLogs[target])
          }
        }
      }
    }
  }
}
