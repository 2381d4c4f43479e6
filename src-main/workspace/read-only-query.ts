import { type DuckDBConnection, DuckDBResultReader, type DuckDBValue, listValue } from '@duckdb/node-api'
import { openStream } from '../core/duckdb-connection'
import { CancelledError, getErrorMessage, InputError } from '../core/errors'
import type { Json } from '../core/json'
import { checkQuery } from './check-query'
import { applyQueryLimits, type QueryLimits } from './query-limits'
import { toJson } from './rows'
import type { Workspace } from './workspace'

export type QueryValue = string | number | boolean | null | readonly (string | number)[]

export interface Query extends QueryLimits {
  readonly sql: string
  /** Values for `$name`. */
  readonly parameters?: Readonly<Record<string, QueryValue>>
}

export interface QueryResult {
  readonly columns: readonly string[]
  readonly rows: readonly (readonly Json[])[]
  /** Whether the result has more than `rowLimit` rows. */
  readonly truncated: boolean
}

/** The only entry point for untrusted SQL. It can read the workspace and nothing else. */
export function runReadOnlyQuery(workspace: Workspace, query: Query, signal?: AbortSignal): Promise<QueryResult> {
  return workspace.withConnection(async (connection) => {
    try {
      await checkQuery(connection, query.sql)
      await connection.run('BEGIN TRANSACTION READ ONLY')
      return await readRows(connection, { ...query, sql: await applyQueryLimits(connection, query.sql, query) })
    } catch (error) {
      if (error instanceof CancelledError || error instanceof InputError) throw error
      throw new InputError(getErrorMessage(error), { cause: error })
    }
  }, signal)
}

async function readRows(connection: DuckDBConnection, query: Query): Promise<QueryResult> {
  const { sql, parameters = {}, rowLimit = Infinity } = query
  const toValue = (value: QueryValue): DuckDBValue =>
    typeof value === 'object' && value !== null ? listValue(value) : value
  const values = Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, toValue(value)]))
  const reader = new DuckDBResultReader(await openStream(connection, sql, values))
  await reader.readUntil(rowLimit + 1)
  // A stream that fails ends silently but invalidates its transaction. Running the query again yields the error.
  if (reader.currentRowCount <= rowLimit)
    await connection.run('SELECT 1').catch(async () => {
      await connection.run('ROLLBACK; BEGIN TRANSACTION READ ONLY')
      await connection.run(sql, values)
      throw new InputError('The query failed part-way.')
    })
  const rows = reader.convertRows(toJson)
  return { columns: reader.deduplicatedColumnNames(), rows: rows.slice(0, rowLimit), truncated: rows.length > rowLimit }
}
