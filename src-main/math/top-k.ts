/** The indexes of the `k` highest scores, in descending order of score. Ties are in order of index. */
export function selectTopK(scores: Float32Array, k: number): number[] {
  const compareScores = (a: number, b: number): number => scores[b] - scores[a] || a - b
  let top: number[] = []
  let threshold = -Infinity
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] <= threshold) continue
    if (!Number.isFinite(scores[index])) throw new Error('A score is not a finite number.')
    if (top.push(index) >= 2 * k) {
      top = top.sort(compareScores).slice(0, k)
      threshold = scores[top[k - 1]]
    }
  }
  return top.sort(compareScores).slice(0, k)
}

/** The indexes of the `k` highest scores and of all that tie with the last of them, in order of index. */
export function selectTopKWithTies(scores: Float32Array, k: number): Int32Array {
  const last = k < scores.length ? selectTopK(scores, k).at(k - 1) : undefined
  const threshold = last === undefined ? -Infinity : scores[last]
  const indexes: number[] = []
  for (let index = 0; index < scores.length; index++) if (scores[index] >= threshold) indexes.push(index)
  return Int32Array.from(indexes)
}

/** Quickselect in place: moves the `k` largest `values` of [start, end) to its front, unsorted, with their `keys`. */
export function partitionTopK(keys: Int32Array, values: Float32Array, start: number, end: number, k: number): void {
  const last = start + k - 1
  for (let low = start, high = end - 1; low < high;) {
    const pivot = values[last]
    let left = low
    let right = high
    while (left <= right) {
      while (values[left] > pivot) left++
      while (values[right] < pivot) right--
      if (left > right) break
      const key = keys[left]
      const value = values[left]
      keys[left] = keys[right]
      values[left++] = values[right]
      keys[right] = key
      values[right--] = value
    }
    if (right < last) low = left
    if (last < left) high = right
  }
}
