import { mapSides } from '../../src-main/core/sides'
import { type FusionResult, iterateBootstrap } from '../../src-main/methods/fusion/bootstrap'
import type { FusionCorpus } from '../../src-main/methods/fusion/corpus'
import type { ScoringInput } from '../../src-main/methods/fusion/scoring'
import { buildSeedMatrix } from '../../src-main/methods/fusion/seeds'
import { SIGNAL_NAMES } from '../../src-main/methods/fusion/signals/registry'
import type { RegimeWeights, Weights } from '../../src-main/methods/fusion/weights'
import type { LabelledWord } from './labelled-words'
import { type LabelledInput, refitWeights, ZERO_WEIGHTS } from './refit-weights'

export interface LabelledCorpus {
  readonly corpus: FusionCorpus
  readonly words: readonly LabelledWord[]
}

/** The background scores and the rivals' penalties depend on the weights, so a fit from zero is repeated. */
const COLD_PASSES = 3

function cacheFeatures(input: ScoringInput): ScoringInput {
  const computed = [...input.features].map(([name, computeFeatures]) => [name, computeFeatures()] as const)
  return { ...input, features: new Map(computed.map(([name, features]) => [name, () => features])) }
}

function fitFromZero(inputs: readonly LabelledInput[]): Weights {
  let weights = ZERO_WEIGHTS
  for (let pass = 0; pass < COLD_PASSES; pass++) weights = refitWeights(inputs, weights)
  return weights
}

/**
 * Bootstraps all `corpora` in step, and fits the weights on each iteration's features before scoring them. No earlier
 * weights are read. A corpus that has converged keeps its last features.
 */
export function tuneRegime(
  corpora: readonly LabelledCorpus[],
  onResult?: (index: number, result: FusionResult) => void
): RegimeWeights {
  const runs = corpora.map(({ corpus, words }) => {
    const seeds = buildSeedMatrix(
      [],
      mapSides((side) => corpus.sides[side].word)
    )
    return { words, seeds, iterations: iterateBootstrap(corpus, { signals: SIGNAL_NAMES, seeds }) }
  })
  const inputs: LabelledInput[] = []
  const advanceRuns = (weights: Weights): boolean =>
    runs
      .map(({ iterations, ...labels }, index) => {
        const step = iterations.next({ paired: weights, unpaired: weights })
        if (!step.done) inputs[index] = { ...labels, input: cacheFeatures(step.value) }
        else if (step.value) onResult?.(index, step.value)
        return !step.done
      })
      .includes(true)

  advanceRuns(ZERO_WEIGHTS)
  const first = fitFromZero(inputs)
  advanceRuns(first)
  let later = fitFromZero(inputs)
  while (advanceRuns(later)) later = refitWeights(inputs, later)
  return { first, later }
}
