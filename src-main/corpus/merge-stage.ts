import { mapSides, SIDES } from '../core/sides'
import { defineStage } from '../core/stage'
import { alignmentsTable, documentsTable } from './tables'
import { UniqueNames } from './unique-names'

const DOCUMENTS_PER_READ = 5000

/** Concatenates corpora of the workspace, each of which is one input part, and renumbers their documents and pairs. */
export const mergeStage = defineStage({
  name: 'merge',
  version: 3,
  title: 'Merging corpora',
  settings: {},
  inputs: [{ stage: 'corpus', tables: [documentsTable, alignmentsTable] }],
  outputs: [documentsTable, alignmentsTable],

  async run(task) {
    const idOffsets: [number, number] = [0, 0]
    const characters: [number, number] = [0, 0]
    const offsetIds = ({ document, side }: { document: Int32Array; side: Uint8Array }): Int32Array =>
      document.map((id, row) => id + idOffsets[side[row]])
    const partCount = task.partCount(documentsTable)
    const names = mapSides(() => new UniqueNames())
    let pairs = 0
    for (let part = 0; part < partCount; part++) {
      const alignments = await task.read(alignmentsTable, { part })
      const pair = alignments.pair.map((id) => id + pairs)
      await task.write(alignmentsTable, { ...alignments, pair, document: offsetIds(alignments) })
      pairs += pair.length / SIDES.length

      const counts = [0, 0]
      for (let first = 0; first <= Math.max(...counts); first += DOCUMENTS_PER_READ) {
        const where = `document >= ${first} AND document < ${first + DOCUMENTS_PER_READ}`
        const rows = await task.read(documentsTable, { part, where })
        const name = rows.name.map((value, row) => names[rows.side[row]].claimName(value))
        await task.write(documentsTable, { ...rows, name, document: offsetIds(rows) })
        rows.side.forEach((side, row) => {
          counts[side]++
          characters[side] += rows.text[row].length
        })
      }
      for (const side of SIDES) idOffsets[side] += counts[side]
      task.progress({ done: part + 1, total: partCount })
    }
    return { pairs, documents: idOffsets, characters }
  }
})
