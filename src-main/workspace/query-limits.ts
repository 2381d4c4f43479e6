import type { DuckDBConnection } from '@duckdb/node-api'
import { describeColumns } from '../core/duckdb-connection'
import { quoteSqlString } from '../core/duckdb-sql'
import { InputError } from '../core/errors'

export interface QueryLimits {
  readonly rowLimit?: number
  /** Every value but a number or a boolean becomes text, truncated to this many characters and an ellipsis. */
  readonly cellLimit?: number
  /** The maximum size of the result, in bytes of text. A larger result is refused. */
  readonly sizeLimit?: number
}

const FIXED_WIDTH_TYPE = /^(BOOLEAN|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\)|U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT))$/

/**
 * The SQL to run for a checked query. One value can be gigabytes, and would block the thread that converts it, so
 * sizes are checked inside DuckDB, where the work can be interrupted.
 */
export async function applyQueryLimits(
  connection: DuckDBConnection,
  sql: string,
  limits: QueryLimits
): Promise<string> {
  const { cellLimit, sizeLimit, rowLimit = Number.MAX_SAFE_INTEGER } = limits
  const rows = `query(${quoteSqlString(sql)})`
  if (sizeLimit !== undefined) {
    const size = await connection.runAndReadAll(
      `SELECT sum(strlen(crosslex_row::VARCHAR)) FROM (FROM ${rows} LIMIT ${Number(rowLimit)}) crosslex_row`
    )
    if (Number(size.value(0, 0)) > sizeLimit)
      throw new InputError(`The result is over ${sizeLimit / 1e6} MB. Narrow the query, or use "crosslex sql".`)
  }
  if (cellLimit === undefined) return sql
  const limit = Number(cellLimit)
  const columns = (await describeColumns(connection, sql)).map(({ name, type }, index) => {
    const text = `#${index + 1}::VARCHAR`
    const truncated = `left(${text}, ${limit}) || CASE WHEN length(${text}) > ${limit} THEN '…' ELSE '' END`
    const value = FIXED_WIDTH_TYPE.test(type.toString()) ? `#${index + 1}` : truncated
    return `${value} AS "${name.replaceAll('"', '""')}"`
  })
  return `SELECT ${columns.join(', ')} FROM ${rows}`
}
