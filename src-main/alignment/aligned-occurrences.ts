import { computeGroupOffsets } from '../core/group-by'
import { type BySide, mapSides, type Side, SIDES } from '../core/sides'
import type { Input, Task } from '../core/stage'
import { occurrencesTable } from '../vocabulary/tables'
import { alignmentStage } from './alignment-stage'
import { isGivenAlignment } from './settings'
import { documentPairsTable } from './tables'

type Reader = Pick<Task, 'read'>

/** The given pairs add nothing to a key, since the vocabulary's key covers the corpus. */
export const ALIGNMENT_INPUT: Input = {
  stage: alignmentStage,
  tables: [documentPairsTable],
  isKeyed: (settings) => !isGivenAlignment(settings)
}

/** One side's text as word ids. Pair `p` is `word[pairStarts[p]]` up to `word[pairStarts[p + 1]]`. */
export interface Occurrences {
  readonly word: Int32Array
  readonly pairStarts: Int32Array
}

export interface OrderedOccurrences extends Occurrences {
  /** The offsets of all documents in `word`. `pairStarts` is a prefix of it. */
  readonly documentStarts: Int32Array
}

/** The documents `paired` in that order, then the others in order of id, up to the last that has an occurrence. */
async function readSide(task: Reader, side: Side, paired: Int32Array): Promise<Omit<OrderedOccurrences, 'pairStarts'>> {
  const rows = await task.read(occurrencesTable, { columns: ['document', 'word'], where: `side = ${side}` })
  const documentCount = 1 + paired.reduce((max, id) => Math.max(max, id), rows.document.at(-1) ?? -1)
  const offsets = computeGroupOffsets(rows.document, documentCount)
  const pairedIds = new Set(paired)
  const unpaired = Array.from({ length: documentCount }, (_, id) => id).filter((id) => !pairedIds.has(id))
  const word = new Int32Array(rows.word.length)
  const documentStarts = new Int32Array(documentCount + 1)
  for (const [index, document] of [...paired, ...unpaired].entries()) {
    word.set(rows.word.subarray(offsets[document], offsets[document + 1]), documentStarts[index])
    documentStarts[index + 1] = documentStarts[index] + offsets[document + 1] - offsets[document]
  }
  return { word, documentStarts }
}

/** The occurrences in all documents, the pairs first. `pairStarts` ends with the last pair that has an occurrence. */
export async function readOrderedOccurrences(task: Reader): Promise<BySide<OrderedOccurrences>> {
  const pairs = await task.read(documentPairsTable, { columns: ['source', 'target'], where: "status <> 'rejected'" })
  const sides: Omit<OrderedOccurrences, 'pairStarts'>[] = []
  for (const side of SIDES) sides.push(await readSide(task, side, [pairs.source, pairs.target][side]))
  const pairCount = Math.max(...sides.map(({ documentStarts: starts }) => starts.indexOf(starts[pairs.source.length])))
  return mapSides((side) => ({ ...sides[side], pairStarts: sides[side].documentStarts.subarray(0, pairCount + 1) }))
}

/** The occurrences in aligned documents, up to the last pair that has any. One side of a pair may be empty. */
export async function readAlignedOccurrences(task: Reader): Promise<BySide<Occurrences>> {
  const sides = await readOrderedOccurrences(task)
  return mapSides((side) => {
    const { word, pairStarts } = sides[side]
    return { word: word.subarray(0, pairStarts.at(-1)), pairStarts }
  })
}
