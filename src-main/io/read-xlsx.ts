import { text } from 'node:stream/consumers'
import { getErrorCode, InputError, translateFileError } from '../core/errors'
import type { TableRow } from './table-options'

const ROW_OR_CELL = /<(?:\w+:)?(row|c)(?=[\s/>])[^<>]*>/g
const LIMIT_MESSAGE = 'over 200 MB of markup or 50 million cells is past the limit. Save it as CSV.'

/** The rows of the workbook's only table. Single-column sheets beside a table are ignored as notes. */
export async function readXlsx(file: string): Promise<TableRow[]> {
  try {
    const { default: readWorkbook } = await import('read-excel-file/node')
    const nonEmptySheets = (await readWorkbook(await repackWorkbook(file))).filter(({ data }) => data.length > 0)
    const tables = nonEmptySheets.filter(({ data }) => data[0].length > 1)
    const sheets = tables.length > 0 ? tables : nonEmptySheets
    if (sheets.length > 1) {
      const names = sheets.map(({ sheet }) => `"${sheet}"`).join(', ')
      throw new InputError(`${file}: the sheets ${names} each hold a table. Save one of them as a file of its own.`)
    }
    return (sheets[0]?.data ?? []).map((row, index) => ({ cells: row.map(formatCell), line: index + 1 }))
  } catch (error) {
    if (error instanceof InputError || getErrorCode(error)?.startsWith('E')) throw translateFileError(file, error)
    throw new InputError(`${file}: this XLSX file is damaged or has a password. Save it again without one.`)
  }
}

const formatCell = (value: unknown): string =>
  value instanceof Date ? value.toISOString().replace(/T00:00:00.000Z$/, '') : String(value ?? '')

/** The library has no limits, pads each sheet to a rectangle, and needs the optional address of each cell. */
async function repackWorkbook(file: string): Promise<Buffer> {
  const zip = await (await import('yauzl')).default.openPromise(file)
  const parts: Record<string, Uint8Array> = {}
  const limitError = new InputError(`${file}: ${LIMIT_MESSAGE}`)
  let byteCount = 0
  let cellCount = 0
  for await (const entry of zip.eachEntry()) {
    if (!/\.(xml|rels)$/.test(entry.fileName)) continue
    // yauzl fails on a part that is larger than it declares.
    if ((byteCount += entry.uncompressedSize) > 200e6) throw limitError
    const part = addCellAddresses(await text(await zip.openReadStreamPromise(entry)), 50e6 - cellCount, limitError)
    cellCount += part.cellCount
    parts[entry.fileName] = Buffer.from(part.markup)
  }
  // The Node entry declares `require`, which clashes in the bundle.
  return Buffer.from((await import('fflate/browser')).zipSync(parts, { level: 0 }))
}

/** Throws `limitError` if the sheet, padded to a rectangle, has over `maxCells` cells or more rows than XLSX allows. */
function addCellAddresses(xml: string, maxCells: number, limitError: Error): { markup: string; cellCount: number } {
  let row = 0
  let column = 0
  let width = 1
  const markup = xml.replace(ROW_OR_CELL, (tag, name: string) => {
    const [, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? []
    if (name === 'row') row = Number(digits ?? row + 1)
    column = name === 'row' ? 0 : letters ? parseColumn(letters) : column + 1
    if (!tag.endsWith('/>')) width = Math.max(width, column)
    if (row > 2 ** 20 || row * width > maxCells) throw limitError
    return digits || name === 'row' ? tag : tag.replace(/(?=\/?>$)/, ` r="${formatColumn(column)}${row}"`)
  })
  return { markup, cellCount: row * width }
}

const parseColumn = (name: string): number => [...name].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0)
const formatColumn = (column: number): string =>
  column > 0 ? formatColumn(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : ''
