import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../core/errors'
import { hashJson } from '../core/hash'

type StoredFormat = { version: number; views: string; drops: string[] }

function sortByName(files: Record<string, string>): [name: string, sql: string][] {
  return Object.entries(files).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
}

/** The files of migrations/N take a workspace from format N − 1 to N. A released migration never changes. */
const MIGRATIONS = sortByName(
  import.meta.glob('./migrations/*/*.sql', { query: '?raw', import: 'default', eager: true })
).map(([name, sql]) => ({ version: Number(name.split('/')[2]), sql }))

/** Views and macros hold no data, so they are recreated whenever these files differ from the stored ones. */
const VIEW_FILES = import.meta.glob<string>('./views/*.sql', { query: '?raw', import: 'default', eager: true })
const VIEWS = sortByName(VIEW_FILES).map(([, sql]) => sql)
const VIEW_DECLARATIONS = VIEWS.join('\n').matchAll(/^CREATE (VIEW|MACRO) (\w+)/gm)
export const VIEW_OBJECTS = Array.from(VIEW_DECLARATIONS, ([, kind, name]) => ({ kind, name }))

export const FORMAT_VERSION = Math.max(...MIGRATIONS.map(({ version }) => version))

/** Whether `migrate` would write nothing: the format is current, or newer and therefore refused. */
export async function isUpToDate(connection: DuckDBConnection, file: string): Promise<boolean> {
  const { version, views } = await readStoredFormat(connection, file)
  return version > FORMAT_VERSION || (version === FORMAT_VERSION && views === hashJson(VIEWS))
}

/** Migrates the workspace to FORMAT_VERSION and the current views, if needed. The caller holds a transaction. */
export async function migrate(connection: DuckDBConnection, file: string): Promise<void> {
  const stored = await readStoredFormat(connection, file)
  if (stored.version > FORMAT_VERSION) {
    throw new InputError(
      `${file} was saved by a newer Crosslex (format ${stored.version}; this one reads up to ${FORMAT_VERSION}). ` +
        'Update Crosslex to open it.'
    )
  }
  if (await isUpToDate(connection, file)) return

  for (const drop of stored.drops) await connection.run(drop)
  await connection.run('CREATE SCHEMA IF NOT EXISTS store')
  for (const { version, sql } of MIGRATIONS) if (version > stored.version) await connection.run(sql)
  for (const sql of VIEWS) await connection.run(sql)
  // Only the built-in views are dropped: a user may have added others with another tool.
  const drops = VIEW_OBJECTS.map(({ kind, name }) => `DROP ${kind} IF EXISTS ${name}`)
  await connection.run('CREATE OR REPLACE TABLE store.format (version INTEGER, views VARCHAR, drops JSON)')
  const values = [FORMAT_VERSION, hashJson(VIEWS), JSON.stringify(drops.reverse())]
  await connection.run('INSERT INTO store.format VALUES ($1, $2, $3)', values)
}

async function readStoredFormat(connection: DuckDBConnection, file: string): Promise<StoredFormat> {
  const tables = await connection.runAndReadAll(
    `SELECT schema_name || '.' || table_name FROM duckdb_tables() WHERE database_name = current_database()`
  )
  if (tables.currentRowCount === 0) return { version: 0, views: '', drops: [] }
  if (!tables.getRows().flat().includes('store.format')) {
    throw new InputError(`${file} is a database, but not a Crosslex workspace. Name a workspace, or a new file.`)
  }
  const [row] = (await connection.runAndReadAll('FROM store.format')).getRowObjects()
  const drops = JSON.parse(String(row.drops ?? '[]')) as string[]
  return { version: Number(row.version), views: String(row.views), drops }
}
