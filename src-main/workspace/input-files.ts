import path from 'node:path'
import type { CorpusSpec } from '../corpus/source'
import type { Workspace } from './workspace'

/** Records that `files` were read into the workspace, so that no later export replaces one of them. */
export async function recordInputFiles(workspace: Workspace, files: readonly (string | undefined)[]): Promise<void> {
  const paths = files.flatMap((file) => (file === undefined ? [] : path.resolve(file)))
  if (paths.length === 0) return
  await workspace.transaction((connection) =>
    connection.run(
      `INSERT INTO store.input_files SELECT unnest(from_json($1, '["VARCHAR"]')) EXCEPT FROM store.input_files`,
      [JSON.stringify(paths)]
    )
  )
}

/** The recorded files, and the files that gold sets and imported runs were read from. */
export async function listInputFiles(workspace: Workspace): Promise<string[]> {
  const rows = await workspace.query<{ path: string }>(
    `FROM (
       FROM store.input_files
       UNION SELECT origin ->> 'path' FROM store.gold_sets
       UNION SELECT unnest(t.report ->> '$.files[*]')
       FROM store.tasks t JOIN store.stages s ON s.id = t.stage WHERE s.name LIKE 'read-%'
     ) WHERE path IS NOT NULL`
  )
  return rows.map((row) => row.path)
}

/** The import arguments of the corpora that were read from files. */
export async function listCorpusSpecs(workspace: Workspace): Promise<CorpusSpec[]> {
  const rows = await workspace.query(`SELECT origin FROM corpora WHERE json_exists(origin, '$.sources')`)
  return rows.map(({ origin }) => JSON.parse(String(origin)) as CorpusSpec)
}
