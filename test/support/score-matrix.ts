import type { Method } from '../../src-main/methods/method'
import { createRankingStage } from '../../src-main/methods/ranking-stage'
import { candidatesTable } from '../../src-main/methods/tables'
import { wordsTable } from '../../src-main/vocabulary/tables'
import { createInputTable, runStage, type StageOptions } from './run-stage'

/** A vocabulary of these words, by side. */
export function createVocabulary(sides: string[][]) {
  const word = sides.flat()
  const ones = word.map(() => 1)
  const side = sides.flatMap((words, index) => words.map(() => index))
  const id = sides.flatMap((words) => [...words.keys()])
  return createInputTable(wordsTable, {
    side,
    id,
    word,
    display: word,
    pos: word.map(() => ''),
    frequency: ones,
    documents: ones
  })
}

/** Every score of a method, as matrix[source][target]. */
export async function scoreMatrix(method: Method, options: StageOptions) {
  const ranked = await runStage(createRankingStage(method), {
    ...options,
    settings: { ...options.settings, top: 100_000 }
  })
  const { source, target, score } = await ranked.read(candidatesTable)
  const matrix: number[][] = []
  source.forEach((word, row) => ((matrix[word] ??= [])[target[row]] = score[row]))
  return matrix
}
