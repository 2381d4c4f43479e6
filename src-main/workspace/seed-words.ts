import type { Workspace } from './workspace'

/** The gold words of one split that a comparison excludes because a seed lexicon has them. */
export interface SeedWordCount {
  readonly goldSet: number
  readonly split: 'test' | 'development'
  readonly wordCount: number
  /** Those that a run would cover without the seed lexicon. */
  readonly coveredCount: number
}

export function countSeedWords(workspace: Workspace, runs: readonly number[]): Promise<SeedWordCount[]> {
  // The status 'seed' replaces a word's coverage, so coverage is looked up in the seeded run's vocabulary.
  return workspace.query(
    `WITH ranks AS (
       SELECT DISTINCT gold_set, folding, shared_folding, vocabulary, m.source, m.run_source, g.status, g.frequency
       FROM compared_evaluations($1::INTEGER[]) e JOIN compared_sources($1::INTEGER[]) m USING (gold_set, folding)
       JOIN store.gold_ranks g ON g.stage = e.stage AND g.source = m.run_source WHERE e.is_deciding
     ), covered AS (
       SELECT gold_set, source FROM ranks WHERE status = 'covered'
       UNION
       SELECT r.gold_set, r.source FROM ranks r
       JOIN gold_forms f ON f.gold_set = r.gold_set AND f.folding = r.folding AND f.source_form = r.run_source
       JOIN store.words w ON w.stage = r.vocabulary AND w.side = 1 AND w.word = f.target_form
       WHERE r.status = 'seed' AND r.frequency > 0
     ), excluded AS (
       SELECT r.gold_set, r.source, min(coalesce(f.split, 'test')) AS split FROM ranks r
       JOIN gold_forms f ON f.gold_set = r.gold_set AND f.folding = r.shared_folding AND f.source_form = r.source
       WHERE r.status = 'seed' GROUP BY r.gold_set, r.source
     )
     SELECT gold_set AS goldSet, split, count(*) AS wordCount, count(covered.source) AS coveredCount
     FROM excluded LEFT JOIN covered USING (gold_set, source) GROUP BY ALL`,
    [JSON.stringify(runs)]
  )
}
