import type { DuckDBConnection } from '@duckdb/node-api'
import { formatIdList } from './entities'
import { selectRows } from './workspace'

/** A decision on two documents, by their names. A null `status` withdraws the decision. */
export interface PairDecision {
  readonly source: string
  readonly target: string
  readonly status: 'confirmed' | 'broken' | null
}

/** Sorted by name, so that equal sets of decisions give equal stage keys. */
export function readPairDecisions(connection: DuckDBConnection, lineage: number): Promise<PairDecision[]> {
  const sql = 'SELECT source, target, status FROM store.pair_decisions WHERE lineage = $1 ORDER BY source, target'
  return selectRows(connection, sql, [lineage])
}

/** Replaces the decision on the pair. A confirmation also replaces any other confirmation of either document. */
export async function replacePairDecision(
  connection: DuckDBConnection,
  lineage: number,
  { source, target, status }: PairDecision,
  decided: string | null = null
): Promise<void> {
  const values = [lineage, source, target, status]
  await connection.run(
    `DELETE FROM store.pair_decisions WHERE lineage = $1
       AND if(status = 'confirmed' AND $4::VARCHAR = 'confirmed', source = $2 OR target = $3, source = $2 AND target = $3)`,
    values
  )
  const insertSql =
    'INSERT INTO store.pair_decisions VALUES ($1, $2, $3, $4, coalesce($5::TIMESTAMP, now()::TIMESTAMP))'
  if (status) await connection.run(insertSql, [...values, decided])
}

/** Adds the rows of `sql`, which has the columns of `pair_decisions`, to `lineage`. Of two that conflict, the later is kept. */
async function addPairDecisions(connection: DuckDBConnection, lineage: number, sql: string): Promise<void> {
  const decisions = await selectRows<PairDecision & { decided: string }>(
    connection,
    `SELECT source, target, status, d.decided::VARCHAR AS decided
     FROM (FROM (${sql}) UNION ALL BY NAME FROM store.pair_decisions WHERE lineage = $1) d ORDER BY d.decided`,
    [lineage]
  )
  for (const decision of decisions) await replacePairDecision(connection, lineage, decision, decision.decided)
}

export async function movePairDecisions(connection: DuckDBConnection, from: number, to: number): Promise<void> {
  await addPairDecisions(connection, to, `FROM store.pair_decisions WHERE lineage IN ${formatIdList([from])}`)
  await connection.run('DELETE FROM store.pair_decisions WHERE lineage = $1', [from])
}

/**
 * Copies the decisions of the corpora `parts` to their concatenation `merged`. A merge renames documents whose names
 * collide, so each document is found by its offset id.
 */
export function inheritPairDecisions(
  connection: DuckDBConnection,
  parts: readonly number[],
  merged: { readonly id: number; readonly lineage: number }
): Promise<void> {
  const sql = `
    WITH names AS (
      SELECT p.stage AS corpus, p.side, p.name, m.name AS merged_name
      FROM (SELECT stage, side, name,
                   row_number() OVER (PARTITION BY side ORDER BY list_position([${parts.map(Number).join()}], stage), document) - 1 AS id
            FROM store.documents WHERE stage IN ${formatIdList(parts)}) p
      JOIN store.documents m ON m.stage = ${Number(merged.id)} AND m.side = p.side AND m.document = p.id)
    SELECT s.merged_name AS source, t.merged_name AS target, d.status, d.decided FROM pair_decisions d
    JOIN names s ON s.corpus = d.corpus AND s.side = 0 AND s.name = d.source
    JOIN names t ON t.corpus = d.corpus AND t.side = 1 AND t.name = d.target`
  return addPairDecisions(connection, merged.lineage, sql)
}
