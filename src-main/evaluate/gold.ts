import { mapSides } from '../core/sides'
import { compareWords, normaliseWord } from '../core/word-form'
import type { WordFolding } from '../vocabulary/word-folding'

export type WordPair = readonly [source: string, target: string]

/** Source words with their translations, both sorted and deduplicated, so that equal gold has an equal hash. */
export type Gold = readonly (readonly [source: string, translations: readonly string[]])[]

/** Preserves case unless `lowerCase` is set. */
export function toGold(pairs: Iterable<readonly string[]>, lowerCase: boolean = false): Gold {
  return groupPairs(pairs, (word) => normaliseWord(word, lowerCase))
}

export function toPairs(gold: Gold): WordPair[] {
  return gold.flatMap(([source, targets]) => targets.map((target) => [source, target] as const))
}

/** Source words that fold to one form become one word, with the translations of all. */
export function foldGold(gold: Gold, foldWord: WordFolding): Gold {
  return groupPairs(toPairs(gold), foldWord)
}

function groupPairs(pairs: Iterable<readonly string[]>, foldWord: WordFolding): Gold {
  const translations = new Map<string, Set<string>>()
  for (const pair of pairs) {
    const [source, target] = mapSides((side) => foldWord(pair[side], side))
    translations.set(source, (translations.get(source) ?? new Set<string>()).add(target))
  }
  return [...translations]
    .sort(([a], [b]) => compareWords(a, b))
    .map(([source, targets]) => [source, [...targets].sort(compareWords)] as const)
}
