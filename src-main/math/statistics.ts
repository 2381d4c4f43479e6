export function computeMean(values: ArrayLike<number>): number {
  let sum = 0
  for (let index = 0; index < values.length; index++) sum += values[index]
  return sum / values.length
}

/** The sample standard deviation, or undefined for fewer than two values. */
export function computeStandardDeviation(values: readonly number[]): number | undefined {
  if (values.length < 2) return undefined
  const mean = computeMean(values)
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1))
}

/** Holm's step-down correction of one family's p-values, in the order of `pValues`. */
export function applyHolmCorrection(pValues: readonly number[]): number[] {
  const corrected = [...pValues]
  let runningMax = 0
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b])
  ascending.forEach((index, rank) => {
    runningMax = Math.max(runningMax, Math.min(1, (pValues.length - rank) * pValues[index]))
    corrected[index] = runningMax
  })
  return corrected
}
