import { CsrBuilder, type CsrMatrix } from './csr-matrix'

/** Gustavson's sparse accumulator: builds a matrix row by row, summing the positive values added to each column. */
export class SparseAccumulator {
  private readonly builder: CsrBuilder
  private readonly sums: Float32Array
  private readonly nonzeros: Int32Array
  private nonzeroCount = 0

  constructor(columnCount: number) {
    this.builder = new CsrBuilder(columnCount)
    this.sums = new Float32Array(columnCount)
    this.nonzeros = new Int32Array(columnCount + 1)
  }

  add(column: number, value: number): void {
    const sum = this.sums[column]
    this.sums[column] = sum + value
    this.nonzeros[this.nonzeroCount] = column
    this.nonzeroCount += +(sum === 0) & +(this.sums[column] > 0)
  }

  /** Fusion's hottest loop, so it is branchless and keeps its state in locals. */
  addRow({ offsets, columns, values }: CsrMatrix, row: number, factor: number): void {
    const { sums, nonzeros } = this
    let count = this.nonzeroCount
    for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
      const column = columns[entry]
      const sum = sums[column]
      // 1e-30 prevents underflow to 0, which marks an unused column.
      sums[column] = sum + factor * values[entry] + 1e-30
      nonzeros[count] = column
      count += +(sum === 0)
    }
    this.nonzeroCount = count
  }

  /** Applies `transform` to each sum, and keeps the `k` largest positive results. */
  endRow(k: number = Infinity, transform?: (sum: number, column: number) => number): void {
    const { builder, sums, nonzeros, nonzeroCount } = this
    const threshold = transform ? 0 : this.computeLowerBound(k)
    for (let index = 0; index < nonzeroCount; index++) {
      const column = nonzeros[index]
      const value = transform ? transform(sums[column], column) : sums[column]
      if (value >= threshold && value > 0) builder.push(column, value)
      sums[column] = 0
    }
    this.nonzeroCount = 0
    builder.endRow(k)
  }

  build(): CsrMatrix {
    return this.builder.build()
  }

  /** A lower bound on the `k`-th largest sum, which prunes the selection: the minimum of the maxima of `k` slices. */
  private computeLowerBound(k: number): number {
    const { sums, nonzeros } = this
    const sliceLength = Math.floor(this.nonzeroCount / k)
    if (sliceLength < 8) return 0
    let bound = Infinity
    for (let start = 0; start < k * sliceLength; start += sliceLength) {
      let max = 0
      for (let index = start; index < start + sliceLength; index++) {
        if (sums[nonzeros[index]] > max) max = sums[nonzeros[index]]
      }
      bound = Math.min(bound, max)
    }
    return bound
  }
}
