import path from 'node:path'
import { createLineError, InputError } from '../core/errors'
import { splitList, splitWithCommas } from './cells'
import { openTable } from './open-table'
import type { ReadOptions, TableLayout } from './table-options'

/** `skippedCount` counts rows without a source or a target, and `note` says how the file was read. */
type LexiconFile = { pairs: Pair[]; layout: TableLayout; skippedCount: number; rejectedCount: number; note: string }
type Pair = readonly [source: string, target: string]

/** A gold or seed lexicon. */
export async function readLexiconFile(file: string, options: ReadOptions = {}): Promise<LexiconFile> {
  const { layout, readBatches } = await openTable(file, 'lexicon', options)
  const { roles, separator, headerLine } = layout
  const pairs: Pair[] = []
  const skippedLines: number[] = []
  const rejectedLines: number[] = []
  for await (const rows of readBatches()) {
    for (const { cells, line } of rows) {
      const lacksTab = separator === 'space' || (separator === 'tab' && !headerLine && /^[^#].* /.test(cells[0]))
      if (cells.length === 1 && lacksTab)
        throw createLineError(file, line, `"${cells[0]}" is ambiguous. Put a tab between the term and its translation.`)
      const source = cells[roles.indexOf('source')]
      const items = cells.filter((cell, column) => cell !== '' && roles[column] === 'target').flatMap(splitList)
      // A comma may separate translations or belong to one, so both readings are accepted.
      const targets = new Set(items.flatMap((item) => [...splitWithCommas(item, source ?? ''), item]))
      if (/^reject(ed)?$/i.test(cells[roles.indexOf('status')] ?? '')) rejectedLines.push(line)
      else if (!source || targets.size === 0) skippedLines.push(line)
      else for (const target of targets) pairs.push([source, target])
    }
  }
  const omitted =
    formatOmitted(skippedLines, 'without a word or a translation') + formatOmitted(rejectedLines, 'rejected')
  if (pairs.length === 0) throw new InputError(`${file} holds no word with a translation.${omitted}`)
  const dialect = separator === 'xlsx' ? 'XLSX' : `${separator}-separated`
  const header = headerLine ? ` Line ${headerLine} is the header.` : ''
  const note = `${path.basename(file)}: ${pairs.length} entries, ${dialect}.${header}${omitted}`
  return { pairs, layout, skippedCount: skippedLines.length, rejectedCount: rejectedLines.length, note }
}

const formatOmitted = (lines: readonly number[], reason: string): string =>
  lines.length > 0 ? ` Left out ${lines.length} ${reason}, the first on line ${lines[0]}.` : ''
