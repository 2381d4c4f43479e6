import type { DuckDBConnection } from '@duckdb/node-api'
import { appendColumns, formatColumnDefinitions } from '../../core/duckdb-columns'
import { quoteSqlString } from '../../core/duckdb-sql'
import type { ColumnsToWrite, Schema, Table } from '../../core/table'

const BATCH_ROWS = 20_000

export type RowOf<S extends Schema> = { readonly [Name in keyof S]: S[Name] extends 'text' ? string : number }

/** Writes the rows of `batches` to a Parquet file, and returns their number. */
export async function writeParquetRows<S extends Schema>(
  database: DuckDBConnection,
  { name, schema }: Table<S>,
  file: string,
  batches: AsyncIterable<readonly RowOf<S>[]>
): Promise<number> {
  let pendingRows: RowOf<S>[] = []
  let rowCount = 0
  const flush = async (): Promise<void> => {
    const columns = Object.fromEntries(
      Object.keys(schema).map((column) => [column, pendingRows.map((row) => row[column])])
    )
    await appendColumns(database, name, schema, columns as unknown as ColumnsToWrite<S>)
    rowCount += pendingRows.length
    pendingRows = []
  }
  await database.run(`CREATE TABLE ${name} (${formatColumnDefinitions(schema)})`)
  for await (const rows of batches) {
    for (const row of rows) pendingRows.push(row)
    if (pendingRows.length >= BATCH_ROWS) await flush()
  }
  await flush()
  await database.run(`COPY ${name} TO ${quoteSqlString(file)} (FORMAT parquet, ROW_GROUP_SIZE ${BATCH_ROWS})`)
  return rowCount
}
