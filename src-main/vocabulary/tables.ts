import { defineTable } from '../core/table'

/** Sorted by side and id. Ids start at 0 on each side, in order of descending frequency and then of spelling. */
export const wordsTable = defineTable('words', {
  side: 'byte',
  id: 'int',
  word: 'text',
  /** The truecased word: `Haus`, `SQL`. */
  display: 'text',
  /** The most frequent part of speech, or ''. */
  pos: 'text',
  frequency: 'int',
  /** Document frequency. */
  documents: 'int'
})

/** The corpus as word ids, sorted by side, document and token position. */
export const occurrencesTable = defineTable('occurrences', {
  side: 'byte',
  document: 'int',
  sentence: 'int',
  word: 'int'
})

/** The word id of each token type in the vocabulary. `tokens_part` is the annotation part that defines `type`. */
export const typeWordsTable = defineTable('type_words', {
  tokens_part: 'int',
  type: 'int',
  word: 'int'
})
