import { defineQuery } from '../shared/use-data'

export type { ReviewEntry as Entry } from '../../src-main/glossary/review'

export interface Alternative {
  readonly source: string
  readonly target: string
  readonly confidence: number | null
}

export const ALTERNATIVES = defineQuery<Alternative>(
  'SELECT source, target, confidence FROM candidates WHERE run = $run AND source = $source AND rank <= 5 ORDER BY rank'
)

export const PROGRESS = defineQuery<{ readonly hasAccepted: boolean; readonly hasConfidence: boolean }>(
  `SELECT EXISTS (FROM decisions WHERE corpus = $corpus AND list_contains($accepted::VARCHAR[], status)) AS hasAccepted,
          EXISTS (FROM candidates WHERE run = $run AND confidence IS NOT NULL) AS hasConfidence`
)

/** A run without an alignment uses no pair decisions. */
export const RUN_INPUTS = defineQuery<{ readonly usesPairDecisions: boolean; readonly hasPhrases: boolean }>(
  `SELECT coalesce((SELECT bool_and(is_up_to_date) FROM document_alignments a WHERE list_contains(r.stages, a.id)),
                   r.corpus NOT IN (SELECT corpus FROM pair_decisions)) AS usesPairDecisions,
          coalesce((settings ->> 'phrases')::BOOLEAN, false) AS hasPhrases
   FROM runs r WHERE id = $run`
)
