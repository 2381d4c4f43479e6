// Products of dense matrices in row-major order, whose row length is a multiple of 4.

// @inline
function sumLanes(sums: v128): f32 {
  return (
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3))
  )
}

// @inline
function addProduct(sums: v128, left: v128, right: v128): v128 {
  return f32x4.add(sums, f32x4.mul(left, right))
}

// @inline
function storeColumn(cell: usize, stride: usize, sum0: v128, sum1: v128, sum2: v128, sum3: v128): void {
  store<f32>(cell, sumLanes(sum0))
  store<f32>(cell + stride, sumLanes(sum1))
  store<f32>(cell + 2 * stride, sumLanes(sum2))
  store<f32>(cell + 3 * stride, sumLanes(sum3))
}

/** `out` = `block` × `matrix`ᵀ. `block` has `rows` rows, a multiple of 4, and `matrix` has `count`. */
export function multiply(block: usize, rows: usize, matrix: usize, count: usize, length: usize, out: usize): void {
  const rowBytes = length << 2
  const outputStride = count << 2
  for (let column: usize = 0; column < count; column += 2) {
    // With an odd `count`, the last column is computed twice.
    const nextColumn = min(column + 1, count - 1)
    const first = matrix + column * rowBytes
    const second = matrix + nextColumn * rowBytes
    for (let row: usize = 0; row < rows; row += 4) {
      const row0 = block + row * rowBytes
      const row1 = row0 + rowBytes
      const row2 = row1 + rowBytes
      const row3 = row2 + rowBytes
      let first0 = f32x4.splat(0)
      let first1 = first0
      let first2 = first0
      let first3 = first0
      let second0 = first0
      let second1 = first0
      let second2 = first0
      let second3 = first0
      for (let offset: usize = 0; offset < rowBytes; offset += 16) {
        const firstValue = v128.load(first + offset)
        const secondValue = v128.load(second + offset)
        let value = v128.load(row0 + offset)
        first0 = addProduct(first0, firstValue, value)
        second0 = addProduct(second0, secondValue, value)
        value = v128.load(row1 + offset)
        first1 = addProduct(first1, firstValue, value)
        second1 = addProduct(second1, secondValue, value)
        value = v128.load(row2 + offset)
        first2 = addProduct(first2, firstValue, value)
        second2 = addProduct(second2, secondValue, value)
        value = v128.load(row3 + offset)
        first3 = addProduct(first3, firstValue, value)
        second3 = addProduct(second3, secondValue, value)
      }
      const outputRow = out + row * outputStride
      storeColumn(outputRow + (column << 2), outputStride, first0, first1, first2, first3)
      storeColumn(outputRow + (nextColumn << 2), outputStride, second0, second1, second2, second3)
    }
  }
}

/** Adds the product of a CSR matrix of `rows` rows and `matrix` to `out`. */
export function multiplySparse(
  offsets: usize,
  columns: usize,
  values: usize,
  rows: usize,
  matrix: usize,
  length: usize,
  out: usize
): void {
  const rowBytes = length << 2
  for (let row: usize = 0; row < rows; row++) {
    const sums = out + row * rowBytes
    const end = load<u32>(offsets + (row << 2), 4)
    let entry = load<u32>(offsets + (row << 2))
    // Four entries share each load and store of the sums.
    for (; entry + 4 <= end; entry += 4) {
      const factors = values + (entry << 2)
      const indexes = columns + (entry << 2)
      const factor0 = v128.load32_splat(factors)
      const factor1 = v128.load32_splat(factors, 4)
      const factor2 = v128.load32_splat(factors, 8)
      const factor3 = v128.load32_splat(factors, 12)
      const addend0 = matrix + load<u32>(indexes) * rowBytes
      const addend1 = matrix + load<u32>(indexes, 4) * rowBytes
      const addend2 = matrix + load<u32>(indexes, 8) * rowBytes
      const addend3 = matrix + load<u32>(indexes, 12) * rowBytes
      for (let offset: usize = 0; offset < rowBytes; offset += 16) {
        let sum = addProduct(v128.load(sums + offset), factor0, v128.load(addend0 + offset))
        sum = addProduct(sum, factor1, v128.load(addend1 + offset))
        sum = addProduct(sum, factor2, v128.load(addend2 + offset))
        v128.store(sums + offset, addProduct(sum, factor3, v128.load(addend3 + offset)))
      }
    }
    for (; entry < end; entry++) {
      const factor = v128.load32_splat(values + (entry << 2))
      const addend = matrix + load<u32>(columns + (entry << 2)) * rowBytes
      for (let offset: usize = 0; offset < rowBytes; offset += 16) {
        v128.store(sums + offset, addProduct(v128.load(sums + offset), factor, v128.load(addend + offset)))
      }
    }
  }
}

/** For each of `count` index pairs, the dot product of that row of `left` and that row of `right`. */
export function multiplyRowPairs(
  left: usize,
  leftRows: usize,
  right: usize,
  rightRows: usize,
  count: usize,
  length: usize,
  out: usize
): void {
  const rowBytes = length << 2
  for (let cell: usize = 0; cell < count << 2; cell += 4) {
    const first = left + load<u32>(leftRows + cell) * rowBytes
    const second = right + load<u32>(rightRows + cell) * rowBytes
    let sums = f32x4.splat(0)
    for (let offset: usize = 0; offset < rowBytes; offset += 16) {
      sums = addProduct(sums, v128.load(first + offset), v128.load(second + offset))
    }
    store<f32>(out + cell, sumLanes(sums))
  }
}
