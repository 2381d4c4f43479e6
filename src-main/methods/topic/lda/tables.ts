import { defineTable } from '../../../core/table'

/** The non-zero counts, in order of side and word. */
export const topicCountsTable = defineTable('topic_counts', { side: 'byte', word: 'int', topic: 'int', count: 'int' })

/** The token count of each topic in a pair, summed over both sides. */
export const pairTopicsTable = defineTable('pair_topics', { pair: 'int', topic: 'int', count: 'int' })

export const likelihoodsTable = defineTable('likelihoods', { sweep: 'int', log_likelihood: 'double' })
