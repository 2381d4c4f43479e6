/** Between consecutive anchors of a chain, the maximum source gap and the maximum absolute target jump, in tokens. */
export const MAX_GAP = 10
export const MAX_JUMP = 15
/** The probability that a chain starts at a source token, and that it ends at one of its anchors. */
export const START_PROBABILITY = 0.02
export const END_PROBABILITY = 0.1

/** The prior is geometric in the gap, with this parameter, and Laplacian in the jump, centred on the gap. */
const PRIOR_ANCHOR_RATE = 0.4
const PRIOR_COUNT = 1000

export function getJumpIndex(gap: number, jump: number): number {
  return (gap - 1) * (2 * MAX_JUMP + 1) + MAX_JUMP + jump
}

export function createJumpCounts(): Float64Array {
  return new Float64Array(getJumpIndex(MAX_GAP, MAX_JUMP) + 1)
}

/** The transition probabilities P(gap, jump), as in HMM word alignment. They capture differences in word order. */
export function estimateTransitions(jumpCounts: Float64Array): Float64Array {
  const smoothed = jumpCounts.slice()
  for (let gap = 1; gap <= MAX_GAP; gap++) {
    const scale = 1.5 + 0.3 * gap
    const peak = (PRIOR_COUNT * PRIOR_ANCHOR_RATE * (1 - PRIOR_ANCHOR_RATE) ** (gap - 1)) / (2 * scale)
    for (let jump = -MAX_JUMP; jump <= MAX_JUMP; jump++) {
      if (jump !== 0) smoothed[getJumpIndex(gap, jump)] += peak * Math.exp(-Math.abs(jump - gap) / scale)
    }
  }
  const total = smoothed.reduce((sum, count) => sum + count)
  return smoothed.map((count) => ((1 - END_PROBABILITY) * count) / total)
}
