import { type BySide, mapSides, type Side } from '../core/sides'
import type { Task } from '../core/stage'
import { alignmentsTable, documentsTable } from './tables'

/** For each side, the id of each pair's document. `where` selects pairs. */
export async function readAlignment(task: Pick<Task, 'read'>, where?: string): Promise<BySide<Int32Array>> {
  const rows = await task.read(alignmentsTable, { columns: ['side', 'document'], where })
  return mapSides((side) => rows.document.filter((_, row) => rows.side[row] === side))
}

/** The texts of `documents`, by id. */
export async function readTexts(
  task: Pick<Task, 'read'>,
  side: Side,
  documents: Int32Array
): Promise<Map<number, string>> {
  const where = `side = ${side} AND document IN (SELECT unnest('[${documents.join()}]'::INTEGER[]))`
  const { document, text } = await task.read(documentsTable, { columns: ['document', 'text'], where })
  return new Map(text.map((value, row) => [document[row], value]))
}
