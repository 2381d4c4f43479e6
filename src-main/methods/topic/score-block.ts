import type { ScoreRow } from '../method'
import { padToLanes, type TileKernel } from './tile-kernel'

/** The current block of source words and their rows of scores, in the kernel's memory. */
export class ScoreBlock {
  /** Bytes from one row to the next. */
  readonly stride: number
  private readonly sources: Int32Array
  private readonly scores: Float32Array

  constructor(
    kernel: TileKernel,
    size: number,
    private readonly targetCount: number
  ) {
    this.stride = 4 * padToLanes(targetCount)
    this.sources = kernel.allocate(Int32Array, size)
    this.scores = kernel.allocate(Float32Array, padToLanes(size) * padToLanes(targetCount))
  }

  /** Returns the copy in the kernel's memory. */
  copySources(sources: Int32Array): Int32Array {
    this.sources.set(sources)
    return this.sources.subarray(0, sources.length)
  }

  getAddress(row: number, target: number): number {
    return this.scores.byteOffset + row * this.stride + 4 * target
  }

  getRows(count: number): ScoreRow[] {
    return Array.from({ length: count }, (_, row) => {
      const start = row * padToLanes(this.targetCount)
      return { scores: this.scores.subarray(start, start + this.targetCount) }
    })
  }
}
