import { type Gold, isDissimilar } from '../../scripts/fusion-tuning/gold'
import type { FusionResult } from '../../src-main/methods/fusion/bootstrap'
import type { FusionCorpus } from '../../src-main/methods/fusion/corpus'

/** Each source word's best translation. */
export type Predictions = Map<string, { target: string; confidence: number; score?: number }>

export function selectPredictions({ sides }: FusionCorpus, { candidates, scores, confidences }: FusionResult) {
  const predictions: Predictions = new Map()
  scores.forEach((score, id) => {
    const [source, target] = sides.map(({ word }, side) => word[candidates.word[side][id]])
    if (score > (predictions.get(source)?.score ?? -Infinity))
      predictions.set(source, { target, score, confidence: confidences[id] })
  })
  return predictions
}

/** A gold word that is missing from `predictions` is wrong. */
export function scorePredictions(predictions: Predictions, gold: Gold) {
  const words = [...gold].map(([source, targets]) => ({
    isCorrect: targets.includes(predictions.get(source)?.target ?? ''),
    isConfident: (predictions.get(source)?.confidence ?? 0) >= 0.9,
    isDissimilar: isDissimilar(source, targets)
  }))
  const computeAccuracy = (subset: typeof words) =>
    Number((subset.filter(({ isCorrect }) => isCorrect).length / subset.length).toFixed(4))
  const [dissimilar, confident] = [words.filter((word) => word.isDissimilar), words.filter((word) => word.isConfident)]
  return {
    wordCount: words.length,
    acc1: computeAccuracy(words),
    dissimilarCount: dissimilar.length,
    dissimilarAcc1: computeAccuracy(dissimilar),
    confidentCount: confident.length,
    confidentAcc1: computeAccuracy(confident)
  }
}
