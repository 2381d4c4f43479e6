const NEIGHBOUR_ID_RANGE = 2 ** 26

/** For each word and one context position, counts distinct neighbours ÷ occurrences. */
export class HeterogeneityCounter {
  private readonly occurrences: Int32Array
  /** Each (word, neighbour) pair is packed into one number. The buffer is deduplicated when it is full. */
  private pairs: Float64Array = new Float64Array(1 << 16)
  private length: number = 0

  constructor(wordCount: number) {
    this.occurrences = new Int32Array(wordCount)
  }

  /** A `word` of -1 is not in the vocabulary, and is ignored. */
  add(word: number, neighbour: number): void {
    if (word < 0) return
    if (this.length === this.pairs.length) this.deduplicate()
    this.occurrences[word]++
    this.pairs[this.length++] = word * NEIGHBOUR_ID_RANGE + neighbour
  }

  /** 0 for a word that never has the position filled. */
  computeRatios(): Float64Array {
    this.deduplicate()
    const distinctCounts = new Float64Array(this.occurrences.length)
    for (const pair of this.pairs.subarray(0, this.length)) distinctCounts[Math.floor(pair / NEIGHBOUR_ID_RANGE)]++
    return distinctCounts.map((count, word) => count && count / this.occurrences[word])
  }

  private deduplicate(): void {
    const sorted = this.pairs.subarray(0, this.length).sort()
    this.length = 0
    for (let index = 0; index < sorted.length; index++) {
      if (index === 0 || sorted[index] !== sorted[index - 1]) sorted[this.length++] = sorted[index]
    }
    if (3 * this.length < this.pairs.length) return
    const grownPairs = new Float64Array(2 * this.pairs.length)
    grownPairs.set(sorted.subarray(0, this.length))
    this.pairs = grownPairs
  }
}
