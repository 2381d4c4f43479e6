import type { Call } from '../../kernels/calls'
import { Kernel } from '../../kernels/kernel'

type MatrixArguments = [starts: number, entries: number]
type RowArguments = [...MatrixArguments, rowCount: number]
type ProfileArguments = [background: number, ...MatrixArguments, scales: number]
type OutputArguments = [out: number, outStride: number]

/** The exports of kernels/assembly/tiles.kernel.ts. */
interface TileExports {
  fillTile(...args: [tile: number, dimensions: number, ...ProfileArguments, words: number, wordCount: number]): void
  multiply(...args: [...RowArguments, tile: number, initial: number, initialStride: number, ...OutputArguments]): void
  computeJensenShannon(
    ...args: [...RowArguments, entryLogs: number, tile: number, tileLogs: number, ...OutputArguments]
  ): void
  scaleTile(tile: number, dimensions: number, factor: number): void
  computeSquareRoots(tile: number, dimensions: number): void
  computeLogarithms(tile: number, dimensions: number, out: number): void
  normaliseLanes(tile: number, dimensions: number): void
  transpose(tile: number, dimensions: number, ...output: OutputArguments): void
  selectTopK(values: number, count: number, k: number, entries: number, scratch: number): void
}

export type TileKernel = Kernel<TileExports>
export type TileCall = Call<TileExports>

/** Words in a tile, and bytes in one of its lines. */
export const LANES = 32
export const LINE_BYTES = 4 * LANES
export const MAX_THREADS = 8

export function loadTileKernel(threads: number): Promise<TileKernel> {
  return Kernel.load<TileExports>('tiles', threads)
}

/** Rounded up to whole tiles. */
export function padToLanes(count: number): number {
  return Math.ceil(count / LANES) * LANES
}

/** The address of a tile for each thread, with the padding lines that the kernel needs. */
export function allocateTiles(kernel: TileKernel, dimensions: number): number[] {
  return Array.from(
    { length: kernel.threads },
    () => kernel.allocate(Float32Array, (dimensions + 4) * LANES).byteOffset
  )
}

/** Runs the calls for each LANES of `words`, on all threads. `offset` is the index of the tile's first word. */
export function forEachTile(
  kernel: TileKernel,
  words: Int32Array,
  createCalls: (tileWords: Int32Array, offset: number, thread: number) => TileCall[]
): void {
  const createTileCalls = (_: unknown, tile: number): TileCall[] =>
    createCalls(words.subarray(tile * LANES, (tile + 1) * LANES), tile * LANES, tile % kernel.threads)
  kernel.runParallel(Array.from({ length: padToLanes(words.length) / LANES }, createTileCalls))
}

/** 0, 1, 2, … in the kernel's memory. */
export function allocateWordIds(kernel: TileKernel, count: number): Int32Array {
  return kernel.copy(Int32Array, [...Array(count).keys()])
}
