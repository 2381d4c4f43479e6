// The sampler state of one language, and the coefficients (n[d,k] + α) / (n[l,k] + V·β) of the current pair.

/** Coefficients are also summed in groups of 2^5, so that a draw over all topics reads few of them. */
const GROUP_SHIFT: usize = 5

/** Fields are addresses unless stated otherwise. methods/topic/lda/language-state.ts fills them in this order. */
@unmanaged
export class Language {
  alpha: f64
  beta: f64
  /** V·β */
  smoothing: f64
  random: u64
  topicCount: u32
  /** The increment of a row entry per token: the smallest power of two above topicCount. */
  countUnit: u32
  wordCount: u32
  wordRows: u32
  pairStarts: u32
  /** For each token, its word's row and its slot there. */
  tokens: u32
  /** For each pair, the address of its list: a length, then (topic, count) entries. Both languages share these. */
  pairLists: u32
  /** Three arrays by topic, each with one more cell for padding: coefficients, then n[d,k], then n[l,k]. */
  coefficients: u32
  groupSums: u32
  weights: u32
  /** Topics whose count in the current pair became non-zero. */
  newTopics: u32

  /** The byte stride of the three arrays. */
  @inline get stride(): usize {
    return (this.topicCount + 1) << 2
  }

  @inline get paddingAddress(): u32 {
    return this.coefficients + (this.topicCount << 2)
  }
}

/** SplitMix64's step; `toUniformF64` turns the new state into a number. */
// @inline
export function advanceRandom(state: u64): u64 {
  return state + 0x9e3779b97f4a7c15
}

// @inline
export function mixBits(state: u64): u64 {
  state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9
  state = (state ^ (state >> 27)) * 0x94d049bb133111eb
  return state ^ (state >> 31)
}

// @inline
export function toUniformF64(state: u64): f64 {
  return <f64>(<i64>(mixBits(state) >> 11)) / 9007199254740992.0
}

/** A number in [0, 1) from the top 24 bits. */
// @inline
export function toUniformF32(bits: u32): f32 {
  return <f32>(<i32>(bits >> 8)) * <f32>(1.0 / 16777216)
}

// @inline
export function computeCoefficient(pairTopicCount: i32, topicTotal: i32, alpha: f32, smoothing: f32): f32 {
  return (<f32>pairTopicCount + alpha) / (<f32>topicTotal + smoothing)
}

/** Returns the change in the coefficient. */
// @inline
export function setCoefficient(coefficients: usize, groupSums: usize, topic: usize, value: f32): f64 {
  const delta = <f64>value - <f64>load<f32>(topic)
  const group = groupSums + (((topic - coefficients) >> (GROUP_SHIFT + 2)) << 3)
  store<f32>(topic, value)
  store<f64>(group, load<f64>(group) + delta)
  return delta
}

// @inline
function setPairCount(language: Language, topic: usize, count: i32): f64 {
  const stride = language.stride
  store<i32>(topic + stride, count)
  const value = computeCoefficient(count, load<i32>(topic + 2 * stride), <f32>language.alpha, <f32>language.smoothing)
  return setCoefficient(language.coefficients, language.groupSums, topic, value)
}

/** Recomputes the coefficients of an empty pair, so that no rounding error accumulates, and returns their sum. */
export function resetCoefficients(language: Language): f64 {
  memory.fill(language.coefficients, 0, language.stride)
  memory.fill(language.groupSums, 0, ((language.topicCount >> (<u32>GROUP_SHIFT)) + 1) << 3)
  let sum: f64 = 0
  for (let topic = language.coefficients; topic < language.paddingAddress; topic += 4)
    sum += setPairCount(language, topic, 0)
  return sum
}

/** Returns the change in the sum of the coefficients. */
export function loadPairCounts(language: Language, list: usize): f64 {
  let delta: f64 = 0
  const end = list + load<u32>(list)
  for (let entry = list; entry < end; entry += 8) {
    delta += setPairCount(language, language.coefficients + load<u32>(entry, 4), load<i32>(entry, 8))
  }
  return delta
}

/** Writes the pair's counts back to its list and clears them. Returns the change in the sum of the coefficients. */
export function storePairCounts(language: Language, list: usize, newTopicsEnd: usize): f64 {
  const coefficients = language.coefficients
  const listEnd = list + load<u32>(list)
  for (let entry = list; entry < listEnd; entry += 8, newTopicsEnd += 4) {
    store<u32>(newTopicsEnd, coefficients + load<u32>(entry, 4))
  }
  let delta: f64 = 0
  let entry = list
  for (let next: usize = language.newTopics; next < newTopicsEnd; next += 4) {
    const topic = load<u32>(next)
    const count = load<i32>(topic + language.stride)
    // Written even when the count is 0, to avoid a branch; the list has capacity for one extra entry.
    store<u32>(entry, topic - coefficients, 4)
    store<i32>(entry, count, 8)
    entry += (<usize>(count !== 0)) << 3
    delta += setPairCount(language, topic, 0)
  }
  store<u32>(list, entry - list)
  return delta
}

/** The topic at `position` of the cumulative coefficients, or 0 if rounding overshoots the total. */
export function findTopicAt(language: Language, position: f64): usize {
  const paddingAddress: usize = language.paddingAddress
  let topic: usize = language.coefficients
  for (let group: usize = language.groupSums; topic < paddingAddress && position >= load<f64>(group); group += 8) {
    position -= load<f64>(group)
    topic += 4 << GROUP_SHIFT
  }
  for (; topic < paddingAddress; topic += 4) {
    position -= <f64>load<f32>(topic)
    if (position < 0) return topic
  }
  return 0
}
