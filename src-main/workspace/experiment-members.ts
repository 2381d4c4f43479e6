import type { DuckDBConnection } from '@duckdb/node-api'
import { createTemporaryTable } from '../core/duckdb-columns'
import { formatIdList } from './entities'
import { selectRows, type Workspace } from './workspace'

const MEMBER_TABLES = ['experiment_runs', 'experiment_gold'] as const
const MEMBER_COLUMNS = { id: 'int', position: 'int', name: 'text' } as const

export type MemberTable = (typeof MEMBER_TABLES)[number]

/** A run or a gold set of an experiment. `name` is its label in that experiment. */
export interface Member {
  readonly id: number
  readonly position: number
  readonly name?: string | null
}

/** Identifies one corpus entry of one experiment. */
export interface EntryKey {
  readonly experiment: number
  readonly corpusName: string
}

/** `firstRun` is the entry's first finished run, which has the first value of each swept setting. */
export type EntryWithRuns = EntryKey & { readonly firstRun: number | null }

export function listMembers(workspace: Workspace, table: MemberTable, key: EntryKey): Promise<Member[]> {
  return workspace.query(
    `SELECT id, position, name FROM store.${table} m(experiment, id, position, corpus_name, name)
     WHERE experiment = $1 AND corpus_name = $2`,
    [key.experiment, key.corpusName]
  )
}

/** Replaces the members of the entry `key`. Runs that are removed from it stay in the workspace. */
export function saveMembers(workspace: Workspace, table: MemberTable, key: EntryKey, members: Member[]): Promise<void> {
  const values = [key.experiment, key.corpusName]
  return workspace.transaction(async (connection) => {
    await createTemporaryTable(connection, 'members', MEMBER_COLUMNS, {
      id: members.map(({ id }) => id),
      position: members.map(({ position }) => position),
      name: members.map(({ name }) => name ?? '')
    })
    await connection.run(`DELETE FROM store.${table} WHERE experiment = $1 AND corpus_name = $2`, values)
    await connection.run(
      `INSERT INTO store.${table} SELECT $1, id, min(position), $2, nullif(name, '') FROM members GROUP BY id, name`,
      values
    )
  })
}

/** Deletes the members of `experiment` whose corpus is not in `corpusNames`. */
export function pruneMembers(workspace: Workspace, experiment: number, corpusNames: string[]): Promise<void> {
  const condition = `experiment = $1 AND NOT list_contains(from_json($2, '["VARCHAR"]'), corpus_name)`
  return workspace.transaction(async (connection) => {
    for (const table of MEMBER_TABLES)
      await connection.run(`DELETE FROM store.${table} WHERE ${condition}`, [experiment, JSON.stringify(corpusNames)])
  })
}

export function listEntriesWithRuns(workspace: Workspace, corpus: number): Promise<EntryWithRuns[]> {
  return workspace.query(
    `SELECT m.experiment, m.corpus_name AS corpusName, arg_min(r.id, m.position) FILTER (r.status = 'done') AS firstRun
     FROM experiment_runs m JOIN runs r ON r.id = m.run WHERE r.corpus = $1 GROUP BY ALL ORDER BY ALL`,
    [corpus]
  )
}

/** The entries that have a run on one of `corpora`, or whose spec has its id. */
export function listEntries(connection: DuckDBConnection, corpora: readonly number[]): Promise<EntryKey[]> {
  return selectRows(
    connection,
    `SELECT DISTINCT m.experiment, m.corpus_name AS corpusName
     FROM store.experiment_runs m JOIN store.runs r ON r.id = m.run WHERE r.corpus IN ${formatIdList(corpora)}
     UNION SELECT id, entry ->> 'name' FROM store.experiments, unnest((spec -> 'corpora')::JSON[]) t(entry)
     WHERE (entry ->> 'id')::INTEGER IN ${formatIdList(corpora)}`
  )
}

export function listGoldMembers(connection: DuckDBConnection, ids: readonly number[]): Promise<(EntryKey & Member)[]> {
  const columns = 'experiment, corpus_name AS corpusName, gold_set AS id, position, name'
  return selectRows(connection, `SELECT ${columns} FROM store.experiment_gold WHERE gold_set IN ${formatIdList(ids)}`)
}

/** Returns false, and changes nothing, if the experiment already has runs under the corpus name `name`. */
export async function renameEntry(connection: DuckDBConnection, key: EntryKey, name: string): Promise<boolean> {
  const condition = 'experiment = $1 AND corpus_name = $2'
  const conflicts = await selectRows(connection, `FROM store.experiment_runs WHERE ${condition}`, [
    key.experiment,
    name
  ])
  if (conflicts.length > 0) return false
  const values = [key.experiment, key.corpusName, name]
  for (const table of MEMBER_TABLES)
    await connection.run(`UPDATE store.${table} SET corpus_name = $3 WHERE ${condition}`, values)
  return true
}

/** Returns the entries in which the gold set `id` was labelled `oldName`. */
export function renameGoldMembers(
  connection: DuckDBConnection,
  id: number,
  oldName: string,
  name: string
): Promise<EntryKey[]> {
  return selectRows(
    connection,
    'UPDATE store.experiment_gold SET name = $3 WHERE gold_set = $1 AND name = $2 RETURNING experiment, corpus_name AS corpusName',
    [id, oldName, name]
  )
}
