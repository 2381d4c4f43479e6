import { type BySide, mapSides, type Side, SIDE_NAMES, SIDES } from '../../core/sides'
import type { Task } from '../../core/stage'
import { exclusionsTable } from '../tables'
import { toColumns } from '../to-columns'
import { createOffsetConverter } from '../token-writer'
import { CODE_MASK, type Span } from './code-spans'

/** `unpaired` is a document whose other side is untranslated. */
type ExclusionReason = 'copy' | 'language' | 'unpaired' | 'code'

/** A span that stays in its document but is not annotated. */
export interface Exclusion extends Span {
  readonly reason: ExclusionReason
  readonly language: string
}

type ExclusionCounts = Readonly<Record<ExclusionReason, BySide<number>>>

const LABELS: Readonly<Record<ExclusionReason, readonly [singular: string, plural: string]>> = {
  copy: ['passage copied from the other side', 'passages copied from the other side'],
  language: ['passage in another language', 'passages in another language'],
  unpaired: ['document whose other side is untranslated', 'documents whose other side is untranslated'],
  code: ['piece of code (option, path or placeholder)', 'pieces of code (options, paths and placeholders)']
}
const REASONS = Object.keys(LABELS) as ExclusionReason[]

/** Replaces excluded code by `CODE_MASK` and other exclusions by newlines, preserving offsets. */
export function maskExclusions(text: string, exclusions: readonly Exclusion[]): string {
  let masked = ''
  for (const { start, end, reason } of exclusions) {
    masked += text.slice(masked.length, start) + (reason === 'code' ? CODE_MASK : '\n').repeat(end - start)
  }
  return masked + text.slice(masked.length)
}

export async function writeExclusions(
  task: Pick<Task, 'write'>,
  side: Side,
  documents: readonly { id: number; text: string; exclusions: readonly Exclusion[] }[]
): Promise<void> {
  const rows = documents.flatMap(({ id, text, exclusions }) => {
    if (exclusions.length === 0) return []
    const toCodePoints = createOffsetConverter(text)
    return exclusions.map((exclusion) => {
      const start = toCodePoints(exclusion.start)
      return { ...exclusion, side, document: id, start, length: toCodePoints(exclusion.end) - start }
    })
  })
  await task.write(exclusionsTable, toColumns(exclusionsTable, rows))
}

export async function countExclusions(task: Pick<Task, 'read'>): Promise<ExclusionCounts> {
  const { side, reason } = await task.read(exclusionsTable, { columns: ['side', 'reason'] })
  const countRows = (name: string): BySide<number> =>
    mapSides((rowSide) => reason.filter((value, row) => value === name && side[row] === rowSide).length)
  return Object.fromEntries(REASONS.map((name) => [name, countRows(name)])) as ExclusionCounts
}

/** A sentence for each side that has exclusions. */
export function describeExclusions(counts: ExclusionCounts): string[] {
  return SIDES.flatMap((side) => {
    const items = REASONS.filter((reason) => counts[reason][side] > 0).map((reason) => {
      const count = counts[reason][side]
      return `${count.toLocaleString('en')} ${LABELS[reason][count === 1 ? 0 : 1]}`
    })
    if (items.length === 0) return []
    return `Left out of the statistics on the ${SIDE_NAMES[side]} side: ${items.join(', ')}.`
  })
}
