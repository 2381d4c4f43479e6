/** Marks the title of a run that used a seed lexicon. */
export function markSeedLexicon(title: string, hasSeedLexicon: boolean): string {
  return hasSeedLexicon ? `${title} + seed lexicon` : title
}
