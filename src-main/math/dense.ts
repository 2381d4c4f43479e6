import { Kernel } from '../kernels/kernel'

export const BLOCK_SIZE = 16

/** One side's word vectors in row-major order. Their dimension is a multiple of 4. */
export interface Vectors {
  /** The word id of each row. */
  readonly words: Int32Array
  readonly dimension: number
  readonly values: Float32Array
}

export function getVector({ values, dimension: length }: Vectors, index: number): Float32Array {
  return values.subarray(index * length, (index + 1) * length)
}

/** Computes the dot products of up to BLOCK_SIZE queries with all `items`. Each call overwrites the last result. */
export async function createMultiplier(items: Vectors): Promise<(queries: readonly Float32Array[]) => Float32Array[]> {
  const kernel = await Kernel.load<{ multiply(...layout: number[]): void }>('dense')
  const itemCount = items.words.length
  const matrix = kernel.copy(Float32Array, items.values)
  const block = kernel.allocate(Float32Array, BLOCK_SIZE * items.dimension)
  const output = kernel.allocate(Float32Array, BLOCK_SIZE * itemCount)
  return (queries) => {
    queries.forEach((query, row) => block.set(query, row * items.dimension))
    kernel.exports.multiply(
      block.byteOffset,
      BLOCK_SIZE,
      matrix.byteOffset,
      itemCount,
      items.dimension,
      output.byteOffset
    )
    return queries.map((_, row) => output.subarray(row * itemCount, (row + 1) * itemCount))
  }
}
