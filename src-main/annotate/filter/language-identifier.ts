/** The mean n-gram score of each matching language, in descending order. Running text scores 60 to 100. */
type LanguageScores = ReadonlyMap<string, number>

export interface LanguageIdentifier {
  /** Undefined if one of `expectedCodes` scores best, which avoids sorting the scores. */
  scoreText(text: string, expectedCodes: readonly string[]): LanguageScores | undefined
  /** Whether the short words of `text` rank `code` first and well above `competitorCode`. 20 times as fast. */
  confirmLanguage(text: string, code: string, competitorCode: string | undefined): boolean
}

/** The languages of `eld`, except Kurdish, for which it covers only the Arabic script. */
export const IDENTIFIER_CODES: readonly string[] = (
  'am ar az be bg bn ca cs da de el en es et eu fa fi fr gu he hi hr hu hy is it ja ka kn ko lo lt lv ml mr ms nl no ' +
  'or pa pl pt ro ru sk sl sq sr sv ta te th tl tr uk ur vi yo zh'
).split(' ')

/** `eld` reports a mean score `s` as `s / (s + 25)`. */
const SCORE_SCALE = 25
const SHORT_WORD = /(?:^| )([a-zß-ÿā-žά-ώа-џ]{1,4})(?=[ ,'’])/g
const MIN_SHORT_WORDS = 3
const MAX_SHORT_WORDS = 10
const MIN_RATIO_TO_BEST = 0.9
const MIN_RATIO_TO_COMPETITOR = 1.2

/** Loads the smallest database of `eld`, which takes 0.2 s and 40 MB. */
export async function loadLanguageIdentifier(): Promise<LanguageIdentifier> {
  const { eld } = await import('eld/extrasmall')
  const wordScores = new Map<string, Float32Array>()
  const sums = new Float32Array(IDENTIFIER_CODES.length)

  function scoreText(text: string, expectedCodes: readonly string[]): LanguageScores | undefined {
    const result = eld.detect(text)
    if (expectedCodes.includes(result.language)) return undefined
    const scores = Object.entries<number>(result.getScores())
    return new Map(scores.map(([code, score]) => [code, (SCORE_SCALE * score) / (1 - score)]))
  }

  function scoreWord(word: string): Float32Array {
    const scores = scoreText(word, [])
    const vector = Float32Array.from(IDENTIFIER_CODES, (code) => scores?.get(code) ?? 0)
    wordScores.set(word, vector)
    return vector
  }

  function confirmLanguage(text: string, code: string, competitorCode: string | undefined): boolean {
    const [index, competitorIndex] = [IDENTIFIER_CODES.indexOf(code), IDENTIFIER_CODES.indexOf(competitorCode ?? '')]
    sums.fill(0)
    SHORT_WORD.lastIndex = 0
    for (let wordCount = 1; wordCount <= MAX_SHORT_WORDS; wordCount++) {
      const word = SHORT_WORD.exec(text)?.[1]
      if (word === undefined) break
      const vector = wordScores.get(word) ?? scoreWord(word)
      let maxSum = 0
      for (let column = 0; column < sums.length; column++) maxSum = Math.max(maxSum, (sums[column] += vector[column]))
      const isNearBest = sums[index] > MIN_RATIO_TO_BEST * maxSum
      const beatsCompetitor = sums[index] > MIN_RATIO_TO_COMPETITOR * (sums[competitorIndex] ?? 0)
      if (wordCount >= MIN_SHORT_WORDS && isNearBest && beatsCompetitor) return true
    }
    return false
  }

  return { scoreText, confirmLanguage }
}
