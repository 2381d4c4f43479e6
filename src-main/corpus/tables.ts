import { defineTable } from '../core/table'

/** One document per row. On each side, the rows are in order of `document`. */
export const documentsTable = defineTable('documents', {
  /** Its id, which counts from 0 on each side. */
  document: 'int',
  side: 'byte',
  /** Its name in the user's files, with a suffix such as ` (2)` if its side has that name already. */
  name: 'text',
  title: 'text',
  /** In NFC, with LF between paragraphs. */
  text: 'text',
  /** JSON of the document's `Sentence[]` where its file was annotated, else ''. */
  annotation: 'text'
})

/** One row for each side of a given pair, in order of pair. Pairs count from 0. A document without a partner has no row. */
export const alignmentsTable = defineTable('alignments', {
  pair: 'int',
  side: 'byte',
  document: 'int',
  /** NaN for a pair that the user gave. */
  score: 'float'
})
