import { collectGarbage } from '../../core/collect-garbage'
import { SOURCE } from '../../core/sides'
import { CsrBuilder, type CsrMatrix } from '../../math/csr-matrix'
import { keepTopKPerRow } from '../../math/csr-operations'
import { buildBootstrapState, countExpectedMatches } from './bootstrap-state'
import { averageBoundWords } from './bound-words'
import { type Candidates, mapCandidates, mergeCandidates, toCandidateMatrix } from './candidates'
import { computeConfidences } from './confidences'
import { type FusionCorpus, type IndexedCorpus, indexCorpus, selectPairedText } from './corpus'
import { paired } from './fitted-weights/paired'
import { unpaired } from './fitted-weights/unpaired'
import { computeRegimeShares } from './regimes'
import { type CandidateScores, computeFrequencyLevels, scoreCandidates, type ScoringInput } from './scoring'
import { buildDiagonalAlignment } from './segments'
import { type SignalName, SIGNALS } from './signals/registry'
import { type FusionWeights, type IterationWeights, selectWeights } from './weights'

export const MIN_ITERATIONS = 3
/** On unpaired text the lexicon still improves after it has stopped growing, even with no new candidates. */
const MIN_UNPAIRED_ITERATIONS = 5
const MAX_ITERATIONS = 8
/** Bootstrapping continues while the expected number of correct matches grows by this factor. */
const MIN_GROWTH = 1.05
/** Between the second iteration and the last, new candidates are searched for only after growth by this factor. */
const SEARCH_GROWTH = 1.2
/** The number of each source word's candidates that the next iteration retains. */
const BEAM_WIDTH = 10

export interface FusionOptions {
  readonly signals: readonly SignalName[]
  /** Source × target: 1 for each pair of the seed lexicon. */
  readonly seeds: CsrMatrix
  /** Benchmarks pass weights that were fitted without their corpus. */
  readonly weights?: FusionWeights
}

export interface FusionResult extends CandidateScores {
  readonly candidates: Candidates
  readonly confidences: Float32Array
}

type Iterations<Result> = Generator<ScoringInput, Result, IterationWeights>

export function runBootstrap(data: FusionCorpus, options: FusionOptions, onProgress?: () => void): FusionResult {
  const iterations = iterateBootstrap(data, options)
  let step = iterations.next()
  for (let iteration = 0; !step.done; iteration++) {
    step = iterations.next(selectWeights(options.weights ?? { paired, unpaired }, iteration))
    onProgress?.()
  }
  return step.value
}

/**
 * Self-learning: each iteration computes its features from the lexicon of the previous one. It yields them and
 * receives the weights to score them with, so that the tuning script runs this same code.
 */
export function* iterateBootstrap(data: FusionCorpus, options: FusionOptions): Iterations<FusionResult> {
  const corpus = indexCorpus(data)
  const texts = { paired: selectPairedText(corpus), unpaired: corpus }
  const wordShares = computeRegimeShares(corpus, texts.paired)
  const { seeds } = options
  const signals = options.signals.flatMap((name) => {
    const { regime, create } = SIGNALS[name]
    collectGarbage()
    return regime && !wordShares.has(regime) ? [] : { name, runSignal: create(regime ? texts[regime] : corpus) }
  })
  let state = buildBootstrapState(texts.paired, seeds, buildDiagonalAlignment(texts.paired))
  const minIterations = wordShares.has('unpaired') ? MIN_UNPAIRED_ITERATIONS : MIN_ITERATIONS
  let growth = Infinity
  let beam = matchByFrequencyRank(corpus)

  // A separate function, so that an iteration's arrays can be garbage-collected before the next allocates its own.
  function* runIteration(iteration: number): Iterations<FusionResult | undefined> {
    const isSearching = growth > SEARCH_GROWTH || iteration <= 2 || iteration >= minIterations
    const active = signals.filter(({ name }) => iteration > 1 || !SIGNALS[name].requiresLexicon)
    const outputs = active.map(({ name, runSignal }) => {
      collectGarbage()
      return { name, ...runSignal(state, isSearching) }
    })
    const candidates = mergeCandidates([beam, seeds, ...outputs.flatMap(({ proposals }) => proposals ?? [])])
    const input: ScoringInput = {
      candidates,
      regimes: new Map(
        Array.from(wordShares, ([regime, shares]) => [
          regime,
          {
            shares: mapCandidates(candidates, (source) => shares[source]),
            frequencyLevels: computeFrequencyLevels(texts[regime], candidates)
          }
        ])
      ),
      features: new Map(outputs.map(({ name, computeFeatures }) => [name, () => computeFeatures(candidates)]))
    }
    const scores = scoreCandidates(input, yield input, seeds)

    const probabilities = toCandidateMatrix(candidates, scores.probabilities)
    const alignment = outputs.find((output) => output.alignment)?.alignment ?? state.alignment
    const previousMatchCount = countExpectedMatches(state)
    beam = keepTopKPerRow(probabilities, BEAM_WIDTH)
    const estimate = iteration === 1 ? averageBoundWords(corpus[SOURCE], probabilities) : probabilities
    state = buildBootstrapState(texts.paired, estimate, alignment, state)
    growth = countExpectedMatches(state) / previousMatchCount
    if (iteration < minIterations || (growth > MIN_GROWTH && iteration < MAX_ITERATIONS)) return undefined
    const confidences = computeConfidences(corpus, input, scores.probabilities, seeds)
    return { candidates, ...scores, confidences }
  }

  for (let iteration = 1; ; iteration++) {
    const result = yield* runIteration(iteration)
    if (result) return result
  }
}

/** Pairs each source word with the target of the same relative frequency rank, so that every word has a candidate. */
function matchByFrequencyRank(corpus: IndexedCorpus): CsrMatrix {
  const [sourceCount, targetCount] = corpus.map(({ word }) => word.length)
  const builder = new CsrBuilder(targetCount)
  for (let source = 0; source < sourceCount; source++) {
    builder.push(Math.floor((source * targetCount) / sourceCount), 1)
    builder.endRow()
  }
  return builder.build()
}
