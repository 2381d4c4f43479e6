import { type Columns, defineTable } from '../core/table'

/** `seed` words are excluded from every metric. Both `-missing` statuses count as not covered. */
export type GoldStatus = 'covered' | 'source-missing' | 'translation-missing' | 'seed'

/** One row per gold word. `rank` is 0, and the words are '', where there is none. */
export const goldRanksTable = defineTable('gold_ranks', {
  source: 'text',
  status: 'text',
  frequency: 'int',
  rank: 'int',
  /** The gold translation that has that rank. */
  translation: 'text',
  /** The method's first candidate. */
  answer: 'text'
})

export type GoldRankColumns = Columns<typeof goldRanksTable.schema>
