import { type BySide, SOURCE } from '../../../core/sides'
import type { CsrMatrix } from '../../../math/csr-matrix'
import { EditModel, type TrainingPair } from './edit-model'

const MIN_COGNATE_LIKELIHOOD_RATIO = 20
/** Across scripts no pair is cognate at first. While the cognate rate is under this, it is the minimum posterior. */
const COLD_START_RATE = 0.1

/**
 * Two-fold cross-fitting: each source word is scored by the edit model that was trained on the other fold.
 * A single model would overfit the wrong pairs of a small corpus, and reinforce them.
 */
export class CrossFittedEditModel {
  private readonly models: readonly EditModel[]
  private readonly folds: readonly number[]
  /** The weighted fraction of the training pairs that are cognates. Undefined before training. */
  cognateRate: number | undefined

  constructor(words: BySide<readonly string[][]>) {
    this.models = [new EditModel(words), new EditModel(words)]
    this.folds = words[SOURCE].map((word) => word.reduce((sum, character) => sum + character.charCodeAt(0), 0) & 1)
  }

  train({ offsets, columns, values }: CsrMatrix): void {
    const pairs: TrainingPair[] = []
    for (let source = 0; source + 1 < offsets.length; source++) {
      for (let entry = offsets[source]; entry < offsets[source + 1]; entry++)
        pairs.push({ source, target: columns[entry], weight: values[entry] })
    }
    if (pairs.length === 0) return
    const minPosterior = this.computeCognateRate(pairs) < COLD_START_RATE ? COLD_START_RATE : 0
    this.models.forEach((model, fold) => {
      const trainingPairs = pairs.filter(({ source }) => this.folds[source] !== fold)
      model.train(trainingPairs, minPosterior)
    })
    this.cognateRate = this.computeCognateRate(pairs)
  }

  computeLikelihoodRatio(source: number, target: number): number {
    return this.models[this.folds[source]].computeLikelihoodRatio(source, target)
  }

  transliterate(source: number): string[] {
    return this.models[this.folds[source]].transliterate(source)
  }

  private computeCognateRate(pairs: readonly TrainingPair[]): number {
    const isCognate = ({ source, target }: TrainingPair): boolean =>
      this.computeLikelihoodRatio(source, target) > MIN_COGNATE_LIKELIHOOD_RATIO
    const sumWeights = (subset: readonly TrainingPair[]): number => subset.reduce((sum, { weight }) => sum + weight, 0)
    return sumWeights(pairs.filter(isCognate)) / sumWeights(pairs)
  }
}
