/** Accepts a decimal comma, as many spreadsheets save it. NaN if the cell holds no number. */
export function parseNumber(cell: string | undefined): number {
  const plain = cell ? Number(cell) : NaN
  if (!cell || !Number.isNaN(plain)) return plain
  const normalised = cell.replace(',', '.').replace('−', '-')
  return Number(normalised.replace(/^([+-]?)inf$/i, '$1Infinity'))
}

export const isNumeric = (cell: string | undefined): boolean => !Number.isNaN(parseNumber(cell))

const LIST_SEPARATOR = /(?<=\S)(?:\s*\|\s*|; )(?=\S)|(?<=\p{L})[;；、] ?(?=\p{L})/u
const COMMA = /(?<=\S), (?=\S)|(?<=\p{L})， ?(?=\p{L})/u
const QUOTED_LIST = /^\[(?:(?:'[^']+'|"[^"]+")(?:, ?|\]$))+(?<=\])$/

/** The items of `Hund; Köter`, `Hund|Köter`, or `['Hund', 'Köter']` as a data frame saves a list. */
export function splitList(cell: string): string[] {
  if (!QUOTED_LIST.test(cell)) return cell.split(LIST_SEPARATOR)
  return Array.from(cell.matchAll(/'[^']+'|"[^"]+"/g), ([quoted]) => quoted.slice(1, -1))
}

/** Also splits at commas, unless `source` has one too or an abbreviation follows: `Washington, D.C.` */
export function splitWithCommas(cell: string, source: string): string[] {
  const items = splitList(cell)
  const isFinal = items.length > 1 || COMMA.test(source) || /, (\p{Lu}\p{L}{0,3}\.)+$/u.test(cell)
  return isFinal ? items : items[0].split(COMMA)
}

/** In place, since a ranking may have millions of rows. Drops trailing empty cells, and returns whether any is left. */
export function normaliseCells(cells: string[], isWordTable: boolean): boolean {
  for (let column = 0; isWordTable && column < cells.length; column++) {
    if (!/[^!-&(-~]/.test(cells[column])) continue
    // CSV for spreadsheets escapes `-ung` as `'-ung`.
    const unescaped = cells[column].replace(/^'(?=[=+\-@＝＋－＠])/, '')
    cells[column] = unescaped.normalize('NFC').replace(/\s+/g, ' ').trim()
  }
  while (cells.at(-1)?.trim() === '') cells.pop()
  return cells.length > 0
}
