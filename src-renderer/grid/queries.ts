import { defineQuery } from '../shared/use-data'

export interface RunRow {
  readonly id: number
  readonly seconds: number | null
  readonly megabytes: number | null
  readonly note: string | null
  readonly gold: string | null
  readonly acc1: number | null
  /** Null for an imported ranking, which has `mrrAtCut`. */
  readonly mrr: number | null
  readonly mrrAtCut: number | null
  readonly cut: number | null
  readonly coverage: number | null
  readonly signature: string
}

/** A run has a row for each gold set that it was scored on. */
export const RUN_ROWS = defineQuery<RunRow>(
  `SELECT r.id, r.seconds, r.peak_memory / 1e6 AS megabytes, r.note, g.name AS gold, m.acc1, m.coverage, m.cut,
          CASE WHEN m.cut IS NULL THEN m.mrr END AS mrr, CASE WHEN m.cut IS NOT NULL THEN m.mrr END AS mrrAtCut,
          coalesce(m.signature, r.signature) AS signature
   FROM runs r LEFT JOIN metrics m ON m.run = r.id LEFT JOIN gold_sets g ON g.id = m.gold_set
   ORDER BY r.id DESC, g.id`
)
