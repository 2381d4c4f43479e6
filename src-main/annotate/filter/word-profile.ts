import type { SampledPassage } from './corpus-sample'
import type { LanguageScorer } from './language-scorer'
import { splitWords } from './passages'

/** Per lower-cased word: its lower-case occurrences minus half of its non-initial capitalised occurrences. */
export type WordProfile = ReadonlyMap<string, number>

const MAX_PROFILE_CHARACTERS = 300_000
const MIN_FOREIGN_MARGIN = 50

/** Profiles one side's sample, skipping copied and foreign passages. */
export function buildWordProfile(passages: readonly SampledPassage[], scorer: LanguageScorer): WordProfile {
  const profile = new Map<string, number>()
  let characterCount = 0
  for (const { prose, isCopy } of passages) {
    if (isCopy) continue
    if (!scorer.passesQuickTest(prose) && (scorer.scorePassage(prose, true)?.margin ?? 0) >= MIN_FOREIGN_MARGIN)
      continue
    for (const [index, word] of splitWords(prose).entries()) {
      const folded = word.toLowerCase()
      const weight = word === folded ? 1 : index === 0 ? 0 : -0.5
      profile.set(folded, weight + (profile.get(folded) ?? 0))
    }
    if ((characterCount += prose.length) > MAX_PROFILE_CHARACTERS) break
  }
  return profile
}

/** Whether all words of `prose` are common words in `partner`, and at least one is absent from `native`. */
export function hasForeignWords(prose: string, native: WordProfile, partner: WordProfile): boolean {
  const words = splitWords(prose.toLowerCase())
  const areCommon = words.every((word) => (partner.get(word) ?? 0) > 0)
  return areCommon && words.some((word) => word.length > 2 && !native.has(word))
}
