import type { CorpusMetadata } from '../core/corpus-metadata'
import type { Settings } from '../core/setting'
import { allocateId, selectRows, type Workspace } from './workspace'

type RunStatus = 'pending' | 'done' | 'failed' | 'cancelled'

export interface RunRecord {
  /** The key of its ranking. */
  readonly key: string
  readonly corpus: number
  readonly method: string
  readonly settings: Settings
  readonly signature: string
}

export interface RunOutcome {
  /** It replaces the pending run's, which lacks the counts of pairs. */
  readonly signature: string
  readonly seconds: number
  readonly peakMemory: number
  readonly vocabulary: number
  readonly model: number | undefined
  readonly ranking: number
  readonly stages: readonly number[]
}

/** Returns the run's id. An existing run with `run.key` is reset to pending unless it is done. */
export function saveRun(workspace: Workspace, run: RunRecord): Promise<number> {
  return workspace.transaction(async (connection) => {
    const existing = await selectRows<{ id: number }>(connection, 'SELECT id FROM store.runs WHERE key = $1', [run.key])
    if (existing.length > 0) {
      await connection.run(
        `UPDATE store.runs SET status = 'pending', error = NULL WHERE key = $1 AND status <> 'done'`,
        [run.key]
      )
      return existing[0].id
    }
    const id = await allocateId(connection)
    await connection.run(
      `INSERT INTO store.runs (id, key, corpus, method, settings, signature, status, created)
       VALUES ($1, $2, $3, $4, $5, $6, 'pending', now())`,
      [id, run.key, run.corpus, run.method, JSON.stringify(run.settings), run.signature]
    )
    return id
  })
}

export async function markRunDone(workspace: Workspace, id: number, outcome: RunOutcome): Promise<void> {
  const { seconds, peakMemory, vocabulary, model = null, ranking, stages, signature } = outcome
  await workspace.transaction((connection) =>
    connection.run(
      `UPDATE store.runs SET status = 'done', error = NULL, seconds = $2, peak_memory = $3, vocabulary = $4, model = $5,
         ranking = $6, stages = $7::INTEGER[], signature = $8
       WHERE id = $1 AND status <> 'done'`,
      [id, seconds, BigInt(peakMemory), vocabulary, model, ranking, JSON.stringify(stages), signature]
    )
  )
}

export async function markRunFailed(workspace: Workspace, id: number, status: RunStatus, error: string): Promise<void> {
  const values = [id, status, error]
  await workspace.transaction((connection) =>
    connection.run(`UPDATE store.runs SET status = $2, error = $3 WHERE id = $1 AND status <> 'done'`, values)
  )
}

/** The imported rankings on `corpus` that format 1 truncated to the vocabulary's source words. */
export async function findTruncatedImports(workspace: Workspace, corpus: number): Promise<number[]> {
  const rows = await workspace.query<{ id: number }>(
    `SELECT id FROM store.runs WHERE corpus = $1 AND status = 'done' AND method = 'imported-ranking'
       AND id NOT IN (SELECT run FROM imported_candidates) ORDER BY id`,
    [corpus]
  )
  return rows.map(({ id }) => id)
}

export interface FinishedRun extends CorpusMetadata {
  readonly id: number
  readonly key: string
  readonly corpus: number
  readonly corpusName: string
  readonly goldSets: readonly number[]
  readonly method: string
  readonly name: string | null
  /** JSON. */
  readonly settings: string
  readonly signature: string
  readonly trainSeconds: number | null
  /** The name and key of each stage that the run depends on. */
  readonly stageKeys: [name: string, key: string][]
  /** JSON: the report of the stage that read an imported run's files. */
  readonly importReport: string | null
}

export function listFinishedRuns(
  workspace: Workspace,
  filter: { id?: number; corpus?: number } = {}
): Promise<FinishedRun[]> {
  return workspace.query(
    `SELECT r.id, k.key, r.corpus, c.name AS corpusName, [c.source_language, c.target_language] AS languages,
            c.annotation, r.method, r.display_name AS name, r.settings, r.signature, m.train_seconds AS trainSeconds,
            (SELECT coalesce(list(id ORDER BY id), []) FROM gold_sets g WHERE g.corpus = r.corpus) AS goldSets,
            s.stageKeys, s.importReport
     FROM runs r JOIN store.runs k USING (id) JOIN store.corpora c ON c.id = r.corpus LEFT JOIN models m ON m.id = r.model,
          LATERAL (SELECT list(DISTINCT [s.name, s.key]) AS stageKeys,
                          min(t.report) FILTER (s.name IN ('read-ranking', 'read-vectors')) AS importReport
                   FROM unnest(r.stages) u(id) JOIN store.stages s USING (id) JOIN store.tasks t ON t.stage = s.id) s
     WHERE r.status = 'done' AND ($1::INTEGER IS NULL OR r.id = $1) AND ($2::INTEGER IS NULL OR r.corpus = $2) ORDER BY r.id`,
    [filter.id ?? null, filter.corpus ?? null]
  )
}

/** The JSON report of each complete stage, by key. Only the stages that measure the corpus have a non-empty one. */
export async function readStageReports(workspace: Workspace): Promise<Map<string, string>> {
  const rows = await workspace.query<{ key: string; report: string }>(
    `SELECT s.key, CASE WHEN s.name IN ('import', 'merge', 'vocabulary') THEN min(t.report) ELSE '{}' END AS report
     FROM store.stages s JOIN store.tasks t ON t.stage = s.id GROUP BY s.key, s.name, s.parts HAVING count(*) = s.parts`
  )
  return new Map(rows.map(({ key, report }) => [key, report]))
}
