import { type BySide, SIDE_NAMES, SIDES } from '../core/sides'
import { type DocumentCounts, formatTally } from './import-log'

const SINGLE_PAIR_NOTE =
  'Each side is a single document. Methods that compare documents need many: split the texts into chapters.'

/** Notes on a corpus that has only one pair, or documents without a partner, the first of which are `unpairedNames`. */
export function describeCounts(
  { pairs, documents }: DocumentCounts,
  unpairedNames: BySide<readonly string[]>
): string[] {
  if (documents.every((count) => count === 1)) return [SINGLE_PAIR_NOTE]
  if (pairs === 0) {
    const [sourceCount, targetCount] = documents.map((count) => count.toLocaleString('en'))
    return [`The files give no pairs. All documents are kept: ${sourceCount} source and ${targetCount} target.`]
  }
  return SIDES.filter((side) => documents[side] > pairs).map((side) => {
    const tally = formatTally({ count: documents[side] - pairs, examples: unpairedNames[side] })
    return `Kept ${SIDE_NAMES[side]} documents with no given partner: ${tally}.`
  })
}
