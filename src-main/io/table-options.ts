import type { BySide } from '../core/sides'

/** Overrides for reading one table file. Whatever is undefined is detected. */
export type TableOptions = {
  readonly encoding?: string
  /** Comma-separated roles in column order, with `-` for a skipped column. It overrides the header's names. */
  readonly columns?: string
  /** The line number of the header row, or 0 for none. Rows above it are skipped. */
  readonly header?: number
  /** The prefix of option names in messages: `gold-` gives `--gold-columns`. */
  readonly optionPrefix?: string
}

/** `swapSides` exchanges source and target, except in columns that are named by language. */
export type ReadOptions = TableOptions & { readonly languages?: BySide<string>; readonly swapSides?: boolean }

/** The roles that `columns` accepts for each kind of file, besides `-`. */
export const TABLE_ROLES = {
  corpus: ['source', 'target', 'id', 'source-title', 'target-title'],
  'pair-list': ['source', 'target'],
  lexicon: ['source', 'target', 'status'],
  ranking: ['source', 'target', 'rank', 'score', 'distance', 'status'],
  'word-list': ['word']
} as const

export type TableKind = keyof typeof TABLE_ROLES
export type Role = (typeof TABLE_ROLES)[TableKind][number] | '-'
export type Separator = 'tab' | 'semicolon' | 'comma' | 'bar' | 'space' | 'xlsx'
/** `line` is where the row starts, from 1. */
export type TableRow = { readonly cells: string[]; readonly line: number }
/** `headerLine` is 0 if there is no header. */
export type TableLayout = { separator: Separator; headerLine: number; roles: readonly Role[] }
/** `problem` says why the file would be refused. */
export type TablePreview = TableLayout & { rows: TableRow[]; availableRoles: Role[]; problem?: string }

/** Whether the cells are words, as opposed to documents or their names. */
export const isWordTable = (kind: TableKind): boolean => kind !== 'corpus' && kind !== 'pair-list'

export function formatAdvice({ optionPrefix: prefix = '' }: TableOptions, example = 'source,target,-'): string {
  const options = `--${prefix}columns (such as ${example}), and the header's line with --${prefix}header (0 for none).`
  return `Give each column's role with ${options}${prefix && " They are this file's --columns and --header."}`
}
