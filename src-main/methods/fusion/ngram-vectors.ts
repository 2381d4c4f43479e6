import anyAscii from 'any-ascii'
import { stripAccents } from '../../core/accents'
import type { CsrMatrix } from '../../math/csr-matrix'
import { normaliseRows } from '../../math/csr-operations'
import { buildNgramMatrices, extractNgrams } from '../../math/ngrams'

const IDEOGRAPH = /\p{Ideographic}/u

export function toFoldedCharacters(word: string): string[] {
  return [...stripAccents(word.toLowerCase(), 'diacritics')]
}

/** In Latin letters, so that spelling can be compared across scripts. Ideographs spell no sound, and are kept. */
export function romaniseWord(word: string): string[] {
  return [...word].flatMap((character) =>
    IDEOGRAPH.test(character) ? character : [...anyAscii(character).toLowerCase().replaceAll(/['`]/g, '')]
  )
}

/** The character n-grams, and each ideograph as a unigram. */
export function extractSubwords(characters: readonly string[], n: number): string[] {
  return characters.filter((character) => IDEOGRAPH.test(character)).concat(extractNgrams(characters, n))
}

/** L2-normalised TF-IDF vectors of each vocabulary's subwords, in one shared space. */
export function buildTfIdfVectors(vocabularies: readonly (readonly string[][])[]): CsrMatrix[] {
  const wordCount = vocabularies.reduce((sum, words) => sum + words.length, 0)
  return buildNgramMatrices(vocabularies, (frequency) => Math.log(2 + wordCount / frequency)).map(normaliseRows)
}

/** Vectors of 4-grams. Only the start of a word is padded, since a suffix says little of its meaning. */
export function buildStemVectors(words: readonly string[]): CsrMatrix {
  return buildTfIdfVectors([words.map((word) => extractSubwords([' ', ...toFoldedCharacters(word)], 4))])[0]
}
