import { defineTable } from '../core/table'

/** The distinct tokens of one annotation task, so that `tokens` holds only integers. */
export const tokenTypesTable = defineTable('token_types', {
  type: 'int',
  form: 'text',
  lemma: 'text',
  pos: 'text',
  relation: 'text'
})

/** `sentence` is the index in the document and `position` the index in the sentence, both from 0. */
export const tokensTable = defineTable('tokens', {
  side: 'byte',
  document: 'int',
  sentence: 'int',
  position: 'int',
  type: 'int',
  head: 'int'
})

/** The span of each sentence in its document's text, in code points from 0. */
export const sentencesTable = defineTable('sentences', {
  side: 'byte',
  document: 'int',
  sentence: 'int',
  start: 'int',
  length: 'int'
})

/** Spans excluded from annotation, in code points from 0. `language` is the detected language's code, or ''. */
export const exclusionsTable = defineTable('exclusions', {
  side: 'byte',
  document: 'int',
  start: 'int',
  length: 'int',
  reason: 'text',
  language: 'text'
})
