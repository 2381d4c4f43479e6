import { createTemporaryTable, readColumns } from '../core/duckdb-columns'
import type { Columns } from '../core/table'
import { selectRows, type Workspace } from './workspace'

/** A run on one gold set of its corpus. */
export interface ComparedRun {
  readonly run: number
  /** The display name. Where it is null, the run is shown under its method's title. */
  readonly name: string | null
  readonly method: string
  /** The name in the experiment's file, by which its declared tables refer to the run. */
  readonly label: string | null
  /** An import in a table of all runs, which must change no other system's result. */
  readonly isStandaloneImport: boolean
  readonly corpus: string
  /** As JSON. */
  readonly settings: string
  readonly signature: string
  readonly status: string
  readonly error: string | null
  readonly goldSet: number
  readonly gold: string
  readonly goldHash: string
  /** The stage that holds its ranks, if it has been scored. */
  readonly stage: number | null
  /** The size of its target vocabulary. */
  readonly targets: number | null
  /** The length of an imported ranking's longest list. */
  readonly cut: number | null
  /** JSON: the report of its alignment stage, if it has one. */
  readonly alignmentReport: string | null
}

/** The runs of an experiment in its order, or else all runs of the workspace. */
export function listComparedRuns(workspace: Workspace, experiment: number | undefined): Promise<ComparedRun[]> {
  const [members, goldSets] =
    experiment === undefined
      ? [
          'SELECT r.id AS run, r.id AS position, c.name AS corpus_name, NULL AS label, r.display_name FROM runs r JOIN corpora c ON c.id = r.corpus',
          'SELECT g.id AS gold_set, g.id AS position, c.name AS corpus_name, g.name FROM gold_sets g JOIN corpora c ON c.id = g.corpus'
        ]
      : ['runs', 'gold'].map((kind) => `FROM experiment_${kind} WHERE experiment = ${experiment}`)
  return workspace.query(
    `SELECT r.id AS run, m.display_name AS name, r.method, m.label, m.corpus_name AS corpus, r.settings, r.signature,
            r.status, r.error, is_imported(r.method) AND ${experiment === undefined} AS isStandaloneImport,
            g.gold_set AS goldSet, g.name AS gold, s.hash AS goldHash, e.stage,
            (v.report -> 'words' ->> 1)::INTEGER AS targets, (t.report ->> 'cut')::INTEGER AS cut,
            (SELECT min(a.report) FROM store.stages k JOIN store.tasks a ON a.stage = k.id
             WHERE k.name = 'alignment' AND list_contains(r.stages, k.id)) AS alignmentReport
     FROM (${members}) m JOIN store.runs r ON r.id = m.run
     JOIN (${goldSets}) g USING (corpus_name) JOIN store.gold_sets s ON s.id = g.gold_set AND s.corpus = r.corpus
     LEFT JOIN store.evaluations e ON e.run = r.id AND e.gold_set = g.gold_set
     LEFT JOIN store.tasks v ON v.stage = r.vocabulary
     LEFT JOIN store.tasks t ON t.stage = r.ranking AND t.part = 0
     ORDER BY m.position, g.position`
  )
}

const WORDS = {
  gold_set: 'int',
  covered: 'byte',
  fold: 'int',
  development: 'byte',
  bucket_number: 'int',
  bucket: 'text'
} as const
const RANKS = { stage: 'int', word: 'int', rank: 'int' } as const

interface RankRequest {
  /** The runs that determine the word set. */
  readonly runs: readonly number[]
  /** The evaluations whose ranks are read. */
  readonly scored: readonly Pick<ComparedRun, 'goldSet' | 'stage'>[]
  readonly buckets: readonly [kind: string, numbers: readonly number[]]
  /** Keeps the words that no run covers. */
  readonly allWords: boolean
}

export interface SharedRanks {
  /** In order of gold set and spelling. */
  readonly words: Columns<typeof WORDS>
  /** Only of words that were ranked; `word` is a row of `words`. */
  readonly ranks: Columns<typeof RANKS>
  /** The number of words per gold set, covered or not. */
  readonly goldWords: ReadonlyMap<number, number>
}

export function readSharedRanks(workspace: Workspace, request: RankRequest): Promise<SharedRanks> {
  const { runs, scored, buckets, allWords } = request
  return workspace.withConnection(async (connection) => {
    const columns = { gold_set: scored.map(({ goldSet }) => goldSet), stage: scored.map(({ stage }) => stage ?? -1) }
    await createTemporaryTable(connection, 'scored', { gold_set: 'int', stage: 'int' }, columns)
    await connection.run(
      `CREATE TEMPORARY TABLE all_words AS
       FROM bucketed_words($1::INTEGER[], $2::VARCHAR, $3::INTEGER[]) WHERE gold_set IN (SELECT gold_set FROM scored)`,
      [JSON.stringify(runs), buckets[0], JSON.stringify(buckets[1])]
    )
    await connection.run(
      `CREATE TEMPORARY TABLE shared AS
       SELECT (row_number() OVER (ORDER BY gold_set, source) - 1)::INTEGER AS word, * REPLACE (coalesce(fold, 0) AS fold),
              split = 'development' AS development
       FROM all_words WHERE covered OR ${allWords} ORDER BY word`
    )
    await connection.run(
      `CREATE TEMPORARY TABLE ranks AS
       SELECT g.stage, w.word, g.rank
       FROM compared_ranks($1::INTEGER[]) g JOIN shared w USING (gold_set, source)
       SEMI JOIN scored s ON s.gold_set = g.gold_set AND s.stage = g.stage
       WHERE g.rank > 0`,
      [JSON.stringify(runs)]
    )
    const counts = await selectRows<{ gold_set: number; words: number }>(
      connection,
      'SELECT gold_set, count(*) AS words FROM all_words GROUP BY gold_set'
    )
    return {
      words: await readColumns(connection, 'shared', WORDS),
      ranks: await readColumns(connection, 'ranks', RANKS),
      goldWords: new Map(counts.map((row) => [row.gold_set, row.words]))
    }
  })
}

/** A metric's score for each rank from 0 (unranked) to `maxRank`. `sql` is one of the metrics' macros, on `rank`. */
export async function computeValuesByRank(workspace: Workspace, sql: string, maxRank: number): Promise<Float64Array> {
  const relation = `(SELECT ${sql} AS value FROM (SELECT nullif(range, 0) AS rank FROM range(${maxRank + 1})))`
  return (await workspace.withConnection((connection) => readColumns(connection, relation, { value: 'double' }))).value
}
