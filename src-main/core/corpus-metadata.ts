import type { BySide } from './sides'

/** What is known of a corpus before any of it is read. */
export type CorpusMetadata = {
  /** Lower-case language codes, such as `es` or `zh-cn`. */
  readonly languages: BySide<string>
  /** The annotation in its files: none, tags and lemmas, or dependencies too. */
  readonly annotation: 'none' | 'tagged' | 'parsed'
}

/** Each count is measured once the stage that reports it has run, and estimated before that. */
export type CorpusSize = {
  /** Reported by the corpus stage. `pairs` counts the given pairs, and may be 0. */
  readonly pairs: number
  readonly documents: BySide<number>
  readonly characters: BySide<number>
  /** Reported by the vocabulary stage: entries, and their occurrences. */
  readonly words: BySide<number>
  readonly occurrences: BySide<number>
}
