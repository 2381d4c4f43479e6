import type { Workspace } from './workspace'

/** Every corpus under its stored name, and each latest version also under its names in experiments. */
export function listCorpusNames(workspace: Workspace): Promise<{ id: number; name: string; isLatest: boolean }[]> {
  return workspace.query(
    `SELECT id, name, is_latest AS isLatest FROM corpora
     UNION SELECT l.id, m.corpus_name, true FROM experiment_runs m JOIN runs r ON r.id = m.run
     JOIN corpora c ON c.id = r.corpus JOIN corpora l ON l.lineage = c.lineage AND l.is_latest ORDER BY ALL`
  )
}

/** Finished runs. A null filter matches all; `run` is an id or a name. */
export function listMatchingRuns(
  workspace: Workspace,
  corpus: number | null,
  method: string | null,
  run: string | null
): Promise<{ id: number; method: string; corpus: string }[]> {
  return workspace.query(
    `SELECT r.id, r.method, c.name AS corpus FROM runs r JOIN corpora c ON c.id = r.corpus
     WHERE r.status = 'done' AND coalesce(lower($2::VARCHAR), r.method) = r.method
       AND CASE WHEN $3::VARCHAR IS NULL THEN coalesce(c.id = $1::INTEGER, c.is_latest)
                ELSE $3 IN (r.id::VARCHAR, r.name, r.display_name) AND ($1 IS NULL OR c.lineage IN (SELECT lineage FROM corpora WHERE id = $1)) END
     QUALIFY rank() OVER (PARTITION BY c.lineage ORDER BY coalesce(c.id = $1, c.is_latest) DESC) = 1 ORDER BY r.id`,
    [corpus, method, run]
  )
}

export async function readRunName(workspace: Workspace, run: number): Promise<string> {
  return (await workspace.query<{ name: string }>('SELECT display_name AS name FROM runs WHERE id = $1', [run]))[0].name
}

export async function hasStages(workspace: Workspace): Promise<boolean> {
  return (await workspace.query('FROM store.stages LIMIT 1')).length > 0
}
