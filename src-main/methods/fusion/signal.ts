import type { CsrMatrix } from '../../math/csr-matrix'
import type { BootstrapState } from './bootstrap-state'
import type { Candidates } from './candidates'
import type { IndexedCorpus } from './corpus'
import type { Regime } from './regimes'

/** Named features, each with one value per candidate. fitted-weights.ts has their weights. */
export type Features = Readonly<Record<string, Float32Array>>

export interface SignalOutput {
  /** Source × target matrices of the pairs to add to the candidates. */
  readonly proposals?: readonly CsrMatrix[]
  /** Replaces that of the BootstrapState in the next iteration. */
  readonly alignment?: Int32Array
  computeFeatures(candidates: Candidates): Features
}

export interface Signal {
  readonly title: string
  /** The description of its `use-NAME` setting. */
  readonly description: string
  /** If true, the first iteration skips it. */
  readonly requiresLexicon?: boolean
  /** The one regime that uses it; by default, both do. A signal for `paired` receives only the paired text. */
  readonly regime?: Regime
  /**
   * Precomputes what all iterations share, and returns the function that each iteration calls. Unless `isSearching`,
   * the iteration only rescores the best candidates, and a signal may skip its proposals.
   */
  create(corpus: IndexedCorpus): (state: BootstrapState, isSearching: boolean) => SignalOutput
}
