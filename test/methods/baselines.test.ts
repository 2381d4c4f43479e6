import fc from 'fast-check'
import { expect, test } from 'vitest'
import { selectTopK } from '../../src-main/math/top-k'
import { invertedIndex } from '../../src-main/methods/baseline/inverted-index'
import { spelling } from '../../src-main/methods/baseline/spelling'
import { loadTileKernel } from '../../src-main/methods/topic/tile-kernel'
import { occurrencesTable } from '../../src-main/vocabulary/tables'
import { createDocumentPairs } from '../support/alignment'
import { createInputTable } from '../support/run-stage'
import { createVocabulary, scoreMatrix } from '../support/score-matrix'

const closeTo = (rows: number[][]) => rows.map((row) => row.map((value) => expect.closeTo(value, 6)))

test('inverted-index is the cosine of counts by pair', async () => {
  // a = (2, 1, 0), b = (0, 1, 0); x = (1, 0, 0), y = (0, 1, 1). Target document 1 has no partner.
  const occurrences = await createInputTable(occurrencesTable, {
    side: [0, 0, 0, 0, 1, 1, 1, 1],
    document: [0, 0, 1, 1, 0, 1, 2, 3],
    sentence: [0, 0, 0, 0, 0, 0, 0, 0],
    word: [0, 0, 1, 0, 1, 0, 1, 0]
  })
  const inputs = [
    await createVocabulary([
      ['a', 'b'],
      ['x', 'y']
    ]),
    occurrences,
    await createDocumentPairs([
      [0, 3],
      [1, 0],
      [2, 2]
    ])
  ]
  expect(await scoreMatrix(invertedIndex, { inputs })).toEqual(
    closeTo([
      [2 / 5 ** 0.5, 1 / 10 ** 0.5],
      [0, 1 / 2 ** 0.5]
    ])
  )
})

test('spelling is the cosine of 2- and 3-grams without accents', async () => {
  // Each has 4 + 3 grams with its boundaries; " s", "so" and " so" are shared.
  const inputs = [await createVocabulary([['sól'], ['sol', 'son', '狗']])]
  expect(await scoreMatrix(spelling, { inputs })).toEqual(closeTo([[1, 3 / 7, 0]]))
})

const valuesAndCount = fc
  .array(
    fc.oneof(fc.float({ min: 0, noNaN: true, noDefaultInfinity: true }), fc.constantFrom(0, 0.5, 0.5000000596046448)),
    { minLength: 1, maxLength: 200, size: 'max' }
  )
  .chain((values) => fc.tuple(fc.constant(values), fc.integer({ min: 1, max: values.length })))
const selectBySorting = (values: number[], count: number) =>
  [...values.keys()].sort((a, b) => values[b] - values[a] || a - b).slice(0, count)

test('selectTopK equals a stable sort, and rejects NaN', () => {
  const property = fc.property(valuesAndCount, ([values, count]) => {
    expect(selectTopK(Float32Array.from(values), count)).toEqual(selectBySorting(values, count))
  })
  fc.assert(property, { seed: 1 })
  expect(() => selectTopK(Float32Array.of(3, 2, 1, NaN), 1)).toThrow('finite')
})

test('the selectTopK kernel equals a stable sort', async () => {
  const kernel = await loadTileKernel(1)
  const [entries, scratch] = [kernel.allocate(Uint32Array, 400), kernel.allocate(Uint32Array, 2300)]
  const property = fc.property(valuesAndCount, ([values, count]) => {
    kernel.exports.selectTopK(
      kernel.copy(Float32Array, values).byteOffset,
      values.length,
      count,
      entries.byteOffset,
      scratch.byteOffset
    )
    expect(Array.from({ length: count }, (_, index) => entries[2 * index] / 128)).toEqual(
      selectBySorting(values, count).sort((a, b) => a - b)
    )
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
