const EM_ITERATIONS = 100
/** The weight of `initialPrior`, in pairs. It decides the prior of a corpus that gives little evidence. */
const PSEUDO_COUNT = 2

/** The probability that a pair corresponds, given its likelihood ratio against a pair that does not. */
export function computePosterior(likelihoodRatio: number, prior: number): number {
  return (prior * likelihoodRatio) / (prior * likelihoodRatio + 1 - prior)
}

/** The share of pairs that correspond, by expectation maximisation. It is strictly between 0 and 1. */
export function estimatePrior(likelihoodRatios: readonly number[], initialPrior: number): number {
  let prior = initialPrior
  for (let iteration = 0; iteration < EM_ITERATIONS; iteration++) {
    let sum = PSEUDO_COUNT * initialPrior
    for (const ratio of likelihoodRatios) sum += computePosterior(ratio, prior)
    prior = sum / (likelihoodRatios.length + PSEUDO_COUNT)
  }
  return prior
}
