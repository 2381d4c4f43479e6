// Inverts the Burrows-Wheeler transform. The linked-list walk is bound by memory latency, so it is split into short
// walks, of which LANES are interleaved.
import {
  BLOCK,
  COUNTS,
  LANE_BUFFERS,
  LANE_STATES,
  LANES,
  LINKS,
  MAX_BLOCK_BYTES,
  WALK_SPACING,
  WALKS
} from './bzip2-layout'

// Field offsets of a lane state, and of a walk record.
const ROW = 0
const CURSOR = 4
const WALK = 8
const FIRST_BYTE = 0
const END_BYTE = 4
const NEXT_WALK = 8

/** Restores the original order of BLOCK, which starts at row `origin`. */
export function invertBwt(length: u32, origin: u32): void {
  linkRows(length)
  runWalks(length, origin % WALK_SPACING)
  let record = getWalkRecord(origin)
  // A periodic block is a short cycle of rows, which is traversed repeatedly.
  for (let offset: u32 = 0; offset < length; record = load<u32>(record, NEXT_WALK)) {
    const first = load<u32>(record, FIRST_BYTE)
    const count = min(load<u32>(record, END_BYTE) - first, length - offset)
    memory.copy(BLOCK + offset, first, count)
    offset += count
  }
}

function getWalkRecord(row: u32): usize {
  return WALKS + ((row / WALK_SPACING) << 4)
}

/** Each row gets its first byte, and the row that follows it in the text. */
function linkRows(length: u32): void {
  for (let byte: u32 = 0, total: u32 = 0; byte < 256; byte++) {
    const count = load<u32>(byte << 2, COUNTS)
    store<u32>(byte << 2, total << 2, COUNTS)
    total += count
  }
  for (let row: u32 = 0; row < length; row++) {
    const byte = <u32>load<u8>(row, BLOCK)
    const cell = load<u32>(byte << 2, COUNTS)
    store<u32>(byte << 2, cell + 4, COUNTS)
    store<u32>(cell, (row << 8) | byte, LINKS)
  }
}

function startWalk(lane: usize, row: u32): void {
  store<u32>(lane, row, ROW)
  store<u32>(lane, getWalkRecord(row), WALK)
  store<u32>(getWalkRecord(row), load<u32>(lane, CURSOR), FIRST_BYTE)
}

/** A walk starts at each row with row % WALK_SPACING = `phase`, and ends at the next such row. */
function runWalks(length: u32, phase: u32): void {
  let nextStart = phase
  let lanesEnd = LANE_STATES
  for (let index: u32 = 0; index < LANES && nextStart < length; index++, nextStart += WALK_SPACING, lanesEnd += 16) {
    store<u32>(lanesEnd, LANE_BUFFERS + index * MAX_BLOCK_BYTES, CURSOR)
    startWalk(lanesEnd, nextStart)
  }
  while (lanesEnd > LANE_STATES) {
    for (let lane = LANE_STATES; lane < lanesEnd; lane += 16) {
      const link = load<u32>(load<u32>(lane, ROW) << 2, LINKS)
      const cursor = load<u32>(lane, CURSOR)
      store<u8>(cursor, link)
      store<u32>(lane, cursor + 1, CURSOR)
      store<u32>(lane, link >> 8, ROW)
      if ((link >> 8) % WALK_SPACING !== phase) continue
      store<u32>(load<u32>(lane, WALK), cursor + 1, END_BYTE)
      store<u32>(load<u32>(lane, WALK), getWalkRecord(link >> 8), NEXT_WALK)
      if (nextStart < length) {
        startWalk(lane, nextStart)
        nextStart += WALK_SPACING
      } else v128.store(lane, v128.load((lanesEnd -= 16)))
    }
  }
}
