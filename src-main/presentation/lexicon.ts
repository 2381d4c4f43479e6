/** A review decision. A corrected or added entry counts as accepted. */
export type EntryStatus = 'accepted' | 'rejected' | 'corrected' | 'added'

export interface LexiconEntry {
  readonly source: string
  readonly target: string
  /** An entry that the user typed has no rank, score or confidence. */
  readonly rank?: number
  readonly score?: number
  readonly confidence?: number
  /** In the usual letter case: `Haus`, `SQL`. */
  readonly sourceDisplay?: string
  readonly targetDisplay?: string
  /** The frequency of the source word. */
  readonly frequency?: number
  /** Universal Dependencies tags. */
  readonly sourcePos?: string
  readonly targetPos?: string
  readonly sourceExample?: string
  readonly targetExample?: string
  readonly status?: EntryStatus
  readonly note?: string
}

/** The entries of a source word are contiguous, best first. */
export interface Lexicon {
  readonly title: string
  readonly languages: readonly [source: string, target: string]
  readonly signature: string
  readonly entries: readonly LexiconEntry[]
}

export const ACCEPTED_STATUSES = ['accepted', 'corrected', 'added'] as const satisfies readonly EntryStatus[]
