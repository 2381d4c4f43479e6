import { LINE_BYTES, type TileCall, type TileKernel } from './tile-kernel'

/** The CSR layout that the WebAssembly kernel reads, in its memory: each column is interleaved with its value. */
export class KernelCsrMatrix {
  readonly offsets: Int32Array
  /** For each entry, the byte offset of its dimension within a tile, and its weight as float bits. */
  readonly entries: Uint32Array
  private readonly weights: Float32Array

  /** The row offsets are as in CsrMatrix. */
  constructor(kernel: TileKernel, offsets: ArrayLike<number>) {
    this.offsets = kernel.copy(Int32Array, offsets)
    this.entries = kernel.allocate(Uint32Array, 2 * offsets[offsets.length - 1])
    this.weights = new Float32Array(this.entries.buffer, this.entries.byteOffset, this.entries.length)
  }

  static withFixedRowLength(kernel: TileKernel, rowCount: number, rowLength: number): KernelCsrMatrix {
    return new KernelCsrMatrix(
      kernel,
      Int32Array.from({ length: rowCount + 1 }, (_, row) => row * rowLength)
    )
  }

  get rowCount(): number {
    return this.offsets.length - 1
  }

  /** The two pointers that the kernel takes for a matrix. */
  get addresses(): [starts: number, entries: number] {
    return [this.offsets.byteOffset, this.entries.byteOffset]
  }

  getRowAddress(row: number): number {
    return this.entries.byteOffset + 8 * this.offsets[row]
  }

  set(entry: number, dimension: number, weight: number): void {
    this.entries[2 * entry] = dimension * LINE_BYTES
    this.weights[2 * entry + 1] = weight
  }

  forEachInRow(row: number, visit: (dimension: number, weight: number) => void): void {
    for (let entry = this.offsets[row]; entry < this.offsets[row + 1]; entry++) {
      visit(this.entries[2 * entry] / LINE_BYTES, this.weights[2 * entry + 1])
    }
  }

  /** The call that writes this matrix × `tile` to `output`, adding the line at `bias` to every row. */
  createMultiplyCall(tile: number, bias: number, output: number): TileCall {
    return ['multiply', ...this.addresses, this.rowCount, tile, bias, 0, output, LINE_BYTES]
  }
}
