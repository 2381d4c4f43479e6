import { expect, test } from 'vitest'
import { BandedRows } from '../../src-main/methods/topic/banded-rows'
import { KernelCsrMatrix } from '../../src-main/methods/topic/kernel-csr-matrix'
import { LANES, LINE_BYTES, loadTileKernel } from '../../src-main/methods/topic/tile-kernel'
import { createRandom } from '../support/random'

test.each([1, 2048, 2049, 7000])(
  'a banded product over %i dimensions is bit-identical to the unbanded product',
  async (dimensions) => {
    const random = createRandom(dimensions)
    const kernel = await loadTileKernel(1)
    const tile = kernel.copy(Float32Array, Array.from({ length: dimensions * LANES }, random))
    const rows = [0, 0.001, 0.5, 1, 0.2].map((density) =>
      [...Array(dimensions).keys()].filter(() => random() < density)
    )
    const matrix = new KernelCsrMatrix(
      kernel,
      rows.reduce((starts, row) => [...starts, starts.at(-1)! + row.length], [0])
    )
    rows.flat().forEach((dimension, entry) => matrix.set(entry, dimension, random()))
    const banded = new BandedRows(kernel, matrix, dimensions)

    for (const rowCount of [5, 3]) {
      const output = kernel.allocate(Float32Array, rowCount * LANES)
      banded.loadRows(rowCount)
      kernel.runParallel([banded.createMultiplyCalls(tile.byteOffset, 0, output.byteOffset, LINE_BYTES)])
      const expected = new Float32Array(output.length)
      for (let cell = 0; cell < expected.length; cell++) {
        matrix.forEachInRow(Math.floor(cell / LANES), (dimension, weight) => {
          expected[cell] += Math.fround(weight * tile[dimension * LANES + (cell % LANES)])
        })
      }
      expect([...output]).toEqual([...expected])
    }
  }
)
