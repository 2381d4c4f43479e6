/** A fusion run's estimate of its own reliability, made without gold. */
export type TrustReport = {
  /** From 0 to 1: the share of both sides' text whose words have a confident translation. */
  readonly comparability: number
  /** The number of source words with a confidence of 0.9 or more. */
  readonly confidentWords: number
  readonly isTrusted: boolean
  readonly warnings: readonly string[]
}
