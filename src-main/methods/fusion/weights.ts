import type { Regime } from './regimes'

/** Interpolated by a candidate's frequency level. */
export type Weight = readonly [rare: number, frequent: number]
export type SignalWeights = Readonly<Record<string, Weight>>

export interface Weights {
  readonly signals: Readonly<Record<string, SignalWeights>>
  readonly bias: Weight
  /** Weight of the mean score of ranks 4 to 10, subtracted as a per-source baseline. */
  readonly background: number
  /** Exponent of the target messages in belief propagation. */
  readonly competition: number
}

/** The first iteration has no lexicon, so it has weights of its own. */
export interface RegimeWeights {
  readonly first: Weights
  readonly later: Weights
}

export type FusionWeights = Readonly<Record<Regime, RegimeWeights>>
export type IterationWeights = Readonly<Record<Regime, Weights>>

/** `iteration` counts from 0. */
export function selectWeights({ paired, unpaired }: FusionWeights, iteration: number): IterationWeights {
  const phase = iteration === 0 ? 'first' : 'later'
  return { paired: paired[phase], unpaired: unpaired[phase] }
}
