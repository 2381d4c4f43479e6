import { type BySide, mapSides, SOURCE, TARGET } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import { mapEntries, mapValues, sumColumns } from '../../../math/csr-operations'
import {
  concatenateColumns,
  type DenseMatrix,
  normaliseAndCentre,
  scaleRows,
  sliceColumns
} from '../../../math/dense-matrix'
import { multiplyRowPairs } from '../../../math/dense-products'
import { computeHubness, mapCandidates } from '../candidates'
import { mapSpaces } from '../embedding/mapping'
import { computeDensities, searchTargets } from '../embedding/search'
import { buildSyntacticSpace, buildTopicalSpace } from '../embedding/spaces'
import type { Signal } from '../signal'

const PROPOSALS_PER_WORD = 32
/** The leading dimensions of the topical space are also mapped alone, which is more robust for rare words. */
const COARSE_DIMENSIONS = 56
/** A pair of words this frequent has a quarter of the full weight in a mapping, since their vectors are noisy. */
const NOISY_FREQUENCY = 10
/** In the search: the weight of the syntactic space, and the penalties for a hub and for a matched target. */
const [SYNTAX_WEIGHT, DENSITY_PENALTY, MATCH_PENALTY] = [0.5, 0.5, 0.08]

interface Neighbourhoods {
  readonly proposals: CsrMatrix
  readonly densities: BySide<Float32Array>
}

/** Similarity in topical and in syntactic word embeddings, which are mapped between the languages by the lexicon. */
export const embeddings: Signal = {
  title: 'Embeddings',
  description: 'On unpaired text, use word embeddings of topic and of syntax',
  requiresLexicon: true,
  regime: 'unpaired',
  create(corpus) {
    const topical = mapSides((side) => buildTopicalSpace(corpus[side]))
    const syntactic = mapSides((side) => buildSyntacticSpace(corpus[side]))
    const coarse = mapSides((side) => normaliseAndCentre(sliceColumns(topical[side], COARSE_DIMENSIONS)))
    let neighbourhoods: Neighbourhoods
    return ({ matching }, isSearching) => {
      const pairs = mapEntries(matching, (probability, source, target) => {
        const frequency = Math.min(corpus[SOURCE].frequency[source], corpus[TARGET].frequency[target])
        return probability * (frequency / (frequency + NOISY_FREQUENCY)) ** 2
      })
      if (isSearching)
        neighbourhoods = findNeighbourhoods(mapSpaces(coarse, pairs), mapSpaces(syntactic, pairs), matching)
      const { proposals, densities } = neighbourhoods
      return {
        proposals: isSearching ? [proposals] : [],
        computeFeatures(candidates) {
          const [topic, syntax, coarseTopic] = [topical, syntactic, coarse].map((spaces) =>
            multiplyRowPairs(mapSpaces(spaces, pairs), candidates.word)
          )
          return {
            topic,
            syntax,
            coarseTopic,
            topicHubness: computeHubness(candidates, topic),
            syntaxHubness: computeHubness(candidates, syntax),
            sourceDensity: mapCandidates(candidates, (source) => densities[SOURCE][source]),
            targetDensity: mapCandidates(candidates, (_, target) => densities[TARGET][target])
          }
        }
      }
    }
  }
}

/** Searches the two mapped spaces together. */
function findNeighbourhoods(
  topical: BySide<DenseMatrix>,
  syntactic: BySide<DenseMatrix>,
  matching: CsrMatrix
): Neighbourhoods {
  scaleRows(syntactic[SOURCE], () => SYNTAX_WEIGHT)
  const joint = mapSides((side) => concatenateColumns(topical[side], syntactic[side]))
  const densities = mapSides((side) => computeDensities(joint[side], joint[1 - side]))
  const penalties = mapValues(
    sumColumns(matching),
    (probability, target) => DENSITY_PENALTY * densities[TARGET][target] + MATCH_PENALTY * probability
  )
  return { proposals: searchTargets(joint, penalties, PROPOSALS_PER_WORD), densities }
}
