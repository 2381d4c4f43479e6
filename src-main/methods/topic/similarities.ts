import { BandedRows } from './banded-rows'
import type { KernelCsrMatrix } from './kernel-csr-matrix'
import type { VectorSpace } from './space'
import { allocateTiles, LANES, type TileCall, type TileKernel } from './tile-kernel'

/** A similarity as a sum over the source word's top dimensions, p being the source's value and q the target's. */
interface Similarity {
  /** Applied to the tiles of both sides. It is monotonic, so it preserves a word's top dimensions. */
  readonly transform?: 'computeSquareRoots' | 'normaliseLanes'
  /** Loads the first `rowCount` source rows. */
  loadRows(rowCount: number): void
  /** Calls that sum the terms containing q, for the loaded rows and the thread's tile. */
  createCompareCalls(thread: number, out: number, outStride: number): TileCall[]
  /** The term that contains only p, if any. */
  readonly sourceTerm?: (p: number) => number
}

export const SIMILARITY_NAMES = ['bhattacharyya', 'cosine', 'jensen-shannon', 'kullback-leibler'] as const

export function createSimilarity(
  name: string,
  kernel: TileKernel,
  space: VectorSpace,
  sources: KernelCsrMatrix
): Similarity {
  if (name === 'jensen-shannon') return createJensenShannon(kernel, space, sources)
  const { tiles, dimensions } = space
  const banded = new BandedRows(kernel, sources, dimensions)
  const dotProduct: Similarity = {
    loadRows: (rowCount) => banded.loadRows(rowCount),
    createCompareCalls: (thread, out, outStride) => banded.createMultiplyCalls(tiles[thread], thread, out, outStride)
  }
  if (name === 'bhattacharyya') return { ...dotProduct, transform: 'computeSquareRoots' }
  if (name === 'cosine') return { ...dotProduct, transform: 'normaliseLanes' }
  if (name !== 'kullback-leibler') throw new Error(`No similarity is named ${name}.`)
  return {
    ...dotProduct,
    createCompareCalls: (thread, out, outStride) => [
      ['computeLogarithms', tiles[thread], dimensions, tiles[thread]],
      ...dotProduct.createCompareCalls(thread, out, outStride)
    ],
    sourceTerm: (p) => (p > 0 ? -p * Math.log(p) : 0)
  }
}

function createJensenShannon(
  kernel: TileKernel,
  { tiles, dimensions }: VectorSpace,
  sources: KernelCsrMatrix
): Similarity {
  const tileLogs = allocateTiles(kernel, dimensions)
  const entryLineCount = Math.ceil(sources.entries.length / LANES)
  const entryLogs = kernel.allocate(Float32Array, entryLineCount * LANES).byteOffset
  let rowCount = 0
  return {
    loadRows(count) {
      rowCount = count
      kernel.exports.computeLogarithms(sources.entries.byteOffset, entryLineCount, entryLogs)
    },
    createCompareCalls: (thread, out, stride) => [
      ['computeLogarithms', tiles[thread], dimensions, tileLogs[thread]],
      ['computeJensenShannon', ...sources.addresses, rowCount, entryLogs, tiles[thread], tileLogs[thread], out, stride]
    ]
  }
}
