import { defineStage, type Stage } from '../../../src-main/core/stage'
import type { ScoringMethod } from '../../../src-main/methods/method'
import { wordVectorsTable } from '../../../src-main/methods/tables'
import { readWords } from '../../../src-main/vocabulary/read-vocabulary'
import { type DocumentInput, runVocabularyStages } from '../../annotate/support'
import { runStage, type StageOptions } from '../../support/run-stage'

export const PARSED = { languages: ['en', 'en'], annotation: 'parsed' } as const

/** Each side's vectors by word. */
export async function computeVectors(
  stage: Stage,
  pair: [DocumentInput, DocumentInput],
  options: StageOptions = { corpus: PARSED }
) {
  const { annotation, result, words } = await runVocabularyStages([pair], options)
  const rows = await (await runStage(stage, { ...options, inputs: [annotation, result] })).read(wordVectorsTable)
  const vectors = words.map((side) => side.map(() => Array(stage.name.startsWith('context') ? 2 : 4).fill(0)))
  rows.value.forEach((value, row) => (vectors[rows.side[row]][rows.word[row]][rows.dimension[row]] = value))
  return words.map((entries, side) => Object.fromEntries(entries.map(({ word }, id) => [word, vectors[side][id]])))
}

/** Returns a function that computes, for each source word, a method's scores by target word. */
export async function createScorer(pair: [DocumentInput, DocumentInput], stages: Stage[]) {
  const { annotation, result } = await runVocabularyStages([pair], { corpus: PARSED })
  const inputs = [result]
  for (const stage of stages) inputs.push(await runStage(stage, { corpus: PARSED, inputs: [annotation, result] }))
  return async (method: ScoringMethod, settings = {}) => {
    const scoresBySource = new Map<string, Map<string, number>>()
    const run: Stage['run'] = async (task) => {
      const words = await readWords(task)
      const scorer = await method.open(task, words)
      words[0].word.forEach((word, source) => {
        const [{ scores, targets }] = scorer.score(Int32Array.of(source))
        scoresBySource.set(
          word,
          new Map(Array.from(scores, (score, index) => [words[1].word[targets?.[index] ?? index], score]))
        )
      })
      return {}
    }
    const stage = defineStage({
      name: 'score',
      version: 1,
      title: '',
      settings: method.settings,
      inputs: [],
      outputs: [],
      run
    })
    await runStage(stage, { corpus: PARSED, inputs, settings })
    return scoresBySource
  }
}
