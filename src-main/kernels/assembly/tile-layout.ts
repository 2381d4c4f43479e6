// A tile holds 32 words' vectors side by side: one line of 32 floats per dimension, one lane per word.
// A sparse matrix is a list of row starts, counted in entries, and entries of (byte offset of a line, weight).

export const LANES: usize = 32
export const LINE_BYTES: usize = LANES * 4
export const ENTRY_BYTES: usize = 8
export const WEIGHT_OFFSET: usize = 4

// @inline
export function getRowStart(starts: usize, entries: usize, row: usize): usize {
  return entries + load<u32>(starts + (row << 2)) * ENTRY_BYTES
}
