import { ENTRY_BYTES, LINE_BYTES, WEIGHT_OFFSET } from './tile-layout'

// Radix select: non-negative floats have the same order as their bit patterns.
const DIGIT_BITS: u32 = 11
const BUCKET_COUNT: u32 = 1 << DIGIT_BITS

/**
 * Writes the `k` largest of `count` values as sparse entries, in order of dimension. Of equal values the first are
 * kept. `scratch` needs `count` + 2048 cells.
 */
export function selectTopK(values: usize, count: u32, k: u32, entries: usize, scratch: usize): void {
  const histogram = scratch
  const candidates = scratch + (BUCKET_COUNT << 2)
  let from = values
  let end = values + (count << 2)
  let remaining = k
  for (let shift: i32 = 20; shift > -(<i32>DIGIT_BITS); shift -= DIGIT_BITS) {
    const digitShift = <u32>max(shift, 0)
    memory.fill(histogram, 0, BUCKET_COUNT << 2)
    for (let address = from; address < end; address += 4) {
      const cell = histogram + (((load<u32>(address) >> digitShift) & (BUCKET_COUNT - 1)) << 2)
      store<u32>(cell, load<u32>(cell) + 1)
    }
    let digit = BUCKET_COUNT - 1
    for (; load<u32>(histogram + (digit << 2)) < remaining; digit--) remaining -= load<u32>(histogram + (digit << 2))
    let to = candidates
    for (let address = from; address < end; address += 4) {
      const bits = load<u32>(address)
      store<u32>(to, bits)
      to += (<usize>(((bits >> digitShift) & (BUCKET_COUNT - 1)) === digit)) << 2
    }
    from = candidates
    end = to
  }

  // `remaining` of the values that equal the threshold are kept.
  let threshold = load<u32>(candidates)
  const entriesEnd = entries + k * ENTRY_BYTES
  for (let dimension: u32 = 0; entries < entriesEnd; dimension++) {
    const bits = load<u32>(values + (dimension << 2))
    store<u32>(entries, dimension * LINE_BYTES)
    store<u32>(entries, bits, WEIGHT_OFFSET)
    entries += <usize>(bits >= threshold) * ENTRY_BYTES
    if (bits === threshold && --remaining === 0) threshold++
  }
}
