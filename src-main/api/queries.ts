import { InputError } from '../core/errors'
import { exportTable, type TableExport } from '../experiments/export-files'
import type { Session, Watcher } from '../pipeline/session'
import { createPlainTable } from '../presentation/table'
import { type Query, type QueryResult, runReadOnlyQuery } from '../workspace/read-only-query'

export type { Query, QueryResult, QueryValue } from '../workspace/read-only-query'
export { toObjects } from '../workspace/rows'

const MAX_WINDOW_ROWS = 200_000
const EXPORT_LIMITS = { rowLimit: 1_000_000, sizeLimit: 200e6 }

export function query({ workspace }: Session, request: Query, { signal }: Watcher): Promise<QueryResult> {
  return runReadOnlyQuery(workspace, request, signal)
}

/** Caps `rowLimit`, since the renderer holds the whole result in memory. */
export function runBoundedQuery(session: Session, request: Query, watcher: Watcher): Promise<QueryResult> {
  const rowLimit = Math.min(request.rowLimit ?? MAX_WINDOW_ROWS, MAX_WINDOW_ROWS)
  return query(session, { ...request, rowLimit }, watcher)
}

/** Writes the complete result of `sql`, or throws if it exceeds `EXPORT_LIMITS`. */
export async function exportQuery(
  session: Session,
  { sql, ...destination }: Omit<TableExport, 'table'> & { readonly sql: string },
  watcher: Watcher
): Promise<void> {
  const { columns, rows, truncated } = await query(session, { sql, ...EXPORT_LIMITS }, watcher)
  if (truncated) throw new InputError('The result has over a million rows. Narrow the query, or use "crosslex sql".')
  await exportTable(session, { ...destination, table: createPlainTable(columns, rows) })
}
