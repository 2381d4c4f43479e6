import { ALIGNMENT_INPUT, readAlignedOccurrences } from '../../alignment/aligned-occurrences'
import { mapSides } from '../../core/sides'
import { buildCountMatrix, transpose } from '../../math/csr-operations'
import { occurrencesTable } from '../../vocabulary/tables'
import { vocabularyStage } from '../../vocabulary/vocabulary-stage'
import { defineMethod } from '../method'
import { createCosineScorer } from './cosine-scorer'

export const invertedIndex = defineMethod({
  name: 'inverted-index',
  title: 'Inverted index',
  summary: "A baseline: the cosine of two words' counts in each document pair.",
  citation: '',
  version: 1,
  requires: ['alignment'],
  settings: {},
  inputs: [{ stage: vocabularyStage, tables: [occurrencesTable] }, ALIGNMENT_INPUT],
  memory: ({ occurrences }) => 28 * (occurrences[0] + occurrences[1]),

  async open(task, words) {
    const occurrences = await readAlignedOccurrences(task)
    const [sources, targets] = mapSides((side) => {
      const { word: tokens, pairStarts } = occurrences[side]
      const documents = Array.from(pairStarts.subarray(1), (end, pair) => tokens.subarray(pairStarts[pair], end))
      return transpose(buildCountMatrix(documents, words[side].word.length))
    })
    return createCosineScorer(sources, targets)
  }
})
