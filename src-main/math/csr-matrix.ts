import { IntList } from '../core/int-list'
import { partitionTopK } from './top-k'

/** Compressed sparse rows. Row `r` is the entries [offsets[r], offsets[r + 1]), whose columns need not be sorted. */
export interface CsrMatrix {
  readonly columnCount: number
  readonly offsets: Int32Array
  readonly columns: Int32Array
  readonly values: Float32Array
}

export function getRowCount(matrix: CsrMatrix): number {
  return matrix.offsets.length - 1
}

/** Builds a matrix row by row. */
export class CsrBuilder {
  private readonly offsets = new IntList()
  private columns = new Int32Array(256)
  private values = new Float32Array(256)
  private size = 0
  private rowStart = 0

  constructor(private readonly columnCount: number) {
    this.offsets.push(0)
  }

  push(column: number, value: number): void {
    if (this.size === this.columns.length) this.grow()
    this.columns[this.size] = column
    this.values[this.size++] = value
  }

  /** Keeps the row's `k` largest entries. */
  endRow(k: number = Infinity): void {
    if (this.size - this.rowStart > k) this.pruneRow(k)
    this.offsets.push((this.rowStart = this.size))
  }

  /** Adds a row of the `k` largest of `scores`, whose first element is in the column `firstColumn`. */
  addTopK(scores: Float32Array, firstColumn: number, k: number): void {
    let threshold = -Infinity
    for (let index = 0; index < scores.length; index++) {
      if (scores[index] <= threshold) continue
      this.push(firstColumn + index, scores[index])
      if (this.size - this.rowStart < 2 * k) continue
      this.pruneRow(k)
      threshold = this.values[this.size - 1]
    }
    this.endRow(k)
  }

  build(): CsrMatrix {
    const { columnCount, offsets, columns, values, size } = this
    return {
      columnCount,
      offsets: offsets.drain(),
      columns: columns.subarray(0, size),
      values: values.subarray(0, size)
    }
  }

  /** Keeps the open row's `k` largest entries, with the least of them last. */
  private pruneRow(k: number): void {
    partitionTopK(this.columns, this.values, this.rowStart, this.size, k)
    this.size = this.rowStart + k
  }

  private grow(): void {
    const { columns, values } = this
    this.columns = new Int32Array(2 * columns.length)
    this.values = new Float32Array(2 * values.length)
    this.columns.set(columns)
    this.values.set(values)
  }
}
