import type { DuckDBConnection } from '@duckdb/node-api'
import { formatParquetCopy, formatParquetScan } from '../core/duckdb-sql'
import type { Settings } from '../core/setting'
import type { Report } from '../core/stage'
import { replaceFile } from '../io/atomic-write'
import { allocateId, selectRows, type Workspace } from './workspace'

export interface StageRecord {
  readonly key: string
  readonly name: string
  readonly settings: Settings
  readonly inputs: readonly number[]
  readonly parts: number
}

export interface TaskRecord {
  readonly part: number
  readonly report: Report
  readonly seconds: number
  readonly peakMemory: number
}

export interface SavedStage {
  readonly id: number
  readonly parts: number
  readonly tasks: readonly TaskRecord[]
}

/** One task's rows of one table. `key` and `stage` are the key and the id of its stage. */
export interface TablePart {
  readonly key: string
  readonly stage: number
  readonly table: string
  readonly part: number
}

export function isComplete(saved: SavedStage): boolean {
  return saved.tasks.length === saved.parts
}

export async function findStage(workspace: Workspace, key: string): Promise<SavedStage | undefined> {
  const rows = await workspace.query<Omit<TaskRecord, 'report'> & { id: number; parts: number; report: string }>(
    `SELECT s.id, s.parts, t.part, t.report, t.seconds, t.peak_memory AS peakMemory
     FROM store.stages s JOIN store.tasks t ON t.stage = s.id WHERE s.key = $1 ORDER BY t.part`,
    [key]
  )
  if (rows.length === 0) return undefined
  const tasks = rows.map(({ part, report, seconds, peakMemory }) => {
    return { part, seconds, peakMemory, report: JSON.parse(report) as Report }
  })
  return { id: rows[0].id, parts: rows[0].parts, tasks }
}

/** Those of `names`, of the form `KEY-PART`, whose task is saved in the workspace. */
export async function filterSavedTasks(workspace: Workspace, names: readonly string[]): Promise<string[]> {
  const rows = await workspace.query<{ task: string }>(
    `SELECT s.key || '-' || t.part AS task FROM store.stages s JOIN store.tasks t ON t.stage = s.id
     WHERE list_contains($1::VARCHAR[], task)`,
    [JSON.stringify(names)]
  )
  return rows.map(({ task }) => task)
}

/** Imports one task's Parquet `files`, keyed by table, in one transaction. Returns the stage's id. */
export function saveTask(
  workspace: Workspace,
  stage: StageRecord,
  task: TaskRecord,
  files: ReadonlyMap<string, string>
): Promise<number> {
  return workspace.transaction(async (connection) => {
    const id = await findOrInsertStage(connection, stage)
    for (const [table, file] of files) {
      await connection.run(
        `INSERT INTO store.${table} BY NAME SELECT ${id} AS stage, ${task.part} AS part, * FROM ${formatParquetScan([file])}`
      )
    }
    const values = [id, task.part, JSON.stringify(task.report), task.seconds, BigInt(task.peakMemory)]
    await connection.run('INSERT INTO store.tasks VALUES ($1, $2, $3, $4, $5)', values)
    return id
  })
}

async function findOrInsertStage(connection: DuckDBConnection, stage: StageRecord): Promise<number> {
  const { key, name, settings, inputs, parts } = stage
  const existing = await selectRows<{ id: number }>(connection, 'SELECT id FROM store.stages WHERE key = $1', [key])
  if (existing.length > 0) return existing[0].id
  const id = await allocateId(connection)
  const values = [id, key, name, JSON.stringify(settings), JSON.stringify(inputs), parts]
  await connection.run('INSERT INTO store.stages VALUES ($1, $2, $3, $4, $5::INTEGER[], $6)', values)
  return id
}

/** Writes one task's rows of `table` to `file`, a Parquet file in the tasks directory. */
export function exportPart(workspace: Workspace, { table, stage, part }: TablePart, file: string): Promise<void> {
  const rows = `(SELECT * EXCLUDE (stage, part) FROM store.${table} WHERE stage = ${stage} AND part = ${part})`
  return replaceFile(file, (temporaryFile) => workspace.query(formatParquetCopy(rows, temporaryFile)), {
    isTaskFile: true
  })
}

/** Deletes stages with all their rows. The caller ensures that nothing depends on them. */
export async function deleteStages(connection: DuckDBConnection, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return
  const tables = await selectRows<{ name: string }>(
    connection,
    `SELECT table_name AS name FROM duckdb_columns()
     WHERE database_name = 'workspace' AND schema_name = 'store' AND column_name = 'stage'`
  )
  for (const { name } of tables) await connection.run(`DELETE FROM store.${name} WHERE stage IN (${ids.join(', ')})`)
  await connection.run(`DELETE FROM store.stages WHERE id IN (${ids.join(', ')})`)
}
