import { defineTable } from '../core/table'

/** A non-zero component of a word's vector in a named space. */
export const wordVectorsTable = defineTable('word_vectors', {
  space: 'text',
  side: 'byte',
  word: 'int',
  dimension: 'int',
  value: 'double'
})

/** The top-ranked targets of each source word. `confidence` is NaN where the method gives none. */
export const candidatesTable = defineTable('candidates', {
  source: 'int',
  rank: 'int',
  target: 'int',
  score: 'float',
  confidence: 'float'
})
