export interface Token {
  readonly form: string
  /** Equals `form` if the lemma is unknown. */
  readonly lemma: string
  /** A Universal Dependencies part of speech, or '' if untagged. */
  readonly pos: string
  /** Zero-based index of its head in the sentence; -1 for a root or if unparsed. */
  readonly head: number
  /** The parser's dependency label, or ''. */
  readonly relation: string
}

export interface Sentence {
  /** Offsets into the document's text, in UTF-16 units. */
  readonly start: number
  readonly end: number
  readonly tokens: readonly Token[]
}
