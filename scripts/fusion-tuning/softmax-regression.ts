// Softmax regression by Newton's method. The classes of an example are its candidates and NULL, whose features are 0.
import { Matrix, solve } from 'ml-matrix'
import { createDenseMatrix, type DenseMatrix, getRow } from '../../src-main/math/dense-matrix'
import { computeCrossProduct } from '../../src-main/math/dense-products'

export interface TrainingExample {
  /** A row for each candidate. */
  readonly features: DenseMatrix
  /** If no candidate is correct, NULL is. */
  readonly isCorrect: readonly boolean[]
  readonly weight: number
}

/** Added to each likelihood, so that wrong gold entries have a bounded effect on the weights. */
const LABEL_NOISE = 0.01
const MAX_NEWTON_STEPS = 12
const MIN_RELATIVE_GAIN = 3e-4
/** The Hessian is estimated from this many of the classes, which are sampled by their probability. */
const HESSIAN_SAMPLE_SIZE = 30_000

interface Prediction {
  /** NULL is the last. */
  readonly probabilities: Float64Array
  readonly correctMass: number
}

function predictClasses({ features, isCorrect }: TrainingExample, weights: Float64Array): Prediction {
  const { rowCount, columnCount, values } = features
  const probabilities = new Float64Array(rowCount + 1).fill(1)
  let total = 1
  for (let row = 0, cell = 0; row < rowCount; row++) {
    let score = 0
    for (let column = 0; column < columnCount; column++) score += values[cell++] * weights[column]
    total += probabilities[row] = Math.exp(Math.min(200, score))
  }
  let correctMass = 0
  for (let row = 0; row <= rowCount; row++) {
    probabilities[row] /= total
    if (isClassCorrect(isCorrect, row)) correctMass += probabilities[row]
  }
  return { probabilities, correctMass }
}

function isClassCorrect(isCorrect: readonly boolean[], row: number): boolean {
  return row < isCorrect.length ? isCorrect[row] : !isCorrect.includes(true)
}

/** The gradient of the log-likelihood, and its Fisher information. */
function computeDerivatives(
  examples: readonly TrainingExample[],
  weights: Float64Array,
  noise: number
): [Matrix, Matrix] {
  const size = weights.length
  const gradient = new Float64Array(size)
  const sample = createDenseMatrix(HESSIAN_SAMPLE_SIZE + 1, size)
  const sampleWeight = examples.reduce((sum, { weight }) => sum + weight, 0) / HESSIAN_SAMPLE_SIZE
  let [sampleCount, pendingWeight] = [0, 0]
  for (const example of examples) {
    const { probabilities, correctMass } = predictClasses(example, weights)
    const { rowCount, values } = example.features
    const scale = example.weight / (correctMass + noise)
    const mean = new Float64Array(size)
    for (let row = 0; row < rowCount; row++) {
      const factor = scale * probabilities[row] * (+example.isCorrect[row] - correctMass)
      if (Math.abs(factor) + probabilities[row] < 1e-5) continue
      for (let column = 0, cell = row * size; column < size; column++, cell++) {
        mean[column] += probabilities[row] * values[cell]
        gradient[column] += factor * values[cell]
      }
    }
    for (let row = 0; row <= rowCount; row++) {
      pendingWeight += scale * correctMass * probabilities[row]
      for (; pendingWeight >= sampleWeight; pendingWeight -= sampleWeight) {
        const offsets = mean.map((value, column) => (row < rowCount ? values[row * size + column] : 0) - value)
        getRow(sample, sampleCount++).set(offsets)
      }
    }
  }
  const information = Matrix.from1DArray(size, size, computeCrossProduct(sample, sample).values).mul(sampleWeight)
  return [Matrix.columnVector(gradient), information]
}

/** Maximises the log-likelihood minus wᵀ `penalty` w / 2, from `start`. */
export function fitSoftmaxRegression(
  examples: readonly TrainingExample[],
  start: Float64Array,
  penalty: Matrix
): Float64Array {
  // From zero weights every class is improbable, and the noise would explain them all.
  const noise = start.some((weight) => weight !== 0) ? LABEL_NOISE : 1e-6
  const computeObjective = (weights: Float64Array): number => {
    const vector = Matrix.columnVector(weights)
    const addLikelihood = (sum: number, example: TrainingExample): number =>
      sum + example.weight * Math.log(predictClasses(example, weights).correctMass + noise)
    return examples.reduce(addLikelihood, 0) - vector.dot(penalty.mmul(vector)) / 2
  }
  let [weights, objective] = [start, computeObjective(start)]
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const [gradient, information] = computeDerivatives(examples, weights, noise)
    const direction = solve(information.add(penalty), gradient.sub(penalty.mmul(Matrix.columnVector(weights))))
    const previousObjective = objective
    for (let stepSize = 1; stepSize > 0.01 && objective === previousObjective; stepSize /= 2) {
      const trial = weights.map((weight, index) => weight + stepSize * direction.get(index, 0))
      const trialObjective = computeObjective(trial)
      if (trialObjective > objective) [weights, objective] = [trial, trialObjective]
    }
    if (objective - previousObjective < MIN_RELATIVE_GAIN * Math.abs(objective)) break
  }
  return weights
}
