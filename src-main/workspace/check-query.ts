import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../core/errors'
import { VIEW_OBJECTS } from './migrate'

/** Table functions that read only their arguments and the catalogue, and the workspace's macros. */
const TABLE_FUNCTIONS: ReadonlySet<string> = new Set([
  ...['range', 'generate_series', 'unnest', 'json_each', 'json_tree', 'pragma_table_info'],
  ...['duckdb_tables', 'duckdb_views', 'duckdb_columns', 'duckdb_functions', 'duckdb_keywords'],
  ...VIEW_OBJECTS.filter(({ kind }) => kind === 'MACRO').map(({ name }) => name)
])

/** These have side effects, or run SQL that this check cannot inspect. */
const FORBIDDEN_FUNCTIONS: ReadonlySet<string> = new Set(['nextval', 'write_log', 'json_serialize_plan', 'sleep_ms'])

interface ParseResult {
  readonly error_type?: string
  readonly error_message?: string
  readonly statements?: readonly unknown[]
}

/** Accepts one SELECT that names no file. The statement type is not enough, since a function call can write. */
export async function checkQuery(connection: DuckDBConnection, sql: string): Promise<void> {
  const reader = await connection.runAndReadAll('SELECT json_serialize_sql($1::VARCHAR)', [sql])
  const parsed = JSON.parse(String(reader.value(0, 0))) as ParseResult
  if (parsed.error_type === 'parser') throw new InputError(`The query has a ${parsed.error_message}.`)
  if (parsed.statements?.length !== 1)
    throw new InputError('The workspace is read-only here: give one SELECT statement.')
  checkNode(parsed.statements)
}

function checkNode(node: unknown): void {
  if (typeof node !== 'object' || node === null) return
  const { type, catalog_name, schema_name, table_name, function_name, function: call } = node as Record<string, unknown>
  if (type === 'TABLE_FUNCTION') {
    const name = String((call as { function_name?: string }).function_name)
    if (!TABLE_FUNCTIONS.has(name.toLowerCase())) rejectAccess(`${name}()`)
  }
  if (FORBIDDEN_FUNCTIONS.has(String(function_name).toLowerCase())) rejectAccess(`${String(function_name)}()`)
  // DuckDB reads a table whose name looks like a path from that file.
  if (type === 'BASE_TABLE' && /[./\\:]/.test([catalog_name, schema_name, table_name].join('')))
    rejectAccess(`the file ${String(table_name)}`)
  Object.values(node).forEach(checkNode)
}

function rejectAccess(resource: string): never {
  throw new InputError(`A query can read only the workspace's own tables, so it cannot use ${resource}.`)
}
