import { defineQuery } from '../shared/use-data'

export interface ComparedWord {
  readonly source: string
  readonly frequency: number
  readonly gold: readonly string[]
  /** The following arrays are indexed by run. A rank is that of the best gold translation. */
  readonly ranks: readonly (number | null)[]
  readonly candidates: readonly (readonly string[] | null)[]
  /** The gold translations in the form of each run's candidates. */
  readonly runGold: readonly (readonly string[] | null)[]
}

/** The test words that the runs share. */
export const GOLD_WORDS = defineQuery<ComparedWord>(
  `WITH golds AS (
     SELECT run, source, list(target) AS targets FROM run_gold_pairs($runs::INTEGER[]) WHERE gold_set = $goldSet GROUP BY ALL)
   SELECT w.source, w.frequency, w.translations AS gold, list(w.rank ORDER BY list_position($runs, w.run)) AS ranks,
          list(c.targets ORDER BY list_position($runs, w.run)) AS candidates,
          list(g.targets ORDER BY list_position($runs, w.run)) AS runGold
   FROM shared_ranks($runs::INTEGER[]) w
   LEFT JOIN top_targets($runs::INTEGER[], $top) c ON c.run = w.run AND c.source = w.run_source
   LEFT JOIN golds g ON g.run = w.run AND g.source = w.run_source
   WHERE w.gold_set = $goldSet AND w.split = 'test'
   GROUP BY w.source, w.frequency, w.translations ORDER BY w.frequency DESC, w.source`
)

/** Without a gold set: the first run's most frequent words, matched case-insensitively in the other runs. */
export const FREQUENT_WORDS = defineQuery<ComparedWord>(
  `WITH matched AS (
     SELECT w.word AS source, w.frequency, t.run, first(c.targets ORDER BY c.source = w.word DESC, c.source) AS targets
     FROM words w CROSS JOIN unnest($runs) t(run)
     LEFT JOIN top_targets($runs::INTEGER[], $top) c ON c.run = t.run AND lower(c.source) = lower(w.word)
     WHERE w.vocabulary = $vocabulary AND w.side = 'source' AND w.id < 5000 GROUP BY ALL)
   SELECT source, frequency, [] AS gold, [] AS ranks, [] AS runGold,
          list(targets ORDER BY list_position($runs, run)) AS candidates
   FROM matched GROUP BY source, frequency ORDER BY frequency DESC, source`
)
