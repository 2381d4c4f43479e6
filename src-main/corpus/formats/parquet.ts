import { type DuckDBType, DuckDBTypeId } from '@duckdb/node-api'
import { openStream } from '../../core/duckdb-connection'
import { Database } from '../../core/duckdb-database'
import { formatParquetScan } from '../../core/duckdb-sql'
import { getErrorMessage, InputError } from '../../core/errors'
import { hasSides, matchRoles } from '../../io/header'
import type { Role } from '../../io/table-options'
import type { Document, DocumentGroup } from '../document'
import {
  convertRowToDocument,
  createNoTextColumnError,
  type DocumentColumns,
  findDocumentColumns
} from './document-fields'
import type { Format } from './format'
import { convertRowToPair } from './table-row'

export const parquetFormat: Format = {
  name: 'parquet',
  pathCount: 1,
  extensions: ['parquet', 'pq'],
  textRatio: 2.5,

  async *read({ path, languages, swapSides }): AsyncGenerator<DocumentGroup> {
    let roles: Role[] | undefined
    let rowNumber = 0
    for await (const row of readRows(path)) {
      if (roles) yield convertRowToPair(row, roles, ++rowNumber)
      else if (!hasSides((roles = matchRoles(row, 'corpus', { languages, swapSides })))) {
        const remedy = `Name the two columns of text "source" and "target", or "${languages.join('" and "')}".`
        throw new InputError(`${path}: its columns are ${row.join(', ')}. ${remedy}`)
      }
    }
  },

  async *readCollection(file, { languages }, side): AsyncGenerator<Document> {
    let columns: DocumentColumns | undefined
    for await (const row of readRows(file)) {
      if (columns) yield convertRowToDocument(row, columns)
      else if ((columns = findDocumentColumns(row, languages[side])).text < 0) throw createNoTextColumnError(file, row)
    }
  }
}

/** Yields the header first, in which a nested field is named like `translation.en`. */
async function* readRows(file: string): AsyncGenerator<string[]> {
  // A separate database, since a write on the task's connection would close this stream.
  const database = await Database.open({ threads: '1' })
  try {
    const connection = await database.openConnection()
    let remainingRows = Number(
      (await connection.runAndReadAll(`SELECT count(*) FROM ${formatParquetScan([file])}`)).value(0, 0)
    )
    const result = await openStream(connection, `FROM ${formatParquetScan([file])}`)
    const fields = listLeafPaths(result.columnNames(), result.columnTypes())
    yield fields.map((keys) => keys.join('.'))
    for await (const records of result.yieldRowObjectJson()) {
      for (const record of records) yield fields.map((keys) => getTextAtPath(record, keys))
      remainingRows -= records.length
    }
    // A stream that fails midway ends without an error.
    if (remainingRows > 0) throw new Error(`${remainingRows} rows cannot be read`)
  } catch (error) {
    const problem = getErrorMessage(error).split('\n')[0]
    throw new InputError(`${file}: this is not a whole Parquet file (${problem}). Copy or export it again.`)
  } finally {
    await database.close()
  }
}

function listLeafPaths(names: readonly string[], types: readonly DuckDBType[]): string[][] {
  return types.flatMap((type, index) => {
    const inner = type.typeId === DuckDBTypeId.STRUCT ? listLeafPaths(type.entryNames, type.entryTypes) : [[]]
    return inner.map((keys) => [names[index], ...keys])
  })
}

/** A list of paragraphs is one text. */
function getTextAtPath(record: unknown, keys: readonly string[]): string {
  const value = keys.reduce((inner, key) => Reflect.get(Object(inner), key), record)
  return [value ?? ''].flat().join('\n')
}
