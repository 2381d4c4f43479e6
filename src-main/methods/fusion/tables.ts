import { defineTable } from '../../core/table'

/** In order of source and rank. */
export const fusionCandidatesTable = defineTable('fusion_candidates', {
  id: 'int',
  source: 'int',
  target: 'int',
  score: 'float',
  confidence: 'float'
})

/** The additive terms of the score: the signals, `seed`, `baseline` and `rivals`. One that is always 0 is omitted. */
export const fusionTermsTable = defineTable('fusion_terms', { id: 'byte', name: 'text', title: 'text' })

/** In order of term and candidate, so that both id columns compress to almost nothing. */
export const fusionContributionsTable = defineTable('fusion_contributions', {
  term: 'byte',
  candidate: 'int',
  contribution: 'float'
})
