import { mapSides, SOURCE, TARGET } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import { findNearestNeighbours, mapValues } from '../../../math/csr-operations'
import { computeDotProducts, computeHubness, mapCandidates } from '../candidates'
import { CrossFittedEditModel } from '../edit-distance/cross-fitted-model'
import { buildTfIdfVectors, extractSubwords, romaniseWord } from '../ngram-vectors'
import type { Signal } from '../signal'

const PROPOSALS_PER_WORD = 6
const MAX_PREFIX_LENGTH = 6

const extractTrigrams = (characters: readonly string[]): string[] => extractSubwords([' ', ...characters, ' '], 3)

/** Orthographic similarity: the cosine of character trigrams, and a learnt stochastic edit distance. */
export const spelling: Signal = {
  title: 'Spelling',
  description: 'Use similarity of spelling, under an edit distance that is learnt from the corpus',
  create(corpus) {
    const [sources, targets] = mapSides((side) => corpus[side].word.map(romaniseWord))
    const targetTrigrams = targets.map(extractTrigrams)
    const [sourceVectors, targetVectors] = buildTfIdfVectors([sources.map(extractTrigrams), targetTrigrams])
    const neighbours = findNearestNeighbours(sourceVectors, targetVectors, PROPOSALS_PER_WORD)
    const model = new CrossFittedEditModel([sources, targets])
    const searchTransliterations = (): CsrMatrix => {
      const trigrams = sources.map((_, source) => extractTrigrams(model.transliterate(source)))
      const [queries, items] = buildTfIdfVectors([trigrams, targetTrigrams])
      return findNearestNeighbours(queries, items, PROPOSALS_PER_WORD)
    }
    return ({ matching }, isSearching) => {
      if (isSearching) model.train(matching)
      // Where few translations are cognates, similar spelling is more often coincidental.
      const prior = Math.min(1, 0.02 + 5 * (model.cognateRate ?? 1))
      return {
        proposals: isSearching
          ? [neighbours, ...(model.cognateRate === undefined ? [] : [searchTransliterations()])]
          : [],
        computeFeatures(candidates) {
          const logRatios = mapCandidates(candidates, (s, t) => Math.log1p(prior * model.computeLikelihoodRatio(s, t)))
          const editScore = mapValues(logRatios, Math.sqrt)
          const maxScores = computeHubness(candidates, editScore)
          const getLength = (s: number, t: number): number => Math.max(sources[s].length, targets[t].length)
          return {
            trigramCosine: computeDotProducts(candidates, [sourceVectors, targetVectors]),
            editScore,
            editMargin: mapValues(editScore, (score, id) => (score > 1 ? maxScores[id] - score : 0)),
            commonPrefix: mapCandidates(candidates, (s, t) => scoreCommonPrefix(sources[s], targets[t])),
            perCharacter: mapCandidates(candidates, (s, t, id) => logRatios[id] / (1 + getLength(s, t))),
            identical: mapCandidates(candidates, (s, t) => +(corpus[SOURCE].word[s] === corpus[TARGET].word[t]))
          }
        }
      }
    }
  }
}

function scoreCommonPrefix(source: readonly string[], target: readonly string[]): number {
  let length = 0
  while (length < MAX_PREFIX_LENGTH && length < source.length && source[length] === target[length]) length++
  return Math.sqrt(length / MAX_PREFIX_LENGTH)
}
