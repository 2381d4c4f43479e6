import { type BySide, mapSides, SIDES } from '../../../core/sides'
import { Kernel } from '../../../kernels/kernel'
import { createLogRisingFactorial, logGamma } from '../../../math/log-gamma'
import { type CountVisitor, LanguageState, type LanguageText, type Priors } from './language-state'

interface GibbsExports {
  seedRandom(language: number, seed: number, side: number): void
  initialiseTopics(language: number, firstPair: number, endPair: number): void
  sampleTopics(language: number, firstPair: number, endPair: number): void
  compactRows(language: number, pairCount: number): void
}

const SWEEPS_PER_COMPACTION = 4

/** Bilingual LDA by collapsed Gibbs sampling. */
export class Sampler {
  readonly languages: BySide<LanguageState>
  private readonly pairLengths: Int32Array
  /** For each pair: its list's length in bytes, then (4 × topic, count) entries. */
  private readonly pairLists: Uint32Array
  private readonly listAddresses: Uint32Array
  private readonly halves: BySide<readonly [first: number, end: number]>

  private constructor(
    private readonly kernel: Kernel<GibbsExports>,
    corpus: BySide<LanguageText>,
    private readonly priors: Priors
  ) {
    const tokenOffsets = corpus[0].pairStarts.map((start, pair) => start + corpus[1].pairStarts[pair])
    const pairCount = tokenOffsets.length - 1
    this.pairLengths = tokenOffsets.subarray(1).map((end, pair) => end - tokenOffsets[pair])
    const middle = tokenOffsets.findIndex((tokens) => 2 * tokens >= tokenOffsets[pairCount])
    this.halves = [
      [0, middle],
      [middle, pairCount]
    ]

    const countListCells = (length: number): number => 1 + 2 * (Math.min(length, priors.topics) + 1)
    const cellCount = this.pairLengths.reduce((sum, length) => sum + countListCells(length), 0)
    this.pairLists = kernel.allocate(Uint32Array, cellCount)
    this.listAddresses = kernel.allocate(Uint32Array, pairCount)
    for (let pair = 0, cell = 0; pair < pairCount; cell += countListCells(this.pairLengths[pair++])) {
      this.listAddresses[pair] = this.pairLists.byteOffset + 4 * cell
    }
    this.languages = mapSides((side) => new LanguageState(kernel, corpus[side], priors, this.listAddresses))
  }

  static async create(corpus: BySide<LanguageText>, priors: Priors, threads: number): Promise<Sampler> {
    const kernel = await Kernel.load<GibbsExports>('gibbs', Math.min(threads, 2))
    return new Sampler(kernel, corpus, priors)
  }

  /** The whole state, as bytes to save or to fill from a checkpoint. */
  get state(): Uint8Array[] {
    const views = [this.pairLists, ...this.languages.flatMap((language) => language.mutableViews)]
    return views.map((view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength))
  }

  initialiseTopics(seed: number): void {
    for (const side of SIDES) this.kernel.exports.seedRandom(this.languages[side].address, seed, side)
    this.runOnHalves('initialiseTopics')
  }

  /** `sweep` counts from 1. */
  runSweep(sweep: number): void {
    this.runOnHalves('sampleTopics')
    if (sweep % SWEEPS_PER_COMPACTION === 0) {
      this.kernel.runParallel(this.languages.map(({ address }) => [['compactRows', address, this.pairLengths.length]]))
    }
  }

  /** The languages share only the pairs' counts, so they process disjoint halves in parallel, then swap. */
  private runOnHalves(step: 'initialiseTopics' | 'sampleTopics'): void {
    for (const phase of SIDES) {
      this.kernel.runParallel(SIDES.map((side) => [[step, this.languages[side].address, ...this.halves[side ^ phase]]]))
    }
  }

  /** Visits each non-zero count, pair by pair. */
  forEachPairCount(visit: CountVisitor): void {
    const { pairLists, listAddresses } = this
    for (let pair = 0; pair < listAddresses.length; pair++) {
      const start = (listAddresses[pair] - pairLists.byteOffset) / 4
      for (let cell = start + 1; cell <= start + pairLists[start] / 4; cell += 2)
        visit(pair, pairLists[cell] / 4, pairLists[cell + 1])
    }
  }

  /** ln p(words, topics) per token. */
  computeLogLikelihood(): number {
    const { topics, alpha, beta } = this.priors
    const [logRisingAlpha, logRisingBeta, logRisingAlphaSum] = [alpha, beta, topics * alpha].map(
      createLogRisingFactorial
    )
    let sum = 0
    let tokenCount = 0
    this.forEachPairCount((_pair, _topic, count) => (sum += logRisingAlpha(count)))
    for (const length of this.pairLengths) {
      sum -= logRisingAlphaSum(length)
      tokenCount += length
    }
    for (const language of this.languages) {
      const betaSum = language.wordCount * beta
      language.forEachCount((_word, _topic, count) => (sum += logRisingBeta(count)))
      for (const total of language.totals) sum -= logGamma(betaSum + total) - logGamma(betaSum)
    }
    return sum / tokenCount
  }
}
