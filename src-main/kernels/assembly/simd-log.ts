/** The natural logarithm of each lane, by the series of 2·atanh((m − 1) / (m + 1)). Zero counts as the smallest normal float. */
// @inline
export function computeLog(values: v128): v128 {
  const one = f32x4.splat(1)
  const bits = f32x4.pmax(values, f32x4.splat(f32.MIN_NORMAL_VALUE))
  // Splits the number into 2^exponent × m, with m between √½ and √2.
  const exponent = i32x4.shr_s(i32x4.sub(bits, i32x4.splat(0x3f3504f3)), 23)
  const mantissa = i32x4.sub(bits, i32x4.shl(exponent, 23))
  const ratio = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one))
  const square = f32x4.mul(ratio, ratio)
  let series = f32x4.add(f32x4.mul(square, f32x4.splat(2.0 / 7)), f32x4.splat(2.0 / 5))
  series = f32x4.add(f32x4.mul(square, series), f32x4.splat(2.0 / 3))
  series = f32x4.add(f32x4.mul(square, series), f32x4.splat(2))
  return f32x4.add(f32x4.mul(ratio, series), f32x4.mul(f32x4.convert_i32x4_s(exponent), f32x4.splat(Mathf.LN2)))
}
