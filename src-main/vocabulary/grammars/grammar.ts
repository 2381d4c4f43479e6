/** Replaces one of `suffixes` (separated by white space; `-` is the empty suffix) by `replacement`, or strips it. */
export interface SuffixRule {
  readonly suffixes: string
  readonly replacement?: string
  /** Pattern that the stem must match. The default requires three characters. */
  readonly stem?: RegExp
  /** Lists the stem's alternants: the spellings that it may have in the lemma. */
  readonly alternate?: (stem: string) => string[]
  /** Weights the alternants above the unchanged stem, not below it. */
  readonly prefersAlternants?: boolean
}

export interface InflectionRules {
  readonly rules: readonly SuffixRule[]
  /** The lemma of each irregular form. */
  readonly irregular?: ReadonlyMap<string, string>
}

/** Function words that predict the next word's class. Lists are in lower case and separated by white space. */
export interface ContextWords {
  readonly singular: string
  readonly plural: string
  /** Determiners that are unmarked for number. */
  readonly determiners?: string
  /** Prepositions that often precede a bare noun. */
  readonly prepositions?: string
  readonly infinitiveMarkers?: string
}

/** A language's word lists and suffix rules. Rules generate lemma candidates, and corpus counts select one. */
export interface Grammar {
  /** Added to the `stopword` package's list, whose coverage varies by language. */
  readonly functionWords: string
  /** Removed from that list. */
  readonly contentWords?: string
  readonly contextWords: ContextWords
  /** The prepositions allowed inside a multi-word term, and the articles allowed after them. */
  readonly linkingPrepositions: string
  readonly articles?: string
  /** Excluded from multi-word terms, although they often follow a noun. */
  readonly adverbs?: RegExp
  readonly nounsAreCapitalised?: boolean
  /** Adjectives and noun modifiers come before their noun. */
  readonly modifiersPrecedeNouns?: boolean
  readonly plurals: InflectionRules
  readonly verbs: InflectionRules
  readonly adjectives: InflectionRules
}

export function parseWordList(list: string = ''): string[] {
  return list.match(/\S+/g) ?? []
}

/** Inverts `{ go: 'went gone' }` into a map from form to lemma. */
export function parseIrregularForms(paradigms: Readonly<Record<string, string>>): Map<string, string> {
  const entries = Object.entries(paradigms)
  return new Map(entries.flatMap(([lemma, forms]) => parseWordList(forms).map((form) => [form, lemma])))
}

/** Converts `{ nehmen: 'nahm nommen' }` to suffix rules, so that prefixed verbs match too: `übernahm`. */
export function parseStrongVerbs(paradigms: Readonly<Record<string, string>>): SuffixRule[] {
  return Object.entries(paradigms).map(([replacement, suffixes]) => ({ suffixes, replacement, stem: /^/ }))
}
