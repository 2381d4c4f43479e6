import { type Cell, getSampleSizes, type Heading, type TableModel, type TableRow } from './table'

export interface Span {
  readonly text: string
  readonly width: number
}

interface LayoutRow {
  /** A heading that repeats the row above is left empty. */
  readonly headings: readonly string[]
  readonly cells: readonly Cell[]
  /** Whether a horizontal rule precedes the row. */
  readonly startsGroup: boolean
}

/** A table as it is printed, including its sample sizes. */
export interface Layout {
  readonly rowTitles: readonly string[]
  readonly columns: TableModel['columns']
  /** One line for each level of the columns' headings. */
  readonly header: readonly (readonly Span[])[]
  readonly rows: readonly LayoutRow[]
  readonly isNumeric: readonly boolean[]
}

const SAMPLE_SIZE_HEADING: Heading = { text: 'n' }

/** Adds the sample sizes as a last row, or else as a last column, or else as a row under each block. */
function addSampleSizes(table: TableModel): Pick<TableModel, 'columns' | 'rows'> {
  const { columns, rows, rowTitles } = table
  if (getSampleSizes(rows.flatMap(({ cells }) => cells)).length === 0) return table
  const padHeading = (length: number): Heading[] =>
    Array.from({ length }, (_, level) => (level === 0 ? SAMPLE_SIZE_HEADING : { text: '' }))
  const buildCountRow = (counts: (number | undefined)[]): TableRow => ({
    headings: padHeading(rowTitles.length),
    cells: counts.map((value) => ({ value }))
  })
  const byColumn = columns.map((_, column) => getSampleSizes(rows.map(({ cells }) => cells[column])))
  if (byColumn.every(({ length }) => length <= 1))
    return { columns, rows: [...rows, buildCountRow(byColumn.map(([n]) => n))] }
  if (rows.every(({ cells }) => getSampleSizes(cells).length <= 1)) {
    return {
      columns: [...columns, padHeading(columns[0].length).reverse()],
      rows: rows.map(({ headings, cells }) => ({ headings, cells: [...cells, { value: getSampleSizes(cells)[0] }] }))
    }
  }
  const counts = rows.map(({ cells }) => cells.map(({ n }) => n))
  const endsBlock = (index: number): boolean => String(counts[index]) !== String(counts[index + 1])
  return {
    columns,
    rows: rows.flatMap((row, index) => (endsBlock(index) ? [row, buildCountRow(counts[index])] : [row]))
  }
}

function countSharedLevels(a: readonly Heading[] | undefined, b: readonly Heading[]): number {
  const different = b.findIndex(({ text }, level) => text !== a?.[level].text)
  return different < 0 ? b.length : different
}

function computeSpans(columns: TableModel['columns'], level: number): Span[] {
  const spans: { text: string; width: number }[] = []
  columns.forEach((headings, index) => {
    const continues = level < headings.length - 1 && countSharedLevels(columns[index - 1], headings) > level
    if (continues) spans[spans.length - 1].width++
    else spans.push({ text: headings[level].text, width: 1 })
  })
  return spans
}

export function computeLayout(table: TableModel): Layout {
  const { columns, rows } = addSampleSizes(table)
  const shared = rows.map(({ headings }, index) => countSharedLevels(rows[index - 1]?.headings, headings))
  const isCountRow = (index: number): boolean => rows[index]?.headings[0] === SAMPLE_SIZE_HEADING
  const startsGroup = (index: number): boolean =>
    isCountRow(index) ||
    isCountRow(index - 1) ||
    (shared[index] === 0 && shared[index - 1] + (shared[index + 1] ?? 0) > 0)
  return {
    rowTitles: table.rowTitles,
    columns,
    header: (columns[0] ?? []).map((_, level) => computeSpans(columns, level)),
    rows: rows.map(({ headings, cells }, index) => ({
      headings: headings.map(({ text }, level) => (level < Math.min(shared[index], headings.length - 1) ? '' : text)),
      cells,
      startsGroup: index > 0 && startsGroup(index)
    })),
    isNumeric: columns.map((_, column) => rows.some(({ cells }) => cells[column].value !== undefined))
  }
}
