// Converts between Weights and the vector that softmax regression fits: a (rare, frequent) pair for each feature and
// for the bias, then `background` and `competition`.
import { Matrix } from 'ml-matrix'
import { SOURCE, TARGET } from '../../src-main/core/sides'
import type { CsrMatrix } from '../../src-main/math/csr-matrix'
import { createDenseMatrix, getRow } from '../../src-main/math/dense-matrix'
import { computeBackgroundScores, scoreCandidates, type ScoringInput } from '../../src-main/methods/fusion/scoring'
import type { Weight, Weights } from '../../src-main/methods/fusion/weights'
import type { LabelledWord } from './labelled-words'
import { fitSoftmaxRegression, type TrainingExample } from './softmax-regression'

/** One iteration of one corpus. */
export interface LabelledInput {
  readonly input: ScoringInput
  readonly seeds: CsrMatrix
  readonly words: readonly LabelledWord[]
}

type FeatureName = readonly [signal: string, name: string]

/** Candidates this far below a word's best are pruned. */
const PRUNING_MARGIN = 9
const MIN_COMPETITION = 0.1
/** L2 penalties on each weight, and on the difference between a feature's rare and frequent weights. */
const [L2_PENALTY, DIFFERENCE_PENALTY] = [0.1, 0.3]

export const ZERO_WEIGHTS: Weights = { signals: {}, bias: [0, 0], background: 0, competition: 0 }

function buildExamples(
  { input, seeds, words }: LabelledInput,
  names: readonly FeatureName[],
  weights: Weights
): TrainingExample[] {
  const { candidates } = input
  const [{ frequencyLevels: levels }] = input.regimes.values()
  const { scores, contributions } = scoreCandidates(input, { paired: weights, unpaired: weights }, seeds)
  const [rivals, baseline] = ['rivals', 'baseline'].map((term) => contributions.get(term) ?? scores)
  const background = computeBackgroundScores(
    candidates,
    scores.map((score, id) => score - rivals[id] - baseline[id])
  )
  const columns = [...names.map(([signal, name]) => input.features.get(signal)?.()[name] ?? []), scores.map(() => 1)]
  return words.map(({ source, targets, weight }) => {
    const ids = [...candidates.ids[SOURCE].subarray(...candidates.offsets[SOURCE].subarray(source, source + 2))]
    const isCorrect = (id: number): boolean => targets.includes(candidates.word[TARGET][id])
    const best = Math.max(...ids.map((id) => scores[id]))
    const retained = ids.filter((id) => isCorrect(id) || scores[id] > best - PRUNING_MARGIN)
    const features = createDenseMatrix(retained.length, 2 * columns.length + 2)
    retained.forEach((id, index) => {
      const row = getRow(features, index)
      for (let column = 0; column < columns.length; column++) {
        row[2 * column] = columns[column][id] * (1 - levels[id])
        row[2 * column + 1] = columns[column][id] * levels[id]
      }
      row.set([-background[id], weights.competition && rivals[id] / weights.competition], row.length - 2)
    })
    return { features, isCorrect: retained.map(isCorrect), weight }
  })
}

function buildPenalty(size: number): Matrix {
  const penalty = Matrix.eye(size, size, L2_PENALTY)
  for (let index = 0; index < size - 2; index++) {
    penalty.set(index, index, L2_PENALTY + DIFFERENCE_PENALTY).set(index, index ^ 1, -DIFFERENCE_PENALTY)
  }
  return penalty
}

/** Fits a weight for every feature of `inputs`. The background scores and the rivals' penalties are those of `weights`. */
export function refitWeights(inputs: readonly LabelledInput[], weights: Weights): Weights {
  const names = [...inputs[0].input.features].flatMap(([signal, getFeatures]) =>
    Object.keys(getFeatures()).map((name): FeatureName => [signal, name])
  )
  const start = Float64Array.of(
    ...names.flatMap(([signal, name]) => weights.signals[signal]?.[name] ?? [0, 0]),
    ...weights.bias,
    weights.background,
    weights.competition
  )
  const examples = inputs.flatMap((input) => buildExamples(input, names, weights))
  const values = Array.from(fitSoftmaxRegression(examples, start, buildPenalty(start.length)), (value) =>
    Number(value.toFixed(2))
  )
  const takeWeight = (): Weight => [values.shift() ?? 0, values.shift() ?? 0]
  const signals: Record<string, Record<string, Weight>> = {}
  for (const [signal, name] of names) (signals[signal] ??= {})[name] = takeWeight()
  return { signals, bias: takeWeight(), background: values[0], competition: Math.max(MIN_COMPETITION, values[1]) }
}
