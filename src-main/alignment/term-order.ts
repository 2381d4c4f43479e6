/** The length of the longest increasing subsequence, by patience sorting. */
function computeLisLength(values: readonly number[]): number {
  const tails: number[] = []
  for (const value of values) {
    let [low, high] = [0, tails.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (tails[middle] < value) low = middle + 1
      else high = middle
    }
    tails[low] = value
  }
  return tails.length
}

export interface TermOrder {
  /** Terms that both lists hold. */
  readonly sharedCount: number
  /** The most of them that are in the same order. For a random order it is below 2√sharedCount on average. */
  readonly orderedCount: number
}

/** Neither list may hold a term twice. */
export function compareTermOrder(sourceTerms: Int32Array, targetTerms: Int32Array): TermOrder {
  const targetIndexes = new Map<number, number>()
  targetTerms.forEach((term, index) => targetIndexes.set(term, index))
  const indexes: number[] = []
  for (const term of sourceTerms) {
    const index = targetIndexes.get(term)
    if (index !== undefined) indexes.push(index)
  }
  return { sharedCount: indexes.length, orderedCount: computeLisLength(indexes) }
}
