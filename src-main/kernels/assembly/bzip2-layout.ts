// The memory layout of the bzip2 kernel: fixed offsets after the first page, so that addresses are constants.

export const MAX_BLOCK_BYTES: u32 = 900_000
export const LANES: u32 = 12
/** Rows of the sorted block from the start of one walk to the next. */
export const WALK_SPACING: u32 = 1024
export const MAX_CODE_LENGTH: u32 = 20
export const LOOKUP_BITS: u32 = 10

/** Of each Huffman table: its lookup, its symbols in order of code, and a limit and a base for each length. */
export const TABLE_SORTED: usize = 2 << LOOKUP_BITS
export const TABLE_LIMITS: usize = TABLE_SORTED + 528
export const TABLE_BASES: usize = TABLE_LIMITS + 96
export const TABLE_BYTES: usize = TABLE_BASES + 96

export const TABLES: usize = 1 << 16
export const MTF_LIST: usize = TABLES + 6 * TABLE_BYTES + 64
export const COUNTS: usize = MTF_LIST + 320
export const LENGTHS: usize = COUNTS + 1024
export const LANE_STATES: usize = LENGTHS + 320
export const CRC_TABLES: usize = LANE_STATES + LANES * 16
export const WALKS: usize = CRC_TABLES + 8 * 1024
export const SELECTORS: usize = WALKS + (MAX_BLOCK_BYTES / WALK_SPACING + 2) * 16
/** The last column of the sorted block, and later the block in its original order. */
export const BLOCK: usize = SELECTORS + 32768
export const LINKS: usize = BLOCK + MAX_BLOCK_BYTES + 64
export const LANE_BUFFERS: usize = LINKS + 4 * MAX_BLOCK_BYTES
export const WORK_END: usize = LANE_BUFFERS + LANES * MAX_BLOCK_BYTES
