// A word's non-zero topic counts are one row: a header, then entries in blocks of four. An entry is packed as
// count × countUnit + topic, since the sampler is memory-bound.
// A token stores its slot, the offset of its entry in the row. An entry whose count falls to 0 stays as a hole.

export const BLOCK_BYTES: usize = 16
const LENGTH_OFFSET: usize = 4
const COMPACTED_END_OFFSET: usize = 8

/** In bytes. */
// @inline
export function getRowBytes(row: usize): usize {
  return load<u32>(row - LENGTH_OFFSET)
}

/** The slot of `topic`, inserted if absent. `paddingTopic` pads a block; its coefficient is 0. */
export function findOrInsertSlot(row: usize, topic: u32, countUnit: u32, paddingTopic: u32): usize {
  const length = getRowBytes(row)
  const topicLanes = i32x4.splat(topic)
  const topicMask = i32x4.splat(countUnit - 1)
  for (let block: usize = 0; block < length; block += BLOCK_BYTES) {
    const matches = i32x4.bitmask(i32x4.eq(v128.and(v128.load(row + block), topicMask), topicLanes))
    if (matches) return block + (ctz(matches) << 2)
  }
  for (let block: usize = 0; block < length; block += BLOCK_BYTES) {
    const holes = i32x4.bitmask(i32x4.le_u(v128.load(row + block), topicMask))
    if (holes) {
      const slot = block + (ctz(holes) << 2)
      store<u32>(row + slot, topic)
      return slot
    }
  }
  v128.store(row + length, i32x4.replace_lane(i32x4.splat(paddingTopic), 0, topic))
  store<u32>(row - LENGTH_OFFSET, length + BLOCK_BYTES)
  return length
}

/** Moves a row's last entries into its holes. Each old slot then holds the entry's new slot. */
export function fillHoles(row: usize, countUnit: u32): void {
  let front = row
  let end = row + getRowBytes(row)
  while (front < end) {
    if (load<u32>(front) >= countUnit) {
      front += 4
    } else {
      end -= 4
      if (load<u32>(end) < countUnit) continue
      store<u32>(front, load<u32>(end))
      store<u32>(end, front - row)
    }
  }
  store<u32>(row - COMPACTED_END_OFFSET, end - row)
}

/** The new slot of the entry at `slot`, after fillHoles. */
// @inline
export function getMovedSlot(row: usize, slot: usize): usize {
  return slot < <usize>load<u32>(row - COMPACTED_END_OFFSET) ? slot : load<u32>(row + slot)
}

/** Drops the forwarding slots of fillHoles. Every token's slot must have been updated. */
export function trimRow(row: usize, paddingTopic: u32): void {
  let slot: usize = load<u32>(row - COMPACTED_END_OFFSET)
  for (; slot & (BLOCK_BYTES - 1); slot += 4) store<u32>(row + slot, paddingTopic)
  store<u32>(row - LENGTH_OFFSET, slot)
}

/** Writes coefficient × count for each entry to `weights`, and returns their sums by lane. */
// @inline
export function computeRowWeights(row: usize, coefficients: usize, countUnit: u32, weights: usize): v128 {
  const topicMask = countUnit - 1
  const topicBits = ctz(countUnit)
  let sums = f32x4.splat(0)
  const end = row + getRowBytes(row)
  do {
    let low = v128.load_zero<u32>(coefficients + ((load<u32>(row) & topicMask) << 2))
    let high = v128.load_zero<u32>(coefficients + ((load<u32>(row, 8) & topicMask) << 2))
    low = v128.load_lane<u32>(coefficients + ((load<u32>(row, 4) & topicMask) << 2), low, 1)
    high = v128.load_lane<u32>(coefficients + ((load<u32>(row, 12) & topicMask) << 2), high, 1)
    const counts = f32x4.convert_i32x4_s(i32x4.shr_u(v128.load(row), topicBits))
    const products = f32x4.mul(v128.shuffle<u64>(low, high, 0, 2), counts)
    v128.store(weights, products)
    sums = f32x4.add(sums, products)
    row += BLOCK_BYTES
    weights += BLOCK_BYTES
  } while (row < end)
  return sums
}

/** WebAssembly has no prefetch, but loads whose results are unused have the same effect. */
// @inline
export function prefetchRow(row: usize): void {
  load<u32>(row - LENGTH_OFFSET)
  load<u32>(row, 60)
  load<u32>(row, 124)
  load<u32>(row, 188)
}
