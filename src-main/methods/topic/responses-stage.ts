import { SIDES, SOURCE } from '../../core/sides'
import { defineStage } from '../../core/stage'
import { readWords } from '../../vocabulary/read-vocabulary'
import { WORDS_INPUT } from '../score-rows'
import { wordVectorsTable } from '../tables'
import { modelStage } from './lda/model-stage'
import { topicCountsTable } from './lda/tables'
import { createResponseSpace, selectTopComponents } from './response-space'
import { responseSettings } from './settings'
import { loadTileKernel, MAX_THREADS } from './tile-kernel'
import { estimateModelMemory, readTopicModel } from './topic-model'

const STORED_RESPONSE_COUNT = 20

/**
 * Each word's top responses, for display. They are stored by language, in the spaces `source-responses` and
 * `target-responses`; a dimension is the id of the responding word.
 */
export const responsesStage = defineStage({
  name: 'responses',
  version: 1,
  title: 'Finding responses',
  settings: responseSettings,
  inputs: [WORDS_INPUT, { stage: modelStage, tables: [topicCountsTable] }],
  outputs: [wordVectorsTable],
  threads: MAX_THREADS,
  memory: estimateModelMemory,

  async run(task) {
    const kernel = await loadTileKernel(task.threads)
    const model = await readTopicModel(task, await readWords(task), kernel)
    const responses = createResponseSpace(kernel, model, SIDES, task.settings)
    const sourceCount = model[SOURCE].wordCount
    for (const side of SIDES) {
      task.progress({ done: side, total: SIDES.length })
      const top = selectTopComponents(kernel, responses, side, model[side].wordCount, STORED_RESPONSE_COUNT)
      const rows = { space: [] as string[], word: [] as number[], dimension: [] as number[], value: [] as number[] }
      for (let word = 0; word < top.rowCount; word++) {
        top.forEachInRow(word, (response, value) => {
          rows.space.push(response < sourceCount ? 'source-responses' : 'target-responses')
          rows.word.push(word)
          rows.dimension.push(response < sourceCount ? response : response - sourceCount)
          rows.value.push(value)
        })
      }
      await task.write(wordVectorsTable, { ...rows, side: new Uint8Array(rows.word.length).fill(side) })
    }
    return {}
  }
})
