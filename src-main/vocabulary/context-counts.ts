/** How often a word occurs in the contexts that indicate its part of speech and number. */
export class ContextCounts {
  count: number = 0
  /** Directly after another word, where capitalisation is not positional. */
  medial: number = 0
  /** Medial and capitalised. */
  capitalised: number = 0
  afterSingular: number = 0
  afterPlural: number = 0
  /** Includes `afterSingular` and `afterPlural`. */
  afterDeterminer: number = 0
  /** After a determiner or preposition and not before a content word: `the building of`, not `the following day`. */
  asHead: number = 0
  /** Not before a content word, whatever precedes it: `the cell cycle is`. */
  phraseFinal: number = 0
  afterInfinitiveMarker: number = 0
}

export function addContextCounts(sum: ContextCounts, addend: ContextCounts): ContextCounts {
  sum.count += addend.count
  sum.medial += addend.medial
  sum.capitalised += addend.capitalised
  sum.afterSingular += addend.afterSingular
  sum.afterPlural += addend.afterPlural
  sum.afterDeterminer += addend.afterDeterminer
  sum.phraseFinal += addend.phraseFinal
  sum.asHead += addend.asHead
  sum.afterInfinitiveMarker += addend.afterInfinitiveMarker
  return sum
}
