import { once } from 'node:events'
import stringWidth from 'string-width'
import type { Figures } from '../api/runs'
import { formatProportion } from '../presentation/numbers'

const MAX_LISTED_WORDS = 10
const MAX_COLUMN_WIDTH = 60

export async function print(...chunks: string[]): Promise<void> {
  for (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain')
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value)}\n`)
}

/** Control characters in users' text could inject terminal escape sequences. */
function escapeControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/\p{Cc}/u, '?')
  )
}

export function formatTextTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = header.map((title, column) => {
    const cells = [title, ...rows.map((row) => row[column])].map(escapeControlCharacters)
    const widths = cells.map(measureWidth)
    const columnWidth = widths.reduce((max, width) => Math.max(max, Math.min(width, MAX_COLUMN_WIDTH)), 0)
    const padded = cells.map((cell, row) => cell + ' '.repeat(Math.max(0, columnWidth - widths[row])))
    return padded.toSpliced(1, 0, '─'.repeat(columnWidth))
  })
  const lines = columns[0].map((_, row) => columns.map((cells) => cells[row]).join('  '))
  return lines.map((line) => `${line.trimEnd()}\n`).join('')
}

/** `stringWidth` segments graphemes, which is slow and is unnecessary for Latin, Greek and Cyrillic letters. */
function measureWidth(text: string): number {
  return /^[ -\u02ff\u0370-\u0482]*$/.test(text) ? text.length : stringWidth(text)
}

export function printRows(rows: readonly object[], { json }: { readonly json?: boolean }): Promise<void> {
  if (json) return printJson(rows)
  const cells = rows.map((row) => Object.values(row).map((value) => String(value ?? '')))
  return print(rows.length === 0 ? 'None.\n' : formatTextTable(Object.keys(rows[0]), cells))
}

export function describeFigures(figures: Figures): string {
  const { goldWords, coveredWords, missingWords, mrrCut } = figures
  const omittedCount = missingWords.length - MAX_LISTED_WORDS
  const suffix = omittedCount > 0 ? ` and ${omittedCount} more (--json lists all)` : ''
  const formatAccuracy = (k: number, share: number | null): string =>
    mrrCut && mrrCut < k ? `– (the longest list has ${mrrCut})` : formatProportion(share)
  const lines = [
    ['Coverage', `${coveredWords}/${goldWords} gold words`],
    ['Acc@1', `${formatProportion(figures.acc1)} of covered words, ${formatProportion(figures.acc1All)} of all`],
    ['Acc@5', formatAccuracy(5, figures.acc5)],
    ['Acc@10', formatAccuracy(10, figures.acc10)],
    [mrrCut ? `MRR@${mrrCut}` : 'MRR', formatProportion(figures.mrr)],
    ['Missing', missingWords.slice(0, MAX_LISTED_WORDS).join(', ') + suffix],
    ['Signature', figures.signature]
  ]
  return lines.map(([name, value]) => (value ? `${name.padEnd(10)} ${escapeControlCharacters(value)}\n` : '')).join('')
}
