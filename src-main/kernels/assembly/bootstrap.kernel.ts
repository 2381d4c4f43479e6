// Resamples words with replacement. Every series is summed over the same resamples, sixteen at a time.
const LANES: usize = 16
const LINE_BYTES: usize = LANES * 8

/** Counts the draws of each word in LANES resamples from `firstResample`. Each resample has a SplitMix64 stream. */
function drawCounts(counts: usize, wordCount: u32, firstResample: u32, seed: u32): void {
  memory.fill(counts, 0, wordCount * LINE_BYTES)
  for (let lane: u32 = 0; lane < <u32>LANES; lane++) {
    let state: u64 = (((<u64>seed) << 32) | (firstResample + lane)) * 0xd1342543de82ef95
    for (let drawIndex: u32 = 0; drawIndex < wordCount; drawIndex++) {
      state += 0x9e3779b97f4a7c15
      let bits = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9
      bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb
      const cell = counts + <usize>(((bits >> 32) * wordCount) >> 32) * LINE_BYTES + (lane << 3)
      store<f64>(cell, load<f64>(cell) + 1)
    }
  }
}

/** Series `s` has the entries from `starts[s]` up to `starts[s + 1]`; its sums fill row `s` of `sums`. */
export function resample(
  counts: usize,
  wordCount: u32,
  starts: usize,
  indexes: usize,
  values: usize,
  seriesCount: usize,
  sums: usize,
  resampleCount: u32,
  seed: u32
): void {
  for (let firstResample: u32 = 0; firstResample < resampleCount; firstResample += <u32>LANES) {
    drawCounts(counts, wordCount, firstResample, seed)
    for (let series: usize = 0; series < seriesCount; series++) {
      const end = load<u32>(starts + (series << 2), 4)
      for (let half: usize = 0; half < LINE_BYTES; half += 64) {
        let sum0 = f64x2.splat(0)
        let sum1 = sum0
        let sum2 = sum0
        let sum3 = sum0
        for (let entry = load<u32>(starts + (series << 2)); entry < end; entry++) {
          const line = counts + half + load<u32>(indexes + (entry << 2)) * LINE_BYTES
          const value = v128.load64_splat(values + (entry << 3))
          sum0 = f64x2.add(sum0, f64x2.mul(value, v128.load(line)))
          sum1 = f64x2.add(sum1, f64x2.mul(value, v128.load(line, 16)))
          sum2 = f64x2.add(sum2, f64x2.mul(value, v128.load(line, 32)))
          sum3 = f64x2.add(sum3, f64x2.mul(value, v128.load(line, 48)))
        }
        const output = sums + ((series * resampleCount + firstResample) << 3) + half
        v128.store(output, sum0)
        v128.store(output, sum1, 16)
        v128.store(output, sum2, 32)
        v128.store(output, sum3, 48)
      }
    }
  }
}
