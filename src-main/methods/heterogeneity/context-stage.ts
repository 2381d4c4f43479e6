import { defineStage } from '../../core/stage'
import { wordVectorsTable } from '../tables'
import { preprocessingSettings } from './preprocessing'
import { readPreprocessedParts, SENTENCE_INPUTS } from './sentences'
import { CONTEXT_SPACE, createFeatureCounters, estimateCountingMemory, writeVectors } from './vectors'

/** Equation 3 of the paper. Dimension 0 is the left neighbour, and 1 the right. */
export const contextStage = defineStage({
  name: 'context-vectors',
  version: 1,
  title: 'Counting neighbours',
  settings: preprocessingSettings,
  inputs: SENTENCE_INPUTS,
  outputs: [wordVectorsTable],
  memory: estimateCountingMemory,

  async run(task) {
    const features = await createFeatureCounters(task, CONTEXT_SPACE)
    for await (const { side, tokens, wordByType, formByType, visitSentences } of readPreprocessedParts(task)) {
      const [left, right] = features[side]
      visitSentences((start, end) => {
        let previous = -1
        for (let row = start; row < end; row++) {
          const type = tokens.type[row]
          if (formByType[type] < 0) continue
          if (previous >= 0) {
            left.add(wordByType[type], formByType[previous])
            right.add(wordByType[previous], formByType[type])
          }
          previous = type
        }
      })
    }
    await writeVectors(task, CONTEXT_SPACE, features)
    return {}
  }
})
