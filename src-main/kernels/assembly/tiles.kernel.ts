// Products of sparse matrices and tiles, from which every topic method is built. tile-layout.ts has the formats.
import { computeLog } from './simd-log'
import { ENTRY_BYTES, getRowStart, LANES, LINE_BYTES, WEIGHT_OFFSET } from './tile-layout'

export { selectTopK } from './top-k'

/** Lane `i` becomes scale × (background + sparse row) of word `words[i]`. Lanes past `wordCount` repeat the last word. */
export function fillTile(
  tile: usize,
  dimensions: usize,
  background: usize,
  starts: usize,
  entries: usize,
  scales: usize,
  words: usize,
  wordCount: usize
): void {
  for (let dimension: usize = 0; dimension < dimensions; dimension++) {
    const value = v128.load32_splat(background + (dimension << 2))
    for (let offset: usize = 0; offset < LINE_BYTES; offset += 16)
      v128.store(tile + dimension * LINE_BYTES + offset, value)
  }
  const factors = tile + dimensions * LINE_BYTES
  for (let lane: usize = 0; lane < LANES; lane++) {
    const word: usize = load<u32>(words + (min(lane, wordCount - 1) << 2))
    for (
      let entry = getRowStart(starts, entries, word);
      entry < getRowStart(starts, entries, word + 1);
      entry += ENTRY_BYTES
    ) {
      const cell = tile + load<u32>(entry) + (lane << 2)
      store<f32>(cell, load<f32>(cell) + load<f32>(entry, WEIGHT_OFFSET))
    }
    store<f32>(factors + (lane << 2), load<f32>(scales + (word << 2)))
  }
  scaleLanes(tile, dimensions)
}

/** Multiplies each line by the scratch line that follows the tile. */
function scaleLanes(tile: usize, dimensions: usize): void {
  const factors = tile + dimensions * LINE_BYTES
  for (let line = tile; line < factors; line += LINE_BYTES) {
    for (let offset: usize = 0; offset < LINE_BYTES; offset += 16) {
      v128.store(line + offset, f32x4.mul(v128.load(line + offset), v128.load(factors + offset)))
    }
  }
}

/** Line `r` of `output` becomes line `r` of `initial` + Σ weight × tile's line. A stride of 0 repeats one line. */
export function multiply(
  starts: usize,
  entries: usize,
  rowCount: usize,
  tile: usize,
  initial: usize,
  initialStride: usize,
  output: usize,
  outputStride: usize
): void {
  for (let row: usize = 0; row < rowCount; row++, initial += initialStride, output += outputStride) {
    const end = getRowStart(starts, entries, row + 1)
    let sum0 = v128.load(initial)
    let sum1 = v128.load(initial, 16)
    let sum2 = v128.load(initial, 32)
    let sum3 = v128.load(initial, 48)
    let sum4 = v128.load(initial, 64)
    let sum5 = v128.load(initial, 80)
    let sum6 = v128.load(initial, 96)
    let sum7 = v128.load(initial, 112)
    for (let entry = getRowStart(starts, entries, row); entry < end; entry += ENTRY_BYTES) {
      const line = tile + load<u32>(entry)
      const weight = v128.load32_splat(entry, WEIGHT_OFFSET)
      sum0 = f32x4.add(sum0, f32x4.mul(weight, v128.load(line)))
      sum1 = f32x4.add(sum1, f32x4.mul(weight, v128.load(line, 16)))
      sum2 = f32x4.add(sum2, f32x4.mul(weight, v128.load(line, 32)))
      sum3 = f32x4.add(sum3, f32x4.mul(weight, v128.load(line, 48)))
      // Never true. Without a branch here V8 loads the whole line first, and runs out of registers.
      if (line === 0) break
      sum4 = f32x4.add(sum4, f32x4.mul(weight, v128.load(line, 64)))
      sum5 = f32x4.add(sum5, f32x4.mul(weight, v128.load(line, 80)))
      sum6 = f32x4.add(sum6, f32x4.mul(weight, v128.load(line, 96)))
      sum7 = f32x4.add(sum7, f32x4.mul(weight, v128.load(line, 112)))
    }
    v128.store(output, sum0)
    v128.store(output, sum1, 16)
    v128.store(output, sum2, 32)
    v128.store(output, sum3, 48)
    v128.store(output, sum4, 64)
    v128.store(output, sum5, 80)
    v128.store(output, sum6, 96)
    v128.store(output, sum7, 112)
  }
}

/** The minimax odd polynomial for atanh on [0, ⅓], highest power first; then ½ ln 2 and ½. */
const JENSEN_SHANNON_CONSTANTS = memory.data<f32>([0.17512209, 0.19717062, 0.33342321, 0.99999923, Mathf.LN2 / 2, 0.5])

/**
 * Line `r` of `output` becomes the negated Jensen-Shannon divergence of row `r` and each lane. With l and h the lower and
 * higher of p and q, a term is ½ l |ln p − ln q| + (p + q)(atanh(l / (p + q + h)) − ½ ln 2), which takes no new logarithm.
 * The logarithms are laid out as the entries and the tile are.
 */
export function computeJensenShannon(
  starts: usize,
  entries: usize,
  rowCount: usize,
  entryLogarithms: usize,
  tile: usize,
  tileLogarithms: usize,
  output: usize,
  outputStride: usize
): void {
  // Loaded, since V8 would rematerialise a constant at each use.
  const coefficient7 = v128.load32_splat(JENSEN_SHANNON_CONSTANTS)
  const coefficient5 = v128.load32_splat(JENSEN_SHANNON_CONSTANTS, 4)
  const coefficient3 = v128.load32_splat(JENSEN_SHANNON_CONSTANTS, 8)
  const coefficient1 = v128.load32_splat(JENSEN_SHANNON_CONSTANTS, 12)
  const halfLn2 = v128.load32_splat(JENSEN_SHANNON_CONSTANTS, 16)
  const half = v128.load32_splat(JENSEN_SHANNON_CONSTANTS, 20)
  for (let row: usize = 0; row < rowCount; row++, output += outputStride) {
    memory.fill(output, 0, LINE_BYTES)
    const end = getRowStart(starts, entries, row + 1)
    for (let entry = getRowStart(starts, entries, row); entry < end; entry += ENTRY_BYTES) {
      const p = f32x4.pmax(v128.load32_splat(entry, WEIGHT_OFFSET), f32x4.splat(f32.MIN_NORMAL_VALUE))
      const logP = v128.load32_splat(entryLogarithms + entry - entries, WEIGHT_OFFSET)
      for (let offset: usize = 0, line: usize = load<u32>(entry); offset < LINE_BYTES; offset += 16, line += 16) {
        const q = v128.load(tile + line)
        const sum = f32x4.add(p, q)
        const low = f32x4.pmin(p, q)
        const ratio = f32x4.div(low, f32x4.add(sum, f32x4.pmax(p, q)))
        const square = f32x4.mul(ratio, ratio)
        let series = f32x4.add(f32x4.mul(square, coefficient7), coefficient5)
        series = f32x4.add(f32x4.mul(square, series), coefficient3)
        series = f32x4.add(f32x4.mul(square, series), coefficient1)
        const logDifference = f32x4.abs(f32x4.sub(logP, v128.load(tileLogarithms + line)))
        const term = f32x4.add(
          f32x4.mul(f32x4.mul(half, low), logDifference),
          f32x4.mul(sum, f32x4.sub(f32x4.mul(ratio, series), halfLn2))
        )
        v128.store(output + offset, f32x4.add(v128.load(output + offset), term))
      }
    }
  }
}

export function scaleTile(tile: usize, dimensions: usize, factor: f32): void {
  for (let lane: usize = 0; lane < LANES; lane++) store<f32>(tile + dimensions * LINE_BYTES + (lane << 2), factor)
  scaleLanes(tile, dimensions)
}

export function computeSquareRoots(tile: usize, dimensions: usize): void {
  for (let address = tile, end = tile + dimensions * LINE_BYTES; address < end; address += 16)
    v128.store(address, f32x4.sqrt(v128.load(address)))
}

export function computeLogarithms(tile: usize, dimensions: usize, output: usize): void {
  for (let address: usize = 0; address < dimensions * LINE_BYTES; address += 16)
    v128.store(output + address, computeLog(v128.load(tile + address)))
}

/** L2-normalises each lane. */
export function normaliseLanes(tile: usize, dimensions: usize): void {
  const factors = tile + dimensions * LINE_BYTES
  memory.fill(factors, 0, LINE_BYTES)
  for (let line = tile; line < factors; line += LINE_BYTES) {
    for (let offset: usize = 0; offset < LINE_BYTES; offset += 16) {
      const values = v128.load(line + offset)
      v128.store(factors + offset, f32x4.add(v128.load(factors + offset), f32x4.mul(values, values)))
    }
  }
  for (let address = factors; address < factors + LINE_BYTES; address += 16)
    v128.store(address, f32x4.div(f32x4.splat(1), f32x4.sqrt(v128.load(address))))
  scaleLanes(tile, dimensions)
}

/** Writes each lane as a row. It works in 4×4 blocks, so the tile and the rows need up to 3 dimensions of padding. */
export function transpose(tile: usize, dimensions: usize, output: usize, outputStride: usize): void {
  for (let dimension: usize = 0; dimension < dimensions; dimension += 4) {
    for (let lane: usize = 0; lane < LANES; lane += 4) {
      const from = tile + dimension * LINE_BYTES + (lane << 2)
      const to = output + lane * outputStride + (dimension << 2)
      const lowTop = v128.shuffle<u32>(v128.load(from), v128.load(from, LINE_BYTES), 0, 4, 1, 5)
      const highTop = v128.shuffle<u32>(v128.load(from), v128.load(from, LINE_BYTES), 2, 6, 3, 7)
      const lowBottom = v128.shuffle<u32>(v128.load(from, 2 * LINE_BYTES), v128.load(from, 3 * LINE_BYTES), 0, 4, 1, 5)
      const highBottom = v128.shuffle<u32>(v128.load(from, 2 * LINE_BYTES), v128.load(from, 3 * LINE_BYTES), 2, 6, 3, 7)
      v128.store(to, v128.shuffle<u64>(lowTop, lowBottom, 0, 2))
      v128.store(to + outputStride, v128.shuffle<u64>(lowTop, lowBottom, 1, 3))
      v128.store(to + 2 * outputStride, v128.shuffle<u64>(highTop, highBottom, 0, 2))
      v128.store(to + 3 * outputStride, v128.shuffle<u64>(highTop, highBottom, 1, 3))
    }
  }
}
