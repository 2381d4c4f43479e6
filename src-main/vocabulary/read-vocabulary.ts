import { type BySide, mapSides, type Side, SOURCE, TARGET } from '../core/sides'
import type { Task } from '../core/stage'
import { wordsTable } from './tables'

type Reader = Pick<Task, 'read'>

/** One side's entries, indexed by id. */
export interface Words {
  readonly word: readonly string[]
  readonly frequency: Int32Array
}

export async function readWords(task: Reader): Promise<BySide<Words>> {
  const readSide = (side: Side): Promise<Words> =>
    task.read(wordsTable, { columns: ['word', 'frequency'], where: `side = ${side}` })
  return [await readSide(SOURCE), await readSide(TARGET)]
}

export function buildWordIndexes(words: BySide<Pick<Words, 'word'>>): BySide<Map<string, number>> {
  return mapSides((side) => new Map(words[side].word.map((word, id) => [word, id])))
}
