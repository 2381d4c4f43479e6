import { parseNumber } from './cells'
import type { Table } from './open-table'
import type { Role, TableRow } from './table-options'

type ListTest = (values: number[], rows: TableRow[]) => boolean

const getValues = (rows: TableRow[], column: number): number[] => rows.map(({ cells }) => parseNumber(cells[column]))
const getMaxWidth = (width: number, { cells }: TableRow): number => Math.max(width, cells.length)
const isNatural = (value: number): boolean => Number.isInteger(value) && value >= 0
const isAllNumeric = (values: number[]): boolean => !values.some(Number.isNaN)
const isPermutation = (values: number[]): boolean =>
  values.sort((a, b) => a - b).every((value, index) => [0, 1].includes(values[0]) && value === values[0] + index)

/** The roles of the columns, or why the candidate order is ambiguous. `lists` has each source word's rows. */
export function resolveRankingRoles(lists: TableRow[][], { layout, isNamed }: Table): readonly Role[] | string {
  const { roles } = layout
  const source = roles.indexOf('source')
  const next = roles.length
  const testAll = (column: number, test: ListTest): boolean =>
    lists.every((rows) => test(getValues(rows, column), rows))
  // A word's list restarts where its spelling changes (`Banco`, `banco`), or where its first row is repeated.
  const isRestart = (rows: TableRow[], index: number): boolean =>
    rows[index].cells[source] !== rows[index - 1].cells[source] || String(rows[index].cells) === String(rows[0].cells)
  const forbidSteps =
    (isForbidden: (step: number) => boolean): ListTest =>
    (values, rows) =>
      values.every((value, index) => index === 0 || !isForbidden(value - values[index - 1]) || isRestart(rows, index))
  const isAscending = forbidSteps((step) => step < 0)
  const isDescending = forbidSteps((step) => step > 0)
  const hasOneRow = forbidSteps(() => true)
  const isOrdinal: ListTest = (values, rows) => isAscending(values, rows) || isPermutation(values)
  // Descending integers may be counts.
  const isRank = (column: number): boolean =>
    testAll(column, (values, rows) => values.every(isNatural) && isOrdinal(values, rows)) &&
    !testAll(column, (values) => values.every((value) => value > 1)) &&
    (!testAll(column, isDescending) || testAll(column, hasOneRow))

  if (isNamed && /rank|score|distance/.test(String(roles))) return roles
  const isUnsorted = (role: Role, column: number): boolean =>
    role === '-' && testAll(column, isAllNumeric) && !testAll(column, isAscending) && !testAll(column, isDescending)
  const unsorted = roles.findIndex(isUnsorted)
  if (unsorted >= 0) return `the numbers in column ${unsorted + 1} are not in the order of the lines.`
  const extraCount = lists.reduce((max, rows) => rows.reduce(getMaxWidth, max), 0) - next
  if (isNamed || extraCount <= 0) return roles
  if (isRank(next)) return extraCount === 1 ? [...roles, 'rank'] : [...roles, 'rank', 'score']
  if (extraCount > 1 && isRank(next + 1)) return [...roles, 'score', 'rank']
  if (extraCount > 1) return `it has ${next + extraCount} columns, and which of them orders the candidates is unclear.`
  if (testAll(next, isDescending) && !testAll(next, isPermutation)) return [...roles, 'score']
  return `column ${next + 1} is ambiguous: whether high or low is best is unclear.`
}
