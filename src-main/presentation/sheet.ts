import { type Cell, joinHeadings, type TableModel } from './table'

export type SheetValue = string | number | undefined

/** Typed rows for a spreadsheet. */
export interface Sheet {
  readonly header: readonly string[]
  readonly rows: readonly (readonly SheetValue[])[]
  /** For each value, whether it is set in bold. */
  readonly bold?: readonly (readonly boolean[])[]
}

type Statistic = readonly [title: string, read: (cell: Cell) => SheetValue]

function roundTo(value: number | null | undefined, decimals: number | undefined): number | undefined {
  return decimals === undefined || typeof value !== 'number' ? (value ?? undefined) : Number(value.toFixed(decimals))
}

const STATISTICS: readonly Statistic[] = [
  ['sd', ({ deviation, decimals }) => roundTo(deviation, decimals)],
  ['low', ({ interval, decimals }) => roundTo(interval?.[0], decimals)],
  ['high', ({ interval, decimals }) => roundTo(interval?.[1], decimals)],
  ['p', ({ p }) => p && Number(p.toPrecision(3))],
  ['n', ({ n }) => n],
  ['cut', ({ cut }) => cut],
  ['at cut', ({ mrrAtCut, decimals }) => roundTo(mrrAtCut, decimals)]
]

/** Each statistic is a separate column, after the values. */
export function toSheet({ rowTitles, columns, rows, signatures, caveats = [] }: TableModel): Sheet {
  const baselines = new Set(
    rows.flatMap(({ cells }) => cells.flatMap(({ gains = [] }) => gains.map(({ over }) => over)))
  )
  const gains = [...baselines].map((name): Statistic => [
    `gain over ${name}`,
    (cell) => roundTo(cell.gains?.find(({ over }) => over === name)?.value, 3)
  ])
  const texts = new Map(signatures.map(({ run, goldSet, text }) => [`${run} ${goldSet}`, text]))
  const getCellSignatures = ({ runs = [], goldSet }: Cell): string[] =>
    runs.flatMap((run) => texts.get(`${run} ${goldSet}`) ?? [])
  const extras = [...STATISTICS, ...gains].flatMap(([title, read]) =>
    columns.flatMap((headings, column) =>
      rows.some(({ cells }) => read(cells[column]) !== undefined)
        ? { title: `${joinHeadings(headings)} ${title}`, column, read }
        : []
    )
  )
  const getRowSignatures = (cells: readonly Cell[]): SheetValue[] =>
    texts.size > 0 && cells.length > 0 ? [[...new Set(cells.flatMap(getCellSignatures))].join(' ')] : []
  return {
    header: [
      ...rowTitles,
      ...columns.map(joinHeadings),
      ...extras.map(({ title }) => title),
      ...(texts.size > 0 ? ['signatures'] : []),
      ...(caveats.length > 0 ? ['notes'] : [])
    ],
    rows: rows.map(({ headings, cells }) => [
      ...headings.map(({ text, value, dimension }) =>
        typeof value === 'number' && dimension !== 'bucket' && String(value) === text ? value : text
      ),
      ...cells.map(({ text, value, decimals }) => text ?? roundTo(value, decimals)),
      ...extras.map(({ column, read }) => read(cells[column])),
      ...getRowSignatures(cells),
      ...(caveats.length > 0 ? [caveats.join(' ')] : [])
    ]),
    bold: rows.map(({ headings, cells }) => [...headings.map(() => false), ...cells.map(({ best }) => best === true)])
  }
}

/** Text that a spreadsheet would evaluate as a formula. */
export const FORMULA_PREFIX = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

/** For spreadsheets: text is quoted and escaped against formula injection, and numbers are not. */
export function toCsv({ header, rows }: Sheet): string {
  const formatField = (value: SheetValue): string =>
    typeof value === 'string' && value !== ''
      ? `"${FORMULA_PREFIX.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`
      : String(value ?? '')
  return [header, ...rows].map((row) => `${row.map(formatField).join(',')}\r\n`).join('')
}

/** For programs: text is neither quoted nor escaped. */
export function toTsv({ header, rows }: Sheet): string {
  const formatField = (value: SheetValue): SheetValue =>
    typeof value === 'string' ? value.replace(/[\t\r\n]+/g, ' ') : value
  return [header, ...rows].map((row) => `${row.map(formatField).join('\t')}\n`).join('')
}
