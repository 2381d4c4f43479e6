import type { ColumnsToWrite, Schema, Table } from '../core/table'

type Row<S extends Schema> = { readonly [Name in keyof S]: ColumnsToWrite<S>[Name][number] }

export function toColumns<S extends Schema>({ schema }: Table<S>, rows: readonly Row<S>[]): ColumnsToWrite<S> {
  const columns = Object.keys(schema).map((name) => [name, rows.map((row) => row[name])])
  return Object.fromEntries(columns)
}
