import type { BySide } from '../core/sides'
import type { Input, Stage, Task } from '../core/stage'
import type { Words } from '../vocabulary/read-vocabulary'
import { wordsTable } from '../vocabulary/tables'
import { vocabularyStage } from '../vocabulary/vocabulary-stage'
import type { Method, ScoreRow, ScoringMethod } from './method'

export const WORDS_INPUT: Input = { stage: vocabularyStage, tables: [wordsTable] }

/** The fields that a method's ranking stage and evaluation stage share. */
export function getMethodStageFields(method: Method): Omit<Stage, 'name' | 'version' | 'title' | 'outputs' | 'run'> {
  const fields = { settings: method.settings, inputs: [WORDS_INPUT, ...method.inputs] }
  if ('readLists' in method) return fields
  const { threads, memory, version } = method
  return { ...fields, threads, memory, identify: async ({ argument }) => ({ method: version, argument }) }
}

/** Scores `sources` block by block. The method never receives `task.argument`, which may hold gold. */
export async function* scoreRows(
  method: ScoringMethod,
  task: Task,
  words: BySide<Words>,
  sources: Int32Array
): AsyncGenerator<[blockStart: number, rows: ScoreRow[]]> {
  const { settings, corpus, threads, read } = task
  const scorer = await method.open({ settings, corpus, threads, read }, words)
  for (let start = 0; start < sources.length; start += scorer.blockSize) {
    task.progress({ done: start, total: sources.length })
    yield [start, scorer.score(sources.subarray(start, start + scorer.blockSize))]
  }
}
