import { createLineError } from '../../core/errors'
import { getNonEmptyCells } from '../../io/detect-layout'
import { openTable } from '../../io/open-table'
import { openRows } from '../../io/read-rows'
import type { TableRow } from '../../io/table-options'
import type { Document, DocumentGroup } from '../document'
import {
  convertRowToDocument,
  createNoTextColumnError,
  type DocumentColumns,
  findDocumentColumns
} from './document-fields'
import type { Format } from './format'
import { convertRowToPair } from './table-row'

const MAX_HEADER_ROW = 10
const EXCESS_CELLS = 'this row has more cells than the header. Quote text that holds the separator.'

export const csvFormat: Format = {
  name: 'csv',
  version: 2,
  pathCount: 1,
  extensions: ['csv', 'tsv', 'tab', 'xlsx', 'xlsm'],

  async *read({ path, encodings, languages, columns, header, swapSides }, log): AsyncGenerator<DocumentGroup> {
    const table = await openTable(path, 'corpus', { encoding: encodings[0], languages, columns, header, swapSides })
    const { roles, headerLine } = table.layout
    const order = (swapSides ? languages.toReversed() : languages).join(' and ')
    if (!table.isNamed && !table.problem)
      log.addNote(`The table has no ${headerLine ? 'known ' : ''}header, so its columns were read as ${order}.`)
    for (const { line } of table.sample) if (line < headerLine) log.recordSkip('rows above the header', `line ${line}`)
    let rowCount = 0
    for await (const rows of table.readBatches())
      for (const { cells } of rows) yield convertRowToPair(cells, roles, ++rowCount)
  },

  async *readCollection(file, { encodings, languages }, side, log): AsyncGenerator<Document> {
    const { read } = await openRows(file, 'corpus', { encoding: encodings[side] })
    const leadingRows: TableRow[] = []
    let header: { cells: string[]; columns: DocumentColumns } | undefined
    for await (const rows of read()) {
      for (const { cells, line } of rows) {
        if (header) {
          if (getNonEmptyCells(cells.slice(header.cells.length)).length > 0)
            throw createLineError(file, line, EXCESS_CELLS)
          // Concatenated tables repeat their header.
          if (header.cells.some((name, column) => name !== cells[column]))
            yield convertRowToDocument(cells, header.columns)
          continue
        }
        const columns = findDocumentColumns(cells, languages[side])
        if (columns.text >= 0) {
          header = { cells, columns }
          for (const row of leadingRows) log.recordSkip('rows above the header', `line ${row.line}`)
        } else if (leadingRows.push({ cells, line }) === MAX_HEADER_ROW)
          throw createNoTextColumnError(file, leadingRows[0].cells)
      }
    }
    if (!header && leadingRows.length > 0) throw createNoTextColumnError(file, leadingRows[0].cells)
  }
}
