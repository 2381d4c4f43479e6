import type { DuckDBConnection } from '@duckdb/node-api'
import type { Rows } from '../core/setting'
import type { EntryStatus } from '../presentation/lexicon'
import { selectRows, type Workspace } from './workspace'

/** A reviewer's status or note on one pair, which the run need not have proposed. */
export interface Decision {
  readonly source: string
  readonly target: string
  readonly status?: EntryStatus | null
  readonly note?: string | null
  /** If true, it matches only this spelling in a case-sensitive vocabulary. */
  readonly isCaseSensitive?: boolean | null
}

/** In chronological order. All versions of a corpus share one `lineage`. */
export function readDecisions(connection: DuckDBConnection, lineage: number): Promise<Decision[]> {
  const sql = `SELECT source, target, status, note, is_case_sensitive AS isCaseSensitive
               FROM store.decisions WHERE corpus = $1 ORDER BY decided, rowid`
  return selectRows(connection, sql, [lineage])
}

export function listCorpusDecisions(workspace: Workspace, corpus: number): Promise<Decision[]> {
  const sql = 'SELECT source, target, status, note FROM decisions WHERE corpus = $1 ORDER BY source, decided, target'
  return workspace.query(sql, [corpus])
}

/** Deletes `replaced`, and stores `decision` unless it has neither a status nor a note. */
export async function replaceDecisions(
  connection: DuckDBConnection,
  lineage: number,
  replaced: readonly Decision[],
  decision: Decision
): Promise<void> {
  const deleteSql = 'DELETE FROM store.decisions WHERE corpus = $1 AND source = $2 AND target = $3'
  for (const { source, target } of [...replaced, decision]) await connection.run(deleteSql, [lineage, source, target])
  const { source, target, status = null, note = null, isCaseSensitive = null } = decision
  const row = [lineage, source, target, status, note, isCaseSensitive]
  if (status ?? note) await connection.run('INSERT INTO store.decisions VALUES ($1, $2, $3, $4, $5, now(), $6)', row)
}

interface RerunInput {
  readonly corpus: number
  /** As JSON. */
  readonly settings: string
  /** As JSON: the seed lexicon before decisions were applied. Null unless the run is itself a rerun. */
  readonly userSeeds: string | null
}

export async function findRerunInput(workspace: Workspace, run: number): Promise<RerunInput | undefined> {
  const sql =
    'SELECT corpus, settings, seed_lexicon AS userSeeds FROM runs LEFT JOIN store.reruns ON run = id WHERE id = $1'
  return (await workspace.query<RerunInput>(sql, [run])).at(0)
}

/** The ids of the finished runs that are not reruns. */
export async function listOriginalRuns(workspace: Workspace): Promise<number[]> {
  const sql = `SELECT id FROM runs WHERE status = 'done' AND id NOT IN (SELECT run FROM store.reruns)`
  return (await workspace.query<{ id: number }>(sql)).map(({ id }) => id)
}

export function saveRerun(workspace: Workspace, run: number, userSeeds: Rows): Promise<void> {
  return workspace.transaction(async (connection) => {
    await connection.run('DELETE FROM store.reruns WHERE run = $1', [run])
    await connection.run('INSERT INTO store.reruns VALUES ($1, $2)', [run, JSON.stringify(userSeeds)])
  })
}
