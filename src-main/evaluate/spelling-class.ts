import { distance } from 'fastest-levenshtein'
import { stripAccents } from '../core/accents'

type SpellingClass = 'identical' | 'similar' | 'different'

/** By the closest translation. Similar: without accents, the edit distance is at most half the greater length. */
export function classifySpelling(source: string, translations: readonly string[]): SpellingClass {
  if (translations.some((word) => word.toLowerCase() === source.toLowerCase())) return 'identical'
  const [folded, ...targets] = [source, ...translations].map((word) => stripAccents(word.toLowerCase()))
  const isSimilar = (word: string): boolean => 2 * distance(folded, word) <= Math.max(folded.length, word.length)
  return targets.some(isSimilar) ? 'similar' : 'different'
}
