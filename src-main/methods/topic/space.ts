import type { Side } from '../../core/sides'
import { KernelCsrMatrix } from './kernel-csr-matrix'
import { allocateTiles, padToLanes, type TileCall, type TileKernel } from './tile-kernel'

/** A vector for every word of both sides, computed one tile at a time and never fully materialised. */
export interface VectorSpace {
  readonly dimensions: number
  /** Each thread's tile. */
  readonly tiles: readonly number[]
  /** Calls that write the vectors of `words`, an array in the kernel's memory, to the thread's tile. */
  createLoadCalls(side: Side, words: Int32Array, thread: number): TileCall[]
}

/** Each word's vector is its scale × (the background + its sparse row). */
export interface Profiles {
  readonly background: Float32Array
  readonly rows: KernelCsrMatrix
  readonly scales: Float32Array
}

export function createProfileSpace(kernel: TileKernel, profiles: readonly Profiles[]): VectorSpace {
  const dimensions = profiles[0].background.length
  const tiles = allocateTiles(kernel, dimensions)
  const createLoadCalls = (side: Side, words: Int32Array, thread: number): TileCall[] => {
    const { background, rows, scales } = profiles[side]
    const profileAddresses = [background.byteOffset, ...rows.addresses, scales.byteOffset] as const
    return [['fillTile', tiles[thread], dimensions, ...profileAddresses, words.byteOffset, words.length]]
  }
  return { dimensions, tiles, createLoadCalls }
}

/** Each word's largest components in a space, as a row of a sparse matrix. */
export class TopComponents {
  readonly rows: KernelCsrMatrix
  private readonly topK: number
  private readonly transposed: readonly number[]
  private readonly scratch: readonly number[]

  constructor(
    kernel: TileKernel,
    private readonly space: VectorSpace,
    rowCount: number,
    topK: number
  ) {
    this.topK = Math.min(topK, space.dimensions)
    this.rows = KernelCsrMatrix.withFixedRowLength(kernel, rowCount, this.topK)
    this.transposed = allocateTiles(kernel, padToLanes(space.dimensions))
    this.scratch = space.tiles.map(() => kernel.allocate(Uint32Array, space.dimensions + 2048).byteOffset)
  }

  /** Calls that fill `count` rows, from `startRow` on, from the thread's tile. */
  createSelectCalls(startRow: number, count: number, thread: number): TileCall[] {
    const { dimensions, tiles } = this.space
    const stride = 4 * padToLanes(dimensions)
    const transposed = this.transposed[thread]
    const calls: TileCall[] = [['transpose', tiles[thread], dimensions, transposed, stride]]
    for (let lane = 0; lane < count; lane++) {
      const entries = this.rows.getRowAddress(startRow + lane)
      calls.push(['selectTopK', transposed + lane * stride, dimensions, this.topK, entries, this.scratch[thread]])
    }
    return calls
  }
}
