import type { DeclaredLanguage } from './declared-language'
import type { LanguageIdentifier } from './language-identifier'
import { splitWords } from './passages'

export interface PassageScore {
  /** The best-scoring language other than the declared one; '' if its score is below `MIN_SCORE`. */
  readonly competitorCode: string
  /** (Competitor's score − declared language's) × √wordCount, to normalise for length. −1 if the declared one wins. */
  readonly margin: number
  readonly wordCount: number
  /** Words that are not capitalised, and so are not names. */
  readonly commonWordCount: number
}

const MAX_IDENTIFIED_LENGTH = 180
const MAX_CACHE_SIZE = 50_000
const MIN_SCORE = 45
export const MIN_COMMON_WORDS = 3
/** Low enough for German, which capitalises nouns. */
const MIN_COMMON_RATIO = 0.35
const CAPITALISED = /^\p{Lu}/u
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
const UNSPACED_WORD_LENGTH = 2
/** Latin terms are common in other scripts, so this fraction of characters in the declared script suffices. */
const MIN_NATIVE_SCRIPT_RATIO = 0.1

/** Scores passages against the declared language of one side. */
export class LanguageScorer {
  private readonly cache: Map<string, PassageScore> = new Map()
  private readonly hasDistinctScript: boolean

  constructor(
    private readonly identifier: LanguageIdentifier,
    readonly declared: DeclaredLanguage,
    readonly partner: DeclaredLanguage
  ) {
    this.hasDistinctScript =
      declared.scripts.length > 0 && !declared.scripts.some((script) => partner.scripts.includes(script))
  }

  /** A fast test by script or by short words, which most passages in the declared language pass. */
  passesQuickTest(prose: string): boolean {
    const { declared, partner } = this
    if (this.hasDistinctScript && this.extractNativeScript(prose) !== undefined) return true
    return declared.codes.length > 0 && this.identifier.confirmLanguage(prose, declared.codes[0], partner.codes.at(0))
  }

  /** Whether `code` indicates the partner language, not merely the nearest match to an unsupported declared one. */
  identifiesPartner(code: string): boolean {
    // The identifier misclassifies Afrikaans as Dutch, but almost no language as English.
    const isReliable = this.declared.codes.length > 0 || code === 'en' || this.hasDistinctScript
    return isReliable && this.partner.codes.includes(code)
  }

  /** Undefined for a single word, for names alone and, if `needsSentence`, for a list of names or a short phrase. */
  scorePassage(prose: string, needsSentence: boolean): PassageScore | undefined {
    const words = splitWords((this.extractNativeScript(prose) ?? prose).slice(0, MAX_IDENTIFIED_LENGTH))
    const wordCount = countWords(words)
    const commonWordCount = countWords(words.filter((word) => !CAPITALISED.test(word)))
    const minCommonWords = needsSentence ? Math.max(MIN_COMMON_WORDS, MIN_COMMON_RATIO * wordCount) : 1
    if (wordCount < 2 || commonWordCount < minCommonWords) return undefined

    const text = words.join(' ')
    const score = this.cache.get(text) ?? { ...this.findCompetitor(text, wordCount), wordCount, commonWordCount }
    if (this.cache.size < MAX_CACHE_SIZE) this.cache.set(text, score)
    return score
  }

  private findCompetitor(text: string, wordCount: number): Pick<PassageScore, 'competitorCode' | 'margin'> {
    const { codes } = this.declared
    const scores = this.identifier.scoreText(text, codes)
    if (!scores) return { competitorCode: '', margin: -1 }
    const [[competitorCode, competitorScore] = ['', 0], runnerUp] = scores
    // The runner-up's score substitutes for that of an unsupported declared language.
    const declaredScore =
      codes.length > 0 ? Math.max(...codes.map((code) => scores.get(code) ?? 0)) : (runnerUp?.[1] ?? 0)
    return {
      competitorCode: competitorScore >= MIN_SCORE ? competitorCode : '',
      margin: (competitorScore - declaredScore) * Math.sqrt(wordCount)
    }
  }

  private extractNativeScript(prose: string): string | undefined {
    const letters = this.declared.scriptPattern && prose.match(this.declared.scriptPattern)?.join(' ')
    return letters !== undefined && letters.length > MIN_NATIVE_SCRIPT_RATIO * prose.length ? letters : undefined
  }
}

function countWords(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + (UNSPACED.test(word) ? word.length / UNSPACED_WORD_LENGTH : 1), 0)
}
