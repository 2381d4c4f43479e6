// Exact collapsed Gibbs sampling for bilingual LDA. A topic's weight for a token is
// coefficient × (n[w,k] + β), which splits into the word's few counts and β × all coefficients.
import {
  advanceRandom,
  computeCoefficient,
  findTopicAt,
  Language,
  loadPairCounts,
  mixBits,
  resetCoefficients,
  setCoefficient,
  storePairCounts,
  toUniformF32,
  toUniformF64
} from './language'
import {
  BLOCK_BYTES,
  computeRowWeights,
  fillHoles,
  findOrInsertSlot,
  getMovedSlot,
  getRowBytes,
  prefetchRow,
  trimRow
} from './topic-rows'

const TOKEN_BYTES: usize = 8
const SLOT_OFFSET: usize = 4
/** The negative byte offset of a row's four lane sums from its weights. */
const LANE_SUMS_OFFSET: usize = 16
/** A total below this fraction of `maxRowSum` has suffered catastrophic cancellation, and is recomputed. */
const CANCELLATION_RATIO: f32 = 1.0 / 256

export function seedRandom(language: Language, seed: u32, side: u32): void {
  language.random = mixBits(advanceRandom(((<u64>seed) << 1) | side))
}

// @inline
function getFirstToken(language: Language, pair: u32): usize {
  return language.tokens + load<u32>(language.pairStarts + (pair << 2)) * TOKEN_BYTES
}

// @inline
function addToCell(cell: usize, amount: i32): i32 {
  const value = load<i32>(cell) + amount
  store<i32>(cell, value)
  return value
}

/** Assigns a uniformly random topic to each token of the pairs. */
export function initialiseTopics(language: Language, firstPair: u32, endPair: u32): void {
  for (let pair = firstPair; pair < endPair; pair++) {
    const list = load<u32>(language.pairLists + (pair << 2))
    let newTopics: usize = language.newTopics
    loadPairCounts(language, list)
    for (
      let token = getFirstToken(language, pair), end = getFirstToken(language, pair + 1);
      token < end;
      token += TOKEN_BYTES
    ) {
      language.random = advanceRandom(language.random)
      const drawnTopic = <u32>(toUniformF64(language.random) * language.topicCount)
      const topic = language.coefficients + (drawnTopic << 2)
      const row = load<u32>(token)
      const slot = findOrInsertSlot(row, drawnTopic, language.countUnit, language.topicCount)
      store<u32>(token, slot, SLOT_OFFSET)
      addToCell(row + slot, language.countUnit)
      addToCell(topic + language.stride, 1)
      addToCell(topic + 2 * language.stride, 1)
      store<u32>(newTopics, topic)
      newTopics += 4
    }
    storePairCounts(language, list, newTopics)
  }
}

/** Draws a new topic for each token of the pairs. */
export function sampleTopics(language: Language, firstPair: u32, endPair: u32): void {
  let coefficientSum = resetCoefficients(language)
  for (let pair = firstPair; pair < endPair; pair++) coefficientSum = samplePair(language, pair, coefficientSum)
}

// @inline
function storeLaneSums(weights: usize, sums: v128): f32 {
  v128.store(weights - LANE_SUMS_OFFSET, sums)
  const halves = f32x4.add(sums, v128.shuffle<u32>(sums, sums, 2, 3, 0, 1))
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)
}

/** Returns the change in the weight. */
// @inline
function setWeight(weights: usize, slot: usize, value: f32): f32 {
  const delta = value - load<f32>(weights + slot)
  const lane = weights - LANE_SUMS_OFFSET + (slot & 15)
  store<f32>(weights + slot, value)
  store<f32>(lane, load<f32>(lane) + delta)
  return delta
}

/** The slot at `position` of the cumulative weights in lane order, or `fallback` if rounding overshoots the total. */
// @inline
function findSlotAt(weights: usize, length: usize, position: f32, fallback: usize): usize {
  const lanes = weights - LANE_SUMS_OFFSET
  const laneSum1 = load<f32>(lanes)
  const laneSum2 = laneSum1 + load<f32>(lanes, 4)
  const laneSum3 = laneSum2 + load<f32>(lanes, 8)
  let slot = (<usize>(position >= laneSum1) + <usize>(position >= laneSum2) + <usize>(position >= laneSum3)) << 2
  v128.store(lanes - LANE_SUMS_OFFSET, f32x4(0, laneSum1, laneSum2, laneSum3))
  position = abs(position - load<f32>(lanes - LANE_SUMS_OFFSET + slot))
  // Unrolled by four and branchless, since the end of the search is unpredictable.
  for (; slot < length; slot += 4 * BLOCK_BYTES) {
    const sum1 = load<f32>(weights + slot)
    const sum2 = sum1 + load<f32>(weights + slot, BLOCK_BYTES)
    const sum3 = sum2 + load<f32>(weights + slot, 2 * BLOCK_BYTES)
    const sum4 = sum3 + load<f32>(weights + slot, 3 * BLOCK_BYTES)
    if (position < sum4) {
      slot += (<usize>(position >= sum1) + <usize>(position >= sum2) + <usize>(position >= sum3)) * BLOCK_BYTES
      return slot < length ? slot : fallback
    }
    position -= sum4
  }
  return fallback
}

/** The sum of a row's weights without the one at `slot`, which is left at 0. */
function sumOtherWeights(language: Language, row: usize, slot: usize): f32 {
  const entry = load<u32>(row + slot)
  store<u32>(row + slot, 0)
  const sum = storeLaneSums(
    language.weights,
    computeRowWeights(row, language.coefficients, language.countUnit, language.weights)
  )
  store<u32>(row + slot, entry)
  return sum
}

function samplePair(language: Language, pair: u32, coefficientSum: f64): f64 {
  const alpha = <f32>language.alpha
  const beta = <f32>language.beta
  const smoothing = <f32>language.smoothing
  const coefficients: usize = language.coefficients
  const groupSums: usize = language.groupSums
  const weights: usize = language.weights
  const stride = language.stride
  const countUnit = language.countUnit
  const list = load<u32>(language.pairLists + (pair << 2))
  const end = getFirstToken(language, pair + 1)
  let random = language.random
  let newTopics: usize = language.newTopics
  let row: usize = 0
  let rowSum: f32 = 0
  let maxRowSum: f32 = 0

  for (let token = getFirstToken(language, pair); token < end; token += TOKEN_BYTES) prefetchRow(load<u32>(token))
  coefficientSum += loadPairCounts(language, list)
  for (let token = getFirstToken(language, pair); token < end; token += TOKEN_BYTES) {
    random = advanceRandom(random)
    const bits = mixBits(random)
    // Tokens are sorted by word, so that repeated tokens share one weight computation.
    if (load<u32>(token) !== row) {
      row = load<u32>(token)
      rowSum = maxRowSum = storeLaneSums(weights, computeRowWeights(row, coefficients, countUnit, weights))
    }
    const slot: usize = load<u32>(token, SLOT_OFFSET)
    const entry = load<u32>(row + slot) - countUnit
    const topic = coefficients + ((entry & (countUnit - 1)) << 2)
    const count = <f32>(<i32>(entry >> ctz(countUnit)))
    const pairTopicCount = load<i32>(topic + stride) - 1
    const topicTotal = load<i32>(topic + 2 * stride) - 1
    const coefficient = computeCoefficient(pairTopicCount, topicTotal, alpha, smoothing)
    const currentWeight = coefficient * (count + beta)
    const smoothingMass = beta * <f32>(coefficientSum - <f64>load<f32>(topic))
    let countMass = rowSum - load<f32>(weights + slot)
    const isRecomputed = currentWeight + smoothingMass + countMass < maxRowSum * CANCELLATION_RATIO
    if (isRecomputed) countMass = maxRowSum = sumOtherWeights(language, row, slot)
    const threshold = toUniformF32(<u32>(bits >> 32))
    if (threshold * (smoothingMass + countMass) <= (1 - threshold) * currentWeight) {
      if (isRecomputed) row = 0
      continue
    }

    store<u32>(row + slot, entry)
    store<i32>(topic + stride, pairTopicCount)
    store<i32>(topic + 2 * stride, topicTotal)
    setWeight(weights, slot, 0)
    const position = toUniformF32(<u32>bits) * (smoothingMass + countMass)
    let newSlot = slot
    if (position < countMass) {
      newSlot = findSlotAt(weights, getRowBytes(row), position, slot)
    } else {
      coefficientSum += setCoefficient(coefficients, groupSums, topic, 0)
      random = advanceRandom(random)
      const drawnTopic = findTopicAt(language, toUniformF64(random) * coefficientSum)
      // The row may grow by a block.
      v128.store(weights + getRowBytes(row), f32x4.splat(0))
      if (drawnTopic) newSlot = findOrInsertSlot(row, (drawnTopic - coefficients) >> 2, countUnit, language.topicCount)
    }
    coefficientSum += setCoefficient(coefficients, groupSums, topic, coefficient)
    rowSum = countMass + setWeight(weights, slot, coefficient * count)

    const newEntry = <u32>addToCell(row + newSlot, countUnit)
    const newTopic = coefficients + ((newEntry & (countUnit - 1)) << 2)
    const newCount = <f32>(<i32>(newEntry >> ctz(countUnit)))
    const newPairTopicCount = addToCell(newTopic + stride, 1)
    const newCoefficient = computeCoefficient(newPairTopicCount, addToCell(newTopic + 2 * stride, 1), alpha, smoothing)
    store<u32>(token, newSlot, SLOT_OFFSET)
    store<u32>(newTopics, newTopic)
    newTopics += (<usize>(newPairTopicCount === 1)) << 2
    coefficientSum += setCoefficient(coefficients, groupSums, newTopic, newCoefficient)
    rowSum += setWeight(weights, newSlot, newCoefficient * newCount)
    maxRowSum = f32x4.extract_lane(f32x4.pmax(f32x4.splat(rowSum), f32x4.splat(maxRowSum)), 0)
  }
  language.random = random
  return coefficientSum + storePairCounts(language, list, newTopics)
}

/** Removes the zero-count entries from every row. */
export function compactRows(language: Language, pairCount: u32): void {
  const rowsEnd = language.wordRows + (language.wordCount << 2)
  for (let word = language.wordRows; word < rowsEnd; word += 4) fillHoles(load<u32>(word), language.countUnit)
  for (
    let token: usize = language.tokens, end = getFirstToken(language, pairCount);
    token < end;
    token += TOKEN_BYTES
  ) {
    store<u32>(token, getMovedSlot(load<u32>(token), load<u32>(token, SLOT_OFFSET)), SLOT_OFFSET)
  }
  for (let word = language.wordRows; word < rowsEnd; word += 4) trimRow(load<u32>(word), language.topicCount)
}
