// The Huffman tables of a bzip2 block.
import { LENGTHS, LOOKUP_BITS, MAX_CODE_LENGTH, TABLE_BASES, TABLE_LIMITS, TABLE_SORTED } from './bzip2-layout'

/** The lookup entry is symbol << 5 | length, or 0 for a code longer than LOOKUP_BITS, which needs findLongCode. */
export function buildTable(table: usize, symbolCount: u32): bool {
  memory.fill(table, 0, TABLE_SORTED)
  let code: u32 = 0
  let rank: u32 = 0
  for (let length: u32 = 1; length <= MAX_CODE_LENGTH; length++, code <<= 1) {
    store<u32>(table + (length << 2), rank - code, TABLE_BASES)
    for (let symbol: u32 = 0; symbol < symbolCount; symbol++) {
      if (<u32>load<u8>(LENGTHS + symbol) !== length) continue
      if (code >> length) return false
      store<u16>(table + (rank++ << 1), symbol, TABLE_SORTED)
      if (length <= LOOKUP_BITS) {
        const unusedBits = LOOKUP_BITS - length
        for (let bits = code << unusedBits; bits < (code + 1) << unusedBits; bits++) {
          store<u16>(table + (bits << 1), (symbol << 5) | length)
        }
      }
      code++
    }
    store<u32>(table + (length << 2), code, TABLE_LIMITS)
  }
  return true
}

export function findLongCode(table: usize, bits: u64): u32 {
  for (let length = LOOKUP_BITS + 1; length <= MAX_CODE_LENGTH; length++) {
    const code = <u32>(bits >> (64 - length))
    if (code >= load<u32>(table + (length << 2), TABLE_LIMITS)) continue
    const rank = code + load<u32>(table + (length << 2), TABLE_BASES)
    return ((<u32>load<u16>(table + (rank << 1), TABLE_SORTED)) << 5) | length
  }
  return 0
}
