import { createLineError } from '../core/errors'
import type { BySide } from '../core/sides'
import { openTable } from './open-table'
import type { ReadOptions } from './table-options'

/** The distinct pairs of file names, ids or titles. */
export async function readPairList(file: string, options: ReadOptions = {}): Promise<BySide<string>[]> {
  const { layout, readBatches } = await openTable(file, 'pair-list', options)
  const columns = [layout.roles.indexOf('source'), layout.roles.indexOf('target')]
  const pairs = new Map<string, BySide<string>>()
  for await (const rows of readBatches()) {
    for (const { cells, line } of rows) {
      const [source, target] = columns.map((column) => cells[column]?.trim().normalize('NFC'))
      if (source && target) pairs.set(`${source}\t${target}`, [source, target])
      else if (pairs.size > 0) throw createLineError(file, line, 'a name has no partner. Give two names a row.')
    }
  }
  return [...pairs.values()]
}
