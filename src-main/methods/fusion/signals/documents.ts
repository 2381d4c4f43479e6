import { mapSides, SOURCE, TARGET } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import * as csr from '../../../math/csr-operations'
import { computeDotProducts, computeHubness, mapCandidates } from '../candidates'
import type { Segments } from '../segments'
import type { Signal, SignalOutput } from '../signal'

const LENGTH_NORMALISATION_EXPONENT = 0.35
const PROPOSALS_PER_WORD = 20
/** Vectors are pruned to this many entries for the nearest-neighbour search. */
const MAX_SEARCH_ENTRIES = 40

/** Co-occurrence in aligned segments: the cosine of inverted-index vectors. */
export const documents: Signal = {
  title: 'Shared documents',
  description: 'Use which document pairs contain a word',
  regime: 'paired',
  create() {
    let cache: { segments: Segments; output: SignalOutput } | undefined
    return ({ segments }) => {
      if (cache?.segments !== segments) cache = { segments, output: computeOutput(segments) }
      return cache.output
    }
  }
}

function computeOutput({ counts }: Segments): SignalOutput {
  const vectors = mapSides((side) => buildSegmentVectors(counts[side]))
  const incidence = mapSides((side) => csr.binarise(vectors[side]))
  const [sourceFrequencies, targetFrequencies] = incidence.map(csr.sumRows)
  const sizes = csr.sumRows(csr.binarise(counts[TARGET]))
  const totalSize = counts[TARGET].columns.length
  // The fraction of the target side that is in each source word's segments.
  const coverage = csr.sumRows(csr.mapEntries(incidence[SOURCE], (_, __, segment) => sizes[segment] / totalSize))
  const [sources, targets] = vectors.map((side) => csr.keepTopKPerRow(side, MAX_SEARCH_ENTRIES))
  return {
    proposals: [csr.findNearestNeighbours(sources, targets, PROPOSALS_PER_WORD)],
    computeFeatures(candidates) {
      const cosine = computeDotProducts(candidates, vectors)
      const observed = computeDotProducts(candidates, incidence)
      const logCosine = csr.mapValues(cosine, (value) => Math.log(1 + 20 * value))
      // Of the number of shared segments, against independence. asinh compresses the tails.
      const zScore = mapCandidates(candidates, (source, target, id) => {
        const count = sourceFrequencies[source]
        const expected = count && count * (1 - Math.exp((-coverage[source] * targetFrequencies[target]) / count))
        return Math.asinh((observed[id] - expected) / Math.sqrt(expected + 0.3))
      })
      return { cosine, logCosine, hubness: computeHubness(candidates, logCosine), zScore }
    }
  }
}

/** Word × segment, with sublinear term frequency and length normalisation. */
function buildSegmentVectors(counts: CsrMatrix): CsrMatrix {
  const weights = csr.mapValues(csr.sumRows(counts), (length) => (length + 20) ** -LENGTH_NORMALISATION_EXPONENT)
  return csr.normaliseRows(csr.transpose(csr.mapEntries(counts, (count, row) => weights[row] * Math.log1p(count))))
}
