import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defineTable } from '../../src-main/core/table'
import { createInputTable } from '../support/run-stage'

const table = defineTable('mixed', { side: 'byte', id: 'int', small: 'float', large: 'double', word: 'text' })

test('columns of every type round-trip through Parquet', async () => {
  const row = fc.tuple(
    fc.nat(255),
    fc.integer(),
    fc.float({ noNaN: true }),
    fc.double(),
    fc.string({ unit: 'grapheme' })
  )
  for (const count of [0, 1, 2048, 5000]) {
    const rows = fc.sample(row, { seed: count, numRuns: count })
    const columns = {
      side: Uint8Array.from(rows, (cells) => cells[0]),
      id: Int32Array.from(rows, (cells) => cells[1]),
      small: Float32Array.from(rows, (cells) => cells[2] + 0),
      large: Float64Array.from(rows, (cells) => cells[3] + 0),
      word: rows.map((cells) => cells[4])
    }
    expect(await (await createInputTable(table, columns)).read(table)).toEqual(columns)
  }
})

test('views into larger or shared arrays, and plain arrays, are written by their values', async () => {
  const shared = new Float32Array(new SharedArrayBuffer(8)).fill(0.5)
  const id = Int32Array.of(9, 1, 2, 9).subarray(1, 3)
  const written = await createInputTable(table, {
    side: [0, 1],
    id,
    small: shared,
    large: [0.1, 2],
    word: ['a', 'null']
  })
  const { id: ids, small, large } = await written.read(table)
  expect([[...ids], [...small], [...large]]).toEqual([
    [1, 2],
    [0.5, 0.5],
    [0.1, 2]
  ])
})
