/** Code 0 is the word boundary, and rare characters share the last code. */
export const ALPHABET_SIZE = 64
/** Longer words are truncated. */
export const MAX_WORD_LENGTH = 40

const PRIOR_COUNT = 20
const MAX_ORDER = 3

/** The character of each code. */
export function buildAlphabet(words: readonly string[][]): string[] {
  const counts = new Map<string, number>()
  for (const word of words) for (const character of word) counts.set(character, (counts.get(character) ?? 0) + 1)
  const mostFrequent = [...counts].sort((a, b) => b[1] - a[1]).slice(0, ALPHABET_SIZE - 2)
  return ['', ...mostFrequent.map(([character]) => character)]
}

/** Each word's character codes, followed by two boundary codes. */
export function encodeWords(words: readonly string[][], alphabet: readonly string[]): Uint8Array[] {
  const codes = new Map(alphabet.map((character, code) => [character, code]))
  return words.map((characters) => {
    const encoded = new Uint8Array(Math.min(characters.length, MAX_WORD_LENGTH) + 2)
    for (let i = 0; i + 2 < encoded.length; i++) encoded[i] = codes.get(characters[i]) ?? ALPHABET_SIZE - 1
    return encoded
  })
}

/** The leave-one-out probability of each word under an interpolated character trigram model of `words`. */
export function computeWordProbabilities(words: readonly Uint8Array[]): Float64Array {
  const models = Array.from({ length: MAX_ORDER }, (_, historyLength) => {
    const ngramCounts = new Int32Array(ALPHABET_SIZE ** (historyLength + 1))
    const historyCounts = new Int32Array(ALPHABET_SIZE ** historyLength)
    for (const codes of words) {
      for (let i = 0, ngram = 0; i + 1 < codes.length; i++) {
        ngram = (ngram * ALPHABET_SIZE + codes[i]) % ngramCounts.length
        ngramCounts[ngram]++
        historyCounts[Math.floor(ngram / ALPHABET_SIZE)]++
      }
    }
    return { ngramCounts, historyCounts }
  })
  const probabilities = new Float64Array(MAX_WORD_LENGTH + 1)
  return Float64Array.from(words, (codes) => {
    probabilities.fill(1 / ALPHABET_SIZE)
    for (const { ngramCounts, historyCounts } of models) {
      for (let i = 0, ngram = 0; i + 1 < codes.length; i++) {
        ngram = (ngram * ALPHABET_SIZE + codes[i]) % ngramCounts.length
        const total = historyCounts[Math.floor(ngram / ALPHABET_SIZE)] - 1 + PRIOR_COUNT
        probabilities[i] = (ngramCounts[ngram] - 1 + PRIOR_COUNT * probabilities[i]) / total
      }
    }
    return probabilities.subarray(0, codes.length - 1).reduce((product, probability) => product * probability)
  })
}
