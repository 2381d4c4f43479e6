import { InputError } from '../core/errors'
import type { Sheet, SheetValue } from '../presentation/sheet'

const MAX_ROWS = 1_048_576
const MAX_CELL_LENGTH = 32_767
const MAX_COLUMN_WIDTH = 50

/** A workbook with the table, and `about` as a second sheet. Text cells are never formulas. */
export async function toXlsx({ header, rows, bold }: Sheet, about: readonly string[]): Promise<Uint8Array> {
  if (rows.length >= MAX_ROWS) {
    throw new InputError(`A spreadsheet holds at most ${MAX_ROWS} rows, and this has ${rows.length}. Write TSV.`)
  }
  const { default: writeWorkbook } = await import('write-excel-file/node')
  const toCell = (value: SheetValue, isBold?: boolean): object | null => {
    if (value === undefined || value === '') return null
    const content =
      typeof value === 'number' ? { type: Number, value } : { type: String, value: value.slice(0, MAX_CELL_LENGTH) }
    return isBold ? { ...content, fontWeight: 'bold' } : content
  }
  const data = [
    header.map((title) => toCell(title, true)),
    ...rows.map((row, index) => row.map((value, column) => toCell(value, bold?.[index][column])))
  ]
  const sample = [header, ...rows.slice(0, 200)]
  const columns = header.map((_, column) => ({
    width: Math.min(MAX_COLUMN_WIDTH, 2 + Math.max(...sample.map((row) => String(row[column] ?? '').length)))
  }))
  const notes = about.filter(Boolean).map((line) => [toCell(line)])
  return writeWorkbook([
    { sheet: 'Table', data, columns, stickyRowsCount: 1 },
    ...(notes.length > 0 ? [{ sheet: 'About', data: notes }] : [])
  ]).toBuffer()
}
