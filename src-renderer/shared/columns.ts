import { createPlainTable, type TableModel } from '../../src-main/presentation/table'
import { formatCount } from './format'

export interface Column<Row> {
  /** Also the name of the slot that renders its cells. */
  readonly key: string
  readonly title: string
  /** The value to sort and export; `row[key]` by default. */
  value?(row: Row): unknown
  /** Marks the column as numeric. */
  readonly decimals?: number
  /** A CSS grid track. */
  readonly width?: string
  /** A column of controls, which is neither sorted nor exported. */
  readonly isControl?: boolean
}

export interface Sort {
  readonly key: string
  readonly descending: boolean
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true })

export function getCellValue<Row>(row: Row, column: Column<Row>): unknown {
  return column.value ? column.value(row) : (row as Record<string, unknown>)[column.key]
}

export function getCellText<Row>(row: Row, column: Column<Row>): string {
  const value = getCellValue(row, column)
  if (typeof value === 'number' && column.decimals !== undefined)
    return column.decimals === 0 ? formatCount(Math.round(value)) : value.toFixed(column.decimals)
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '')
}

/** Empty cells come last in both directions. */
export function sortRows<Row>(rows: readonly Row[], columns: readonly Column<Row>[], sort?: Sort): readonly Row[] {
  const column = columns.find(({ key }) => key === sort?.key)
  if (!column) return rows
  const sign = sort?.descending ? -1 : 1
  const compare = (a: unknown, b: unknown): number => {
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : COLLATOR.compare(String(a), String(b)))
  }
  return rows
    .map((row) => ({ row, value: getCellValue(row, column) ?? null }))
    .sort((a, b) => compare(a.value, b.value))
    .map(({ row }) => row)
}

export function toTableModel<Row>(
  rows: readonly Row[],
  allColumns: readonly Column<Row>[],
  caption: string
): TableModel {
  const columns = allColumns.filter(({ isControl }) => !isControl)
  const table = createPlainTable(
    columns.map(({ title }) => title),
    rows.map((row) => columns.map((column) => getCellValue(row, column))),
    caption
  )
  const withDecimals = table.rows.map(({ headings, cells }) => ({
    headings,
    cells: cells.map((cell, index) => ({ ...cell, decimals: columns[index].decimals }))
  }))
  return { ...table, rows: withDecimals }
}

/** Transposes `lists`, padding shorter ones with undefined. */
export function zipLists<Item>(lists: readonly (readonly Item[])[]): (Item | undefined)[][] {
  const length = Math.max(0, ...lists.map((list) => list.length))
  return Array.from({ length }, (_, index) => lists.map((list) => list.at(index)))
}

/** The source items and the target items as the two columns of one table. */
export function zipBySide<Item extends { readonly side: string }>(items: readonly Item[]): (Item | undefined)[][] {
  return zipLists(['source', 'target'].map((side) => items.filter((item) => item.side === side)))
}
