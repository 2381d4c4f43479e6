import { execFileSync } from 'node:child_process'
import { DuckDBInstance } from '@duckdb/node-api'
import { resolvePackagePath } from '../../src-main/core/package-path'

const COPY_COUNT = 200

// Each of the sample's five runs gets copies under other settings: five seeds for each number of sweeps, and for
// fusion, which has no seed, other values of min-count. Their gold ranks are perturbed, so that significance tests see differences.
const COPY_RUNS_SQL = `
  CREATE TEMPORARY TABLE copies AS
  SELECT r.id AS original, r.ranking AS old_ranking, e.stage AS old_scores, e.gold_set, n,
         nextval('store.ids') AS id, nextval('store.ids') AS ranking, nextval('store.ids') AS scores
  FROM store.runs r JOIN store.evaluations e ON e.run = r.id, range(1, ${COPY_COUNT}) t(n) ORDER BY n, r.id;
  CREATE TEMPORARY TABLE moved AS SELECT old_ranking AS old, ranking AS new FROM copies UNION ALL SELECT old_scores, scores FROM copies;
  INSERT INTO store.stages SELECT s.* REPLACE (new AS id, 'copy' || new AS key) FROM store.stages s JOIN moved ON old = s.id;
  INSERT INTO store.tasks SELECT t.* REPLACE (new AS stage) FROM store.tasks t JOIN moved ON old = t.stage;
  INSERT INTO store.runs
  SELECT r.* REPLACE (c.id AS id, 'copy' || c.id AS key, c.ranking AS ranking,
    list_append(list_filter(r.stages, lambda stage: stage <> r.ranking), c.ranking) AS stages,
    json_merge_patch(r.settings, CASE r.method WHEN 'fusion' THEN json_object('min-count', 5 + n)
                                 ELSE json_object('seed', 1 + n % 5, 'sweeps', 200 + 10 * (n // 5)) END) AS settings)
  FROM store.runs r JOIN copies c ON c.original = r.id ORDER BY c.id;
  INSERT INTO store.evaluations SELECT id, gold_set, scores FROM copies;
  INSERT INTO store.gold_ranks
  SELECT g.* REPLACE (c.scores AS stage, g.rank + (g.rank > 0 AND hash(c.id, g.source) % 10 = 0)::INTEGER AS rank)
  FROM store.gold_ranks g JOIN copies c ON c.old_scores = g.stage ORDER BY c.scores;
  INSERT INTO store.experiments VALUES (nextval('store.ids'), 'All of them', '{"name": "All of them", "corpora": [], "methods": []}', now());
  INSERT INTO store.experiment_runs SELECT e.id, r.id, r.id, 'Sample', NULL FROM store.experiments e, store.runs r;
  INSERT INTO store.experiment_gold SELECT e.id, g.id, 0, 'Sample', g.name FROM store.experiments e, store.gold_sets g`

/** Runs the sample into `file`, unless it holds it already, and copies its runs to 1,000 runs in one experiment. */
export async function createLargeWorkspace(file: string) {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }
  execFileSync(process.execPath, [resolvePackagePath('out', 'main', 'cli.js'), 'open', file, '--sample'], {
    env,
    stdio: 'ignore'
  })
  const instance = await DuckDBInstance.create(file)
  const connection = await instance.connect()
  await connection.run(COPY_RUNS_SQL)
  // Insert per run, so that each run's candidates are contiguous, as in a real workspace.
  await connection.run('BEGIN')
  for (const [originalStage, copiedStage] of (
    await connection.runAndReadAll('SELECT old_ranking, ranking FROM copies ORDER BY ranking')
  ).getRows())
    await connection.run(
      `INSERT INTO store.candidates SELECT * REPLACE (${copiedStage} AS stage) FROM store.candidates WHERE stage = ${originalStage}`
    )
  await connection.run('COMMIT')
  connection.closeSync()
  instance.closeSync()
}
