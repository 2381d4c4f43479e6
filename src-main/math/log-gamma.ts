/** ln Γ(x) for x > 0: Stirling's series, after raising x to at least 12 by the recurrence Γ(x + 1) = x Γ(x). */
export function logGamma(x: number): number {
  let product = 1
  for (; x < 12; x++) product *= x
  const series = (1 / 12 - (1 / 360 - 1 / 1260 / (x * x)) / (x * x)) / x
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series - Math.log(product)
}

const TABLE_SIZE = 256

/** The log rising factorial ln Γ(prior + count) − ln Γ(prior), tabulated for counts below TABLE_SIZE. */
export function createLogRisingFactorial(prior: number): (count: number) => number {
  const logGammaPrior = logGamma(prior)
  const table = Float64Array.from({ length: TABLE_SIZE }, (_, count) => logGamma(prior + count) - logGammaPrior)
  return (count) => (count < TABLE_SIZE ? table[count] : logGamma(prior + count) - logGammaPrior)
}
