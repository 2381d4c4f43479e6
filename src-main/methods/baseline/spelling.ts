import { stripAccents } from '../../core/accents'
import { buildNgramMatrices, extractNgrams } from '../../math/ngrams'
import { defineMethod } from '../method'
import { createCosineScorer } from './cosine-scorer'

export const spelling = defineMethod({
  name: 'spelling',
  title: 'Spelling',
  summary: "A baseline: the cosine of two words' character 2- and 3-grams, accents removed.",
  citation: '',
  version: 1,
  settings: {},
  inputs: [],

  async open(_task, words) {
    const ngrams = words.map(({ word }) => word.map(extractDistinctNgrams))
    const [sources, targets] = buildNgramMatrices(ngrams, () => 1)
    return createCosineScorer(sources, targets)
  }
})

function extractDistinctNgrams(word: string): string[] {
  // The spaces mark the word boundaries.
  const characters = [...` ${stripAccents(word.toLowerCase(), 'latin').normalize('NFC')} `]
  return [...new Set([2, 3].flatMap((n) => extractNgrams(characters, n)))]
}
