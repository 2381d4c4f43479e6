// The first half of decoding a bzip2 block: Huffman codes, runs of zeros and move-to-front.
import { buildTable, findLongCode } from './bzip2-huffman'
import {
  BLOCK,
  COUNTS,
  LENGTHS,
  LOOKUP_BITS,
  MAX_BLOCK_BYTES,
  MAX_CODE_LENGTH,
  MTF_LIST,
  SELECTORS,
  TABLE_BYTES,
  TABLES
} from './bzip2-layout'

const GROUP_SIZE: u32 = 50

let input: usize = 0
let position: u32 = 0
let endPosition: u32 = 0

export function startReading(bytes: usize, bit: u32, endBit: u32): void {
  input = bytes
  position = bit
  endPosition = endBit
}

export function getBitPosition(): u32 {
  return position
}

/** Up to 24 bits; zeros past the end, which ends every loop that reads. */
export function readBits(count: u32): u32 {
  const bits = position < endPosition ? bswap(load<u32>(input + (position >> 3))) << (position & 7) : 0
  position += count
  return bits >> (32 - count)
}

/** Fills BLOCK and COUNTS. Returns the block's length, or 0 if it is corrupt. */
export function readBlock(): u32 {
  const symbolCount = readAlphabet() + 2
  const tableCount = readBits(3)
  const groupCount = readBits(15)
  if (symbolCount < 3 || tableCount < 2 || tableCount > 6 || !readSelectors(groupCount, tableCount)) return 0
  for (let table: u32 = 0; table < tableCount; table++) {
    if (!readLengths(symbolCount) || !buildTable(TABLES + table * TABLE_BYTES, symbolCount)) return 0
  }
  return readSymbols(groupCount, symbolCount - 1)
}

function readAlphabet(): u32 {
  const usedRanges = readBits(16)
  let count: u32 = 0
  for (let range: u32 = 0; range < 16; range++) {
    const used = usedRanges & (0x8000 >> range) ? readBits(16) : 0
    for (let bit: u32 = 0; bit < 16; bit++) if (used & (0x8000 >> bit)) store<u8>(MTF_LIST + count++, range * 16 + bit)
  }
  return count
}

function readSelectors(groupCount: u32, tableCount: u32): bool {
  // A move-to-front list of tables, four bits each.
  let order: u32 = 0x543210
  for (let group: u32 = 0; group < groupCount; group++) {
    let shift: u32 = 0
    while (readBits(1)) if ((shift += 4) >= 4 * tableCount) return false
    const table = (order >> shift) & 15
    order = (order & (~15 << shift)) | ((order & ((1 << shift) - 1)) << 4) | table
    store<u8>(SELECTORS + group, table)
  }
  return true
}

function readLengths(symbolCount: u32): bool {
  let length = readBits(5)
  for (let symbol: u32 = 0; symbol < symbolCount; symbol++) {
    while (readBits(1)) length += readBits(1) ? -1 : 1
    if (length < 1 || length > MAX_CODE_LENGTH) return false
    store<u8>(LENGTHS + symbol, length)
  }
  return true
}

function readSymbols(groupCount: u32, endSymbol: u32): u32 {
  const identity = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
  const shifted = i8x16(0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
  const firstLaneMask = i8x16(-1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
  // The first 16 entries of the move-to-front list stay in a register.
  let front = v128.load(MTF_LIST)
  let next = input + (position >> 3) + 4
  let bits = (<u64>bswap(load<u32>(next - 4))) << (32 + (position & 7))
  let bitCount: u32 = 32 - (position & 7)
  let length: u32 = 0
  let runShift: u32 = 0
  memory.fill(COUNTS, 0, 1024)

  for (let group: u32 = 0; group < groupCount && position < endPosition; group++) {
    const table = TABLES + <usize>load<u8>(SELECTORS + group) * TABLE_BYTES
    for (let remaining = GROUP_SIZE; remaining > 0; remaining--) {
      if (bitCount < MAX_CODE_LENGTH) {
        bits |= (<u64>bswap(load<u32>(next))) << (32 - bitCount)
        next += 4
        bitCount += 32
      }
      let entry = <u32>load<u16>(table + ((<usize>(bits >> (64 - LOOKUP_BITS))) << 1))
      if (entry === 0 && (entry = findLongCode(table, bits)) === 0) return 0
      bits <<= entry & 31
      bitCount -= entry & 31
      const symbol = entry >> 5
      if (symbol === endSymbol) {
        position = <u32>(next - input) * 8 - bitCount
        return length
      }

      // Symbols 0 and 1 are digits of a run of the front byte. Treating them as index 0 avoids a branch.
      const isRun = symbol < 2
      const mtfIndex = select<u32>(0, symbol - 1, isRun)
      const count = select<u32>((symbol + 1) << runShift, 1, isRun)
      runShift = select<u32>(runShift + 1, 0, isRun)
      if (mtfIndex < 16) {
        const mtfIndexes = i8x16.splat(<i8>mtfIndex)
        const order = v128.bitselect(identity, shifted, i8x16.gt_s(identity, mtfIndexes))
        front = i8x16.swizzle(front, v128.bitselect(mtfIndexes, order, firstLaneMask))
      } else {
        v128.store(MTF_LIST, front)
        const byte = load<u8>(MTF_LIST + mtfIndex)
        let end = MTF_LIST + mtfIndex
        // Shifts by one byte, 16 at a time. It may overwrite the first 16 in memory, but the register holds those.
        for (; end > MTF_LIST; end -= 16) v128.store(end - 15, v128.load(end - 16))
        front = i8x16.replace_lane(i8x16.swizzle(front, shifted), 0, byte)
      }

      if (length + count > MAX_BLOCK_BYTES) return 0
      const byte = <u32>i8x16.extract_lane_u(front, 0)
      const run = i8x16.splat(<i8>byte)
      v128.store(BLOCK + length, run)
      for (let offset: u32 = 16; offset < count; offset += 16) v128.store(BLOCK + length + offset, run)
      store<u32>(byte << 2, load<u32>(byte << 2, COUNTS) + count, COUNTS)
      length += count
    }
    position = <u32>(next - input) * 8 - bitCount
  }
  return 0
}
