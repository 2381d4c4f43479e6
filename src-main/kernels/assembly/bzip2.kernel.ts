// Decodes one block of a bzip2 file. Blocks are independent, so a large file can be decoded in parallel.
import { invertBwt } from './bzip2-inverse-bwt'
import { BLOCK, CRC_TABLES, WORK_END } from './bzip2-layout'
import { getBitPosition, readBits, readBlock, startReading } from './bzip2-symbols'

export { getBitPosition }

const CRC_POLYNOMIAL: u32 = 0x04c11db7

/** The caller must reserve this many bytes for the kernel, from the second page on. */
export function getWorkBytes(): usize {
  return WORK_END - (1 << 16)
}

/** Reads the block whose checksum starts at `bit` of `input`. Returns the bytes written, or -1 if it is corrupt. */
export function decodeBlock(input: usize, bit: u32, endBit: u32, output: usize): i32 {
  startReading(input, bit, endBit)
  const expectedCrc = (readBits(16) << 16) | readBits(16)
  // The first bit marks a randomised block, which bzip2 has not written since 1999.
  const isRandomised = readBits(1)
  const origin = readBits(24)
  const length = readBlock()
  if (isRandomised || origin >= length || getBitPosition() > endBit) return -1
  invertBwt(length, origin)
  const written = expandRuns(length, output)
  return computeCrc(output, written) === expectedCrc ? written : -1
}

/** Run-length decoding: four equal bytes are followed by a repeat count. */
function expandRuns(length: u32, output: usize): u32 {
  const end = BLOCK + length
  let from = BLOCK
  let to = output
  while (from < end) {
    const bytes = v128.load(from)
    const pairs = v128.and(i8x16.eq(bytes, v128.load(from, 1)), i8x16.eq(bytes, v128.load(from, 2)))
    const literalCount = <usize>ctz(i8x16.bitmask(v128.and(pairs, i8x16.eq(bytes, v128.load(from, 3)))) | 0x10000)
    v128.store(to, bytes)
    from += literalCount
    to += literalCount
    if (literalCount === 16 || from >= end) continue
    const count: usize = from + 4 < end ? 4 + <usize>load<u8>(from, 4) : end - from
    const run = v128.load8_splat(from)
    for (let offset: usize = 0; offset < count; offset += 16) v128.store(to + offset, run)
    from = min(from + 5, end)
    to += count
  }
  return <u32>(to - output - (from - end))
}

function getCrcEntry(table: u32, byte: u32): u32 {
  return load<u32>(CRC_TABLES + (table << 10) + ((byte & 255) << 2))
}

/** Builds the slicing-by-8 CRC tables. Entries are byte-swapped, so that the input needs no swap. */
export function prepare(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    let crc = byte << 24
    for (let table: u32 = 0; table < 8; table++) {
      for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc >> 31 ? CRC_POLYNOMIAL : 0)
      store<u32>(CRC_TABLES + (table << 10) + (byte << 2), bswap(crc))
    }
  }
}

function computeCrc(bytes: usize, length: u32): u32 {
  const end = bytes + length
  let crc: u32 = ~0
  for (; bytes + 8 <= end; bytes += 8) {
    const low = crc ^ load<u32>(bytes)
    const high = load<u32>(bytes, 4)
    crc = getCrcEntry(3, high) ^ getCrcEntry(2, high >> 8) ^ getCrcEntry(1, high >> 16) ^ getCrcEntry(0, high >> 24)
    crc ^= getCrcEntry(7, low) ^ getCrcEntry(6, low >> 8) ^ getCrcEntry(5, low >> 16) ^ getCrcEntry(4, low >> 24)
  }
  for (; bytes < end; bytes++) crc = (crc >> 8) ^ getCrcEntry(0, crc ^ load<u8>(bytes))
  return bswap(~crc)
}
