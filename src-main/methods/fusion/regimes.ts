import { type BySide, SOURCE } from '../../core/sides'
import { mapValues } from '../../math/csr-operations'
import type { CorpusSide } from './corpus'

/** Paired and unpaired text have separate weights, and a source word's score is a weighted mean of the two. */
export type Regime = 'paired' | 'unpaired'

/** With less unpaired text than this fraction, the signals for it are not worth their time. */
const MIN_UNPAIRED_FRACTION = 0.05
/** The evidence of an unpaired occurrence, relative to that of a paired one. */
const UNPAIRED_OCCURRENCE_WEIGHT = 0.15

export function hasUnpairedText(sides: BySide<CorpusSide>): boolean {
  const { word, pairStarts } = sides[SOURCE].text
  return (pairStarts.at(-1) ?? 0) < (1 - MIN_UNPAIRED_FRACTION) * word.length
}

/** For each regime that applies, its share of each source word's score. `paired` is the paired part of `sides`. */
export function computeRegimeShares(sides: BySide<CorpusSide>, paired: BySide<CorpusSide>): Map<Regime, Float32Array> {
  const { frequency } = sides[SOURCE]
  if (!hasUnpairedText(sides)) return new Map([['paired', mapValues(frequency, () => 1)]])
  const pairedShares = mapValues(
    paired[SOURCE].frequency,
    (count, word) => count && count / (count + UNPAIRED_OCCURRENCE_WEIGHT * (frequency[word] - count))
  )
  const shares = new Map<Regime, Float32Array>([['unpaired', mapValues(pairedShares, (share) => 1 - share)]])
  return pairedShares.some((share) => share > 0) ? shares.set('paired', pairedShares) : shares
}
