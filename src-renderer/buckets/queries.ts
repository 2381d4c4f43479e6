import { defineQuery } from '../shared/use-data'

export interface BucketWord {
  readonly source: string
  readonly frequency: number
  readonly gold: string
  readonly answer: string | null
  readonly rank: number | null
  /** The number of seeds in which the top candidate is correct. */
  readonly hits: number
}

/** `compared` are the runs that define the shared word set; `runs` are those of the selected bar. */
export const BUCKET_WORDS = defineQuery<BucketWord>(
  `SELECT w.source, w.frequency, array_to_string(any_value(w.translations), ', ') AS gold, first(g.answer ORDER BY g.run) AS answer,
          first(g.rank ORDER BY g.run) AS rank, sum(hit(g.rank, 1)) AS hits
   FROM bucketed_words($compared::INTEGER[], $kind::VARCHAR, $numbers::INTEGER[]) w
   JOIN compared_ranks($compared::INTEGER[]) g USING (gold_set, source)
   WHERE w.gold_set = $goldSet AND w.covered AND w.split = 'test' AND w.bucket = $bucket AND list_contains($runs, g.run)
   GROUP BY w.source, w.frequency ORDER BY w.frequency DESC, w.source`
)
