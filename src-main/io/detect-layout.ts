import { matchLanguagePair } from '../core/language-names'
import { isNumeric } from './cells'
import { hasSides, matchRoles, normaliseName, swapRole } from './header'
import { isWordTable, type ReadOptions, type Role, TABLE_ROLES, type TableKind, type TableRow } from './table-options'

/** `roles` is undefined if they must be inferred from the shape of the rows. */
type Layout = { header?: TableRow; roles?: Role[]; problem?: string }

const NUMBERED_NAMES = /^(0,1|((?:col|column|text|sentence|word|term|lang|language|v)[ _]?)[01],\2[12])(,|$)/i
const WORD_LIST_NAME = /^(stop[ _-]?(words?|list)|count|freq(uency)?|notes?|comments?)$/i

export const getNonEmptyCells = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim() !== '')
export const hasSeveralCells = ({ cells }: TableRow): boolean => getNonEmptyCells(cells).length > 1

/** Takes the header and the roles from `options`, or else from a known header within the first ten rows. */
export function detectLayout(sample: readonly TableRow[], kind: TableKind, options: ReadOptions): Layout {
  const layout = findHeader(sample, kind, options)
  if (!options.columns) return layout
  const names = options.columns.toLowerCase().split(',')
  const namedRoles = names.map((name) => name.trim().replace(/^(ignore)?$/, '-') as Role)
  const roles = options.swapSides ? namedRoles.map(swapRole) : namedRoles
  const knownRoles = [...TABLE_ROLES[kind], '-']
  const isComplete = roles.includes('word') || (hasSides(roles) && roles.filter((role) => role === 'source').length < 2)
  if (isComplete && roles.every((role) => knownRoles.includes(role)))
    return layout.header ? { header: layout.header, roles } : { ...layout, roles }
  const required = kind === 'word-list' ? 'a word' : 'one source and a target'
  const problem = `the columns "${names}" need ${required}. The roles are ${knownRoles.join(', ')}.`
  return { ...layout, roles, problem }
}

function findHeader(sample: readonly TableRow[], kind: TableKind, options: ReadOptions): Layout {
  const rows = options.header === undefined ? sample.slice(0, 10) : sample.filter(({ line }) => line === options.header)
  const layout = rows.map((_, index) => matchHeader(rows.slice(0, index + 1), kind, options)).find(Boolean) ?? {}
  if (!options.header || layout.header) return layout
  return { header: rows[0], problem: rows[0] ? undefined : `line ${options.header} holds no row.` }
}

/** The layout if the last of `rows` is, or may be, a header. */
function matchHeader(rows: readonly TableRow[], kind: TableKind, options: ReadOptions): Layout | undefined {
  const header = rows[rows.length - 1]
  const names = getNonEmptyCells(header.cells)
  const roles = matchRoles(header.cells, kind, options)
  const isFirst = rows.slice(0, -1).every(({ cells }) => getNonEmptyCells(cells).length < names.length)
  // Without another known name, "word" may be an entry.
  const isWordHeader = isFirst && roles.includes('word') && names.some((name) => WORD_LIST_NAME.test(name))
  if (kind === 'word-list') return isWordHeader ? { header, roles } : undefined
  const ambiguous = { problem: `line ${header.line} ("${names.join(', ').slice(0, 60)}") may be a header or data.` }
  // Below another row, only the name `source` rules out that this row is an entry.
  if (hasSides(roles))
    return isFirst || !isWordTable(kind) || /\bsource\b/i.test(String(names)) ? { header, roles } : ambiguous
  const labels = names.some(isNumeric) || /\d$/.test(names[0]) ? [] : names.slice(0, 2)
  const languagePair = matchLanguagePair(labels.map((label) => normaliseName(label, 'lexicon')))
  if (!isFirst) return languagePair === 'certain' && /\b(en|\w{3,})\b/i.test(String(names)) ? ambiguous : undefined
  if (!isWordTable(kind) && names.length > 1 && (languagePair || /source|target/.test(String(roles))))
    return { header, problem: 'cannot tell which columns hold the two languages.' }
  if (languagePair === 'ambiguous' && !options.header) return options.languages ? undefined : ambiguous
  if (!languagePair) return NUMBERED_NAMES.test(String(names)) ? { header } : undefined
  const sides = inferRoles([header], kind, options)
  return { header, roles: roles.map((role, column) => sides[column] ?? (sides.includes(role) ? '-' : role)) }
}

/** The first two non-empty columns are source and target. */
export function inferRoles(rows: readonly TableRow[], kind: TableKind, { swapSides }: ReadOptions): Role[] {
  if (kind === 'word-list') return Array<Role>(Math.max(1, ...rows.map(({ cells }) => cells.length))).fill('word')
  const offsets = rows.map(({ cells }) => cells.findIndex((cell) => cell.trim() !== ''))
  const roles: Role[] = [...Array<Role>(rows.length && Math.min(...offsets)).fill('-'), 'source', 'target']
  return swapSides ? roles.map(swapRole) : roles
}

/** Why `rows` do not have the shape that `inferRoles` assumes. */
export function findShapeProblem(rows: readonly TableRow[], width: number, kind: TableKind): string | undefined {
  const pairs = rows.filter(hasSeveralCells).map(({ cells }) => cells.slice(width - 2))
  if (kind === 'word-list' || rows.length === 0) return undefined
  if (pairs.length === 0) return 'it has only one column. Put a tab between each source and its target.'
  const isNumericAt = (column: number): boolean =>
    pairs.length > 1 && pairs.slice(1).every((cells) => isNumeric(cells[column]) && !isNumeric(cells[1 - column]))
  const numeric = kind !== 'pair-list' && ['first', 'second'].find((_, column) => isNumericAt(column))
  if (numeric) return `its ${numeric} column holds numbers.`
  const isWide = !isWordTable(kind) && pairs.filter((cells) => cells.length > 2).length > pairs.length / 2
  return isWide ? 'cannot tell which columns hold the two languages.' : undefined
}
