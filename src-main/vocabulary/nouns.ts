import { loadChineseTagger } from '../annotate/builtin/chinese'
import { getPrimaryLanguage } from '../core/language-names'
import type { ContextCounts } from './context-counts'
import type { Grammar } from './grammars/grammar'
import { loadGrammar } from './grammars/registry'

type NounClassifier = (word: string, counts: ContextCounts) => boolean

export function isCapitalised({ capitalised, medial }: ContextCounts): boolean {
  return capitalised > 0.97 * medial
}

export function isUsedAsName(counts: ContextCounts, grammar: Grammar): boolean {
  return !grammar.nounsAreCapitalised && isCapitalised(counts)
}

export function isUsedAsNoun(counts: ContextCounts, grammar: Grammar): boolean {
  return grammar.nounsAreCapitalised ? counts.capitalised > 0.3 * counts.medial : counts.asHead >= 0.04 * counts.count
}

export async function canGuessNouns(language: string): Promise<boolean> {
  return getPrimaryLanguage(language) === 'zh' || (await loadGrammar(language)) !== undefined
}

/** Classifies word types as common nouns. Without a grammar or tagger for `language`, it accepts every word. */
export async function createNounClassifier(language: string): Promise<NounClassifier> {
  if (getPrimaryLanguage(language) === 'zh') {
    const tagWord = await loadChineseTagger()
    // Jieba's tags for nouns, terms, locative and temporal nouns, and nominalised verbs and adjectives.
    return (word) => /^(?:n|nz|ng|vn|an|s|t|l)$/.test(tagWord(word))
  }
  const grammar = await loadGrammar(language)
  if (grammar === undefined) return () => true
  // Infinitives follow prepositions too, but seldom determiners.
  const takesDeterminers = (counts: ContextCounts): boolean =>
    grammar.nounsAreCapitalised || counts.afterDeterminer >= 0.04 * counts.count
  return (_, counts) => isUsedAsNoun(counts, grammar) && takesDeterminers(counts) && !isUsedAsName(counts, grammar)
}
