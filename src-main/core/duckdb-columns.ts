import {
  DOUBLE,
  type DuckDBAppender,
  type DuckDBConnection,
  DuckDBDataChunk,
  type DuckDBType,
  type DuckDBValue,
  FLOAT,
  INTEGER,
  UTINYINT,
  VARCHAR
} from '@duckdb/node-api'
import bindings from '@duckdb/node-bindings'
import { openStream, withAppender } from './duckdb-connection'
import type { Columns, ColumnsToWrite, ColumnType, Schema } from './table'

// Numeric columns are copied as whole vectors, which is over ten times as fast as the API's per-value calls.

const CHUNK_ROWS = 2048
const SQL_TYPES: Readonly<Record<ColumnType, DuckDBType>> = {
  byte: UTINYINT,
  int: INTEGER,
  float: FLOAT,
  double: DOUBLE,
  text: VARCHAR
}
const ARRAYS = { byte: Uint8Array, int: Int32Array, float: Float32Array, double: Float64Array }

export function formatColumnDefinitions(schema: Schema): string {
  return Object.entries(schema)
    .map(([name, type]) => `"${name}" ${SQL_TYPES[type].toString()}`)
    .join(', ')
}

/** The columns of `schema` from `relation`, which is whatever may follow FROM. */
export async function readColumns<S extends Schema>(
  connection: DuckDBConnection,
  relation: string,
  schema: S,
  parameters?: Record<string, DuckDBValue>
): Promise<Columns<S>> {
  const entries = Object.entries(schema)
  const selection = entries.map(([name, type]) => `"${name}"::${SQL_TYPES[type].toString()}`).join(', ')
  const countResult = await connection.runAndReadAll(`SELECT count(*) FROM ${relation}`, parameters)
  const rowCount = Number(countResult.value(0, 0))
  const columns = entries.map(([, type]) =>
    type === 'text' ? new Array<string>(rowCount) : new ARRAYS[type](rowCount)
  )

  const result = await openStream(connection, `SELECT ${selection} FROM ${relation}`, parameters)
  let row = 0
  for await (const chunk of result) {
    columns.forEach((column, index) => {
      if (Array.isArray(column)) {
        chunk.visitColumnValues(index, (value, offset) => (column[row + offset] = value as string))
      } else {
        const vector = bindings.data_chunk_get_vector(chunk.chunk, index)
        const bytes = bindings.vector_get_data(vector, chunk.rowCount * column.BYTES_PER_ELEMENT)
        new Uint8Array(column.buffer).set(bytes, row * column.BYTES_PER_ELEMENT)
      }
    })
    row += chunk.rowCount
  }
  // A stream that fails ends silently.
  if (row !== rowCount) throw new Error(`Only ${row} of ${rowCount} rows could be read.`)
  return Object.fromEntries(entries.map(([name], index) => [name, columns[index]])) as Columns<S>
}

/** Appends to a table whose columns are those of `schema`, in its order. */
export async function appendColumns<S extends Schema>(
  connection: DuckDBConnection,
  table: string,
  schema: S,
  columns: ColumnsToWrite<S>,
  catalog?: string
): Promise<void> {
  const entries = Object.entries(schema)
  const rowCount = columns[entries[0][0]].length
  if (entries.some(([name]) => columns[name].length !== rowCount))
    throw new Error(`Columns of ${table} differ in length.`)
  const arrays = entries.map(([name, type]) => {
    if (type === 'text') return { texts: columns[name] as ArrayLike<string> }
    const numbers = columns[name] as ArrayLike<number>
    // The bindings do not accept a SharedArrayBuffer.
    const isTransferable = numbers instanceof ARRAYS[type] && numbers.buffer instanceof ArrayBuffer
    return { numbers: isTransferable ? (numbers as Float64Array<ArrayBuffer>) : new ARRAYS[type](numbers) }
  })

  const chunk = DuckDBDataChunk.create(entries.map(([, type]) => SQL_TYPES[type]))
  const appendChunks = (appender: DuckDBAppender): void => {
    for (let start = 0; start < rowCount; start += CHUNK_ROWS) {
      const count = Math.min(CHUNK_ROWS, rowCount - start)
      chunk.reset()
      chunk.rowCount = count
      arrays.forEach(({ texts, numbers }, index) => {
        const vector = bindings.data_chunk_get_vector(chunk.chunk, index)
        if (texts) {
          for (let row = 0; row < count; row++) bindings.vector_assign_string_element(vector, row, texts[start + row])
        } else {
          const width = numbers.BYTES_PER_ELEMENT
          bindings.copy_data_to_vector(vector, 0, numbers.buffer, numbers.byteOffset + start * width, count * width)
        }
      })
      appender.appendDataChunk(chunk)
    }
  }
  await withAppender(connection, table, appendChunks, catalog)
}

/** A table that only this connection sees. */
export async function createTemporaryTable<S extends Schema>(
  connection: DuckDBConnection,
  table: string,
  schema: S,
  columns: ColumnsToWrite<S>
): Promise<void> {
  await connection.run(`CREATE OR REPLACE TEMPORARY TABLE ${table} (${formatColumnDefinitions(schema)})`)
  // Without the catalog's name, DuckDB refuses to append while the current catalog is read-only.
  await appendColumns(connection, table, schema, columns, 'temp')
}
