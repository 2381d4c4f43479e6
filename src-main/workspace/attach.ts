import type { DuckDBConnection } from '@duckdb/node-api'
import { Database } from '../core/duckdb-database'
import { escapeGlob, quoteSqlString } from '../core/duckdb-sql'
import { isUpToDate, migrate } from './migrate'

interface AttachOptions {
  /** Undefined for a workspace in memory. */
  readonly file: string | undefined
  readonly isReadOnly: boolean
  readonly spillDirectory: string
  /** The only directories that SQL may access. */
  readonly allowedDirectories: readonly string[]
}

/** Opens a database whose catalogue `workspace` is in the current format. A file's name could clash with a schema's. */
export async function attachWorkspace(options: AttachOptions): Promise<Database> {
  const { file, isReadOnly, spillDirectory, allowedDirectories } = options
  const database = await Database.open({
    memory_limit: '1500MB',
    enable_external_file_cache: 'false',
    temp_directory: spillDirectory
  })
  try {
    await database.withConnection(async (connection) => {
      const name = file ?? 'The workspace'
      await connection.run(
        `ATTACH ${quoteSqlString(file ?? ':memory:')} AS workspace (TYPE duckdb${isReadOnly ? ', READ_ONLY' : ''});
         USE workspace`
      )
      if (isReadOnly && !(await isUpToDate(connection, name))) await replaceWithSnapshot(connection, name)
      const patterns = allowedDirectories.flatMap((directory) => [directory, escapeGlob(directory)])
      await connection.run(
        `SET allowed_directories = [${patterns.map(quoteSqlString).join(', ')}];
         SET enable_external_access = false;
         SET lock_configuration = true;
         BEGIN`
      )
      await migrate(connection, name)
      await connection.run('COMMIT')
    })
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}

/** A read-only file cannot be migrated, so a copy is. It is in memory, since the temporary directory may be full too. */
async function replaceWithSnapshot(connection: DuckDBConnection, file: string): Promise<void> {
  await connection.run(
    `USE memory;
     DETACH workspace;
     ATTACH ${quoteSqlString(file)} AS original (TYPE duckdb, READ_ONLY);
     ATTACH ':memory:' AS workspace;
     COPY FROM DATABASE original TO workspace;
     DETACH original;
     USE workspace`
  )
}
