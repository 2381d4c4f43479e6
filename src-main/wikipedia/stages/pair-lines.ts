import { closeSync, openSync, readSync } from 'node:fs'
import { open } from 'node:fs/promises'
import path from 'node:path'
import { readColumns } from '../../core/duckdb-columns'
import { InputError } from '../../core/errors'
import type { MiningPlan } from '../plan'
import { getPartDirectory, type MiningTask } from './mining-stage'
import { TEXTS_FILE } from './page-file'

export const TITLES_FILE = 'titles.tsv'

const PAIRS_PER_READ = 5000
const MAX_OPEN_FILES = 200
const LOCATION_SCHEMA = {
  source: 'text',
  source_file: 'int',
  source_start: 'double',
  source_bytes: 'int',
  target: 'text',
  target_file: 'int',
  target_start: 'double',
  target_bytes: 'int'
} as const

/** Each task writes one text file. Indices count up from 0 for the scan, and down from -1 for the fetch. */
function getTextFilePath(plan: MiningPlan, fileIndex: number): string {
  const step = fileIndex < 0 ? 'fetch' : 'scan'
  return path.join(getPartDirectory(plan, step, fileIndex < 0 ? ~fileIndex : fileIndex), TEXTS_FILE)
}

/** Yields the pairs of the table `kept` as JSON Lines, and writes their titles to `TITLES_FILE`. */
export async function* generateJsonLines(task: MiningTask, pairCount: number): AsyncGenerator<string> {
  const { plan, directory, database, progress } = task
  const descriptors = new Map<number, number>()
  const closeFiles = (): void => {
    for (const descriptor of descriptors.values()) closeSync(descriptor)
    descriptors.clear()
  }
  const readText = (fileIndex: number, start: number, length: number): string => {
    if (descriptors.size >= MAX_OPEN_FILES && !descriptors.has(fileIndex)) closeFiles()
    const descriptor = descriptors.get(fileIndex) ?? openSync(getTextFilePath(plan, fileIndex), 'r')
    descriptors.set(fileIndex, descriptor)
    const bytes = Buffer.allocUnsafe(length)
    if (readSync(descriptor, bytes, 0, length, start) < length) {
      throw new InputError(`${plan.folder}: the work kept here is damaged. Remove this folder and mine again.`)
    }
    return bytes.toString()
  }
  const titles = await open(path.join(directory, TITLES_FILE), 'w')
  try {
    for (let offset = 0; offset < pairCount; offset += PAIRS_PER_READ) {
      const relation = `kept WHERE rowid >= ${offset} AND rowid < ${offset + PAIRS_PER_READ}`
      const rows = await readColumns(database, relation, LOCATION_SCHEMA)
      await titles.writeFile(rows.source.map((title, row) => `${title}\t${rows.target[row]}\n`).join(''))
      let lines = ''
      for (const [row, id] of rows.source.entries()) {
        const [source, target] = (['source', 'target'] as const).map((side) => ({
          title: rows[side][row],
          text: readText(rows[`${side}_file`][row], rows[`${side}_start`][row], rows[`${side}_bytes`][row])
        }))
        lines += `${JSON.stringify({ id, source, target })}\n`
        if (lines.length < 1 << 19 && row + 1 < rows.source.length) continue
        yield lines
        lines = ''
        progress(offset + row + 1, pairCount)
      }
    }
  } finally {
    closeFiles()
    await titles.close()
  }
}
