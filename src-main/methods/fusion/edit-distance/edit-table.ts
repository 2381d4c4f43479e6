import { type BySide, SOURCE, TARGET } from '../../../core/sides'
import { ALPHABET_SIZE } from './character-model'

/** Offsets of the edit operations in a row. SUBSTITUTE and INSERT have one column per target character. */
export const [SUBSTITUTE, INSERT, DELETE] = [0, ALPHABET_SIZE, 2 * ALPHABET_SIZE]
const EDIT_COUNT = DELETE + 1
const PRIOR_COUNT = 10

/** A table with one row of edit operations per source character bigram. */
export function createEditTable(): Float64Array {
  return new Float64Array(ALPHABET_SIZE * ALPHABET_SIZE * EDIT_COUNT)
}

export function getRowOffset(codes: Uint8Array, position: number): number {
  return (codes[position] * ALPHABET_SIZE + codes[position + 1]) * EDIT_COUNT
}

/** Normalises counts in place. A bigram backs off to its first character, and that to a prior that favours copying. */
export function normaliseEditCounts(table: Float64Array, alphabets: BySide<readonly string[]>): Float64Array {
  for (let code = 0; code < ALPHABET_SIZE; code++) {
    const prior = new Float64Array(EDIT_COUNT).fill(0.2 / ALPHABET_SIZE).fill(0.1 / ALPHABET_SIZE, INSERT, DELETE)
    prior[DELETE] = code === 0 ? 0.9 : 0.1
    const targetCode = alphabets[TARGET].indexOf(alphabets[SOURCE][code])
    if (targetCode > 0) prior[SUBSTITUTE + targetCode] += 0.6
    const rows = table.subarray(code * ALPHABET_SIZE * EDIT_COUNT, (code + 1) * ALPHABET_SIZE * EDIT_COUNT)
    const unigram = new Float64Array(EDIT_COUNT)
    for (let index = 0; index < rows.length; index++) unigram[index % EDIT_COUNT] += rows[index]
    smoothRow(unigram, prior)
    for (let row = 0; row < rows.length; row += EDIT_COUNT) smoothRow(rows.subarray(row, row + EDIT_COUNT), unigram)
  }
  return table
}

function smoothRow(counts: Float64Array, prior: Float64Array): void {
  let total = PRIOR_COUNT
  for (let edit = 0; edit < EDIT_COUNT; edit++) total += counts[edit]
  for (let edit = 0; edit < EDIT_COUNT; edit++) counts[edit] = (counts[edit] + PRIOR_COUNT * prior[edit]) / total
}
