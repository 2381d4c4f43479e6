import { createLineError, InputError } from '../core/errors'
import { isNumeric } from './cells'
import { detectLayout, findShapeProblem, getNonEmptyCells, hasSeveralCells, inferRoles } from './detect-layout'
import { openRows } from './read-rows'
import {
  formatAdvice,
  isWordTable,
  type ReadOptions,
  type Separator,
  type TableKind,
  type TableLayout,
  type TableRow
} from './table-options'

type RowFilter = (row: TableRow) => boolean

export interface Table {
  /** The first rows, with any title and header. */
  readonly sample: readonly TableRow[]
  readonly layout: TableLayout
  /** Whether `columns` or the header's names gave the roles, as opposed to the shape. */
  readonly isNamed: boolean
  /** Why the layout is ambiguous. `readBatches` throws it. */
  readonly problem?: string
  /** The non-empty rows below the header, in batches, since a promise for each row is slow. */
  readBatches(): AsyncGenerator<TableRow[]>
}

/** The one reader of delimited text and XLSX. It takes a known header or an unambiguous shape. */
export async function openTable(file: string, kind: TableKind, options: ReadOptions): Promise<Table> {
  const { separator, read } = await openRows(file, kind, options)
  const sample: TableRow[] = []
  const sampleSize = 50 + (options.header ?? 0)
  for await (const rows of read()) if (sample.push(...rows.slice(0, sampleSize)) >= sampleSize) break
  const { header, roles: namedRoles, problem: headerProblem } = detectLayout(sample, kind, options)
  const headerLine = header?.line ?? 0
  const isBody = createBodyFilter(sample, headerLine, kind, separator)
  const body = sample.filter(isBody)
  const roles = namedRoles ?? inferRoles(body, kind, options)
  const isNamed = namedRoles !== undefined
  const cause = headerProblem ?? (isNamed ? undefined : findShapeProblem(body, roles.length, kind))
  const hint = kind === 'corpus' ? ` Or name the columns "${options.languages?.join('" and "')}".` : ''
  const problem = cause && `${file}: ${cause} ${formatAdvice(options)}${hint}`
  // `columns` may omit the last columns. A ranking's unnamed columns are resolved once all rows are read.
  const width = Math.max(roles.length, options.columns ? ((header ?? body[0])?.cells.length ?? 0) : 0)
  const hasFixedWidth = kind !== 'word-list' && (kind !== 'ranking' || isNamed)
  // Concatenated tables repeat their header.
  const isHeader: RowFilter = ({ cells }) => !!header?.cells.every((name, i) => name.trim() === cells[i]?.trim())

  async function* readBatches(): AsyncGenerator<TableRow[]> {
    if (problem) throw new InputError(problem)
    for await (const batch of read()) {
      const rows = batch.filter((row) => isBody(row) && !isHeader(row))
      for (const { cells, line } of rows) {
        const excess = hasFixedWidth && cells.length > width && describeExcessCell(cells, width, kind, separator)
        if (excess) throw createLineError(file, line, `${excess} ${formatAdvice(options)}`)
      }
      yield rows
    }
  }
  return { sample, layout: { separator, headerLine, roles }, isNamed, problem, readBatches }
}

/** Accepts the rows below the title and `headerLine` that are not comments. */
function createBodyFilter(sample: TableRow[], headerLine: number, kind: TableKind, separator: Separator): RowFilter {
  const comment = separator === 'space' ? /^#($|\t.*\t)/ : /^#+ \S/
  // In a list, single cells above the first pair are a title.
  const hasTitle = headerLine === 0 && kind !== 'corpus' && kind !== 'word-list' && separator !== 'space'
  const firstLine = (hasTitle ? sample.find(hasSeveralCells)?.line : undefined) ?? headerLine + 1
  const isComment = (cells: string[]): boolean => cells[0][0] === '#' && comment.test(cells.join('\t'))
  return ({ cells, line }) => line >= firstLine && !(isWordTable(kind) && isComment(cells))
}

/** Undefined if the cells past `width` are empty, or are a lexicon's scores. */
function describeExcessCell(cells: string[], width: number, kind: TableKind, separator: Separator): string | undefined {
  const isText = (cell: string): boolean => kind !== 'lexicon' || separator === 'space' || !isNumeric(cell)
  const excess = getNonEmptyCells(cells.slice(width)).find(isText)?.slice(0, 40)
  if (!excess) return undefined
  if (separator === 'space')
    return `"${cells.join(' ')}" is ambiguous: it is not two words. Put a tab between the terms.`
  return `this row has ${cells.length} cells, and "${excess}" is in no known column. Quote text that holds the separator.`
}
