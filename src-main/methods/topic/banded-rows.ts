import type { KernelCsrMatrix } from './kernel-csr-matrix'
import { allocateTiles, LINE_BYTES, type TileCall, type TileKernel } from './tile-kernel'

/** 2^11 lines of a tile fit in a core's L2 cache. */
const BAND_BITS = 11

/** A sparse matrix cache-blocked into bands of dimensions. Banding does not change the order of summation. */
export class BandedRows {
  private readonly bandCount: number
  /** Row offsets, in band-major order. */
  private readonly starts: Int32Array
  private readonly entries: Uint32Array
  private readonly zeros: number
  private readonly sums: readonly number[]
  private rowCount: number = 0

  constructor(
    kernel: TileKernel,
    private readonly matrix: KernelCsrMatrix,
    dimensions: number
  ) {
    this.bandCount = ((dimensions - 1) >> BAND_BITS) + 1
    this.starts = kernel.allocate(Int32Array, this.bandCount * matrix.rowCount + 1)
    this.entries = kernel.allocate(Uint32Array, matrix.entries.length)
    this.zeros = allocateTiles(kernel, 1)[0]
    this.sums = allocateTiles(kernel, matrix.rowCount)
  }

  /** Copies the first `rowCount` rows of the matrix. Their entries must be sorted by dimension. */
  loadRows(rowCount: number): void {
    const { offsets: starts, entries } = this.matrix
    const cursors = starts.slice(0, rowCount)
    let entryCount = 0
    for (let band = 0; band < this.bandCount; band++) {
      const bandEnd = ((band + 1) << BAND_BITS) * LINE_BYTES
      for (let row = 0; row < rowCount; row++) {
        let entry = cursors[row]
        for (const end = starts[row + 1]; entry < end && entries[2 * entry] < bandEnd; entry++, entryCount++) {
          this.entries[2 * entryCount] = entries[2 * entry]
          this.entries[2 * entryCount + 1] = entries[2 * entry + 1]
        }
        cursors[row] = entry
        this.starts[band * rowCount + row + 1] = entryCount
      }
    }
    this.rowCount = rowCount
  }

  /** Calls that write the product of the loaded rows and `tile` to `out`. */
  createMultiplyCalls(tile: number, thread: number, out: number, outStride: number): TileCall[] {
    const sums = [this.sums[thread], LINE_BYTES] as const
    return Array.from({ length: this.bandCount }, (_, band): TileCall => {
      const from = band === 0 ? ([this.zeros, 0] as const) : sums
      const to = band === this.bandCount - 1 ? ([out, outStride] as const) : sums
      const starts = this.starts.byteOffset + 4 * band * this.rowCount
      return ['multiply', starts, this.entries.byteOffset, this.rowCount, tile, ...from, ...to]
    })
  }
}
