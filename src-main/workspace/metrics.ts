import { createTemporaryTable } from '../core/duckdb-columns'
import { selectRows, type Workspace } from './workspace'

/** Proportions are from 0 to 1, and null if no gold word is covered. */
export interface GoldMetrics {
  readonly goldWords: number
  readonly coveredWords: number
  readonly coverage: number | null
  readonly acc1: number | null
  readonly acc5: number | null
  readonly acc10: number | null
  readonly mrr: number | null
  /** Acc@1 over all gold words; an uncovered word counts as wrong. */
  readonly acc1All: number | null
}

export interface Figures extends GoldMetrics {
  /** The gold words that are not covered. */
  readonly missingWords: readonly string[]
  readonly signature: string
  /** The number of gold words that are excluded because the seed lexicon has them. */
  readonly seedWords?: number
  /** The maximum list length, if `mrr` is computed on truncated lists. */
  readonly mrrCut?: number
}

const METRIC_COLUMNS =
  'coalesce(gold_words, 0) AS goldWords, coalesce(covered_words, 0) AS coveredWords, coverage, acc1, acc5, acc10, mrr, acc1_all AS acc1All'

export async function readRunMetrics(workspace: Workspace, run: number, goldSet: number): Promise<Figures> {
  const [metrics] = await workspace.query<Figures>(
    `SELECT ${METRIC_COLUMNS}, seedWords, missingWords, coalesce(signature, '') AS signature
     FROM (SELECT count(*) FILTER (status = 'seed') AS seedWords,
                  coalesce(list(source ORDER BY source) FILTER (status LIKE '%-missing'), []) AS missingWords
           FROM gold_ranks WHERE run = $1 AND gold_set = $2)
     LEFT JOIN metrics ON run = $1 AND gold_set = $2`,
    [run, goldSet]
  )
  return metrics
}

/** Per gold word, `rank` is 0 if no translation is ranked, and `covered` is 0 or 1. */
export function computeMetrics(workspace: Workspace, rank: ArrayLike<number>, covered: number[]): Promise<GoldMetrics> {
  return workspace.withConnection(async (connection) => {
    await createTemporaryTable(connection, 'ranks', { rank: 'int', covered: 'byte' }, { rank, covered })
    const sql = `SELECT ${METRIC_COLUMNS} FROM (SELECT unnest(figures(nullif(rank, 0), covered = 1)) FROM ranks)`
    return (await selectRows<GoldMetrics>(connection, sql))[0]
  })
}
