import type { CsrMatrix } from './csr-matrix'
import { SparseAccumulator } from './sparse-accumulator'

export function extractNgrams(characters: readonly string[], n: number): string[] {
  const ngrams: string[] = []
  for (let start = 0; start + n <= characters.length; start++) {
    let ngram = characters[start]
    for (let offset = 1; offset < n; offset++) ngram += characters[start + offset]
    ngrams.push(ngram)
  }
  return ngrams
}

/**
 * A word × n-gram matrix for each vocabulary, all with the same columns. A word is the list of its n-grams, and each
 * occurrence of one adds `getWeight` of its frequency in all `vocabularies`.
 */
export function buildNgramMatrices(
  vocabularies: readonly (readonly string[][])[],
  getWeight: (frequency: number) => number
): CsrMatrix[] {
  const ids = new Map<string, number>()
  const frequencies: number[] = []
  const internNgram = (ngram: string): number => {
    let id = ids.get(ngram)
    if (id === undefined) ids.set(ngram, (id = frequencies.push(0) - 1))
    frequencies[id]++
    return id
  }
  const encoded = vocabularies.map((words) => words.map((ngrams) => ngrams.map(internNgram)))
  return encoded.map((words) => {
    const matrix = new SparseAccumulator(ids.size)
    for (const ngramIds of words) {
      for (const id of ngramIds) matrix.add(id, getWeight(frequencies[id]))
      matrix.endRow()
    }
    return matrix.build()
  })
}
