import { type BySide, mapSides, SOURCE, TARGET } from '../../../core/sides'
import { buildAlphabet, computeWordProbabilities, encodeWords, MAX_WORD_LENGTH } from './character-model'
import { createEditTable, DELETE, getRowOffset, INSERT, normaliseEditCounts, SUBSTITUTE } from './edit-table'

const EM_ITERATIONS = 3

export interface TrainingPair {
  readonly source: number
  readonly target: number
  readonly weight: number
}

/**
 * Stochastic edit distance, as a conditional pair HMM: P(edit | source character, next source character).
 * EM trains it in a mixture with a target character model, since only some translations are cognates.
 */
export class EditModel {
  private readonly codes: BySide<Uint8Array[]>
  private readonly alphabets: BySide<string[]>
  /** P(target) under the character model. */
  private readonly background: Float64Array
  private table: Float64Array
  private readonly forward = new Float64Array((MAX_WORD_LENGTH + 2) ** 2)
  private readonly backward = new Float64Array(this.forward.length)

  constructor(words: BySide<readonly string[][]>) {
    this.alphabets = mapSides((side) => buildAlphabet(words[side]))
    this.codes = mapSides((side) => encodeWords(words[side], this.alphabets[side]))
    this.background = computeWordProbabilities(this.codes[TARGET])
    this.table = normaliseEditCounts(createEditTable(), this.alphabets)
  }

  /** Each pair is weighted by its posterior probability of being cognate, or by `minPosterior` if that is higher. */
  train(pairs: readonly TrainingPair[], minPosterior: number): void {
    for (let iteration = 0; iteration < EM_ITERATIONS; iteration++) {
      const counts = createEditTable()
      for (const { source, target, weight } of pairs) {
        const likelihood = this.runForward(source, target)
        const posterior = Math.max(likelihood / (likelihood + this.background[target]), minPosterior)
        if (posterior > 0.01 && likelihood > 0)
          this.runBackward(source, target, (weight * posterior) / likelihood, counts)
      }
      this.table = normaliseEditCounts(counts, this.alphabets)
    }
  }

  /** P(target | source) / P(target). */
  computeLikelihoodRatio(source: number, target: number): number {
    return this.runForward(source, target) / this.background[target]
  }

  /** Greedy decoding: applies each character's most probable substitution or deletion. */
  transliterate(source: number): string[] {
    const codes = this.codes[SOURCE][source]
    const characters: string[] = []
    for (let i = 0; i + 2 < codes.length; i++) {
      const row = getRowOffset(codes, i)
      let best = DELETE
      for (let edit = SUBSTITUTE; edit < INSERT; edit++)
        if (this.table[row + edit] > this.table[row + best]) best = edit
      if (best !== DELETE) characters.push(this.alphabets[TARGET][best] ?? '')
    }
    return characters
  }

  /** Returns P(target | source), summed over all edit sequences. */
  private runForward(source: number, target: number): number {
    const { table, forward } = this
    const input = this.codes[SOURCE][source]
    const output = this.codes[TARGET][target]
    const width = output.length - 1
    let row = getRowOffset(input, 0)
    forward[0] = 1
    for (let j = 1; j < width; j++) forward[j] = forward[j - 1] * table[row + INSERT + output[j - 1]]
    for (let i = 1; i + 1 < input.length; i++) {
      const previousRow = row
      const deletion = table[previousRow + DELETE]
      row = getRowOffset(input, i)
      let sum = (forward[i * width] = forward[(i - 1) * width] * deletion)
      for (let j = 1, cell = i * width + 1; j < width; j++, cell++) {
        const code = output[j - 1]
        sum *= table[row + INSERT + code]
        forward[cell] = sum += forward[cell - width] * deletion + forward[cell - width - 1] * table[previousRow + code]
      }
    }
    return forward[(input.length - 1) * width - 1] * table[row + DELETE]
  }

  /** Adds the expected edit counts, times `weight`, to `counts`. It must follow `runForward` on the same words. */
  private runBackward(source: number, target: number, weight: number, counts: Float64Array): void {
    const { table, forward, backward } = this
    const input = this.codes[SOURCE][source]
    const output = this.codes[TARGET][target]
    const [lastI, lastJ, width] = [input.length - 2, output.length - 2, output.length - 1]
    for (let i = lastI; i >= 0; i--) {
      const row = getRowOffset(input, i)
      for (let j = lastJ; j >= 0; j--) {
        const cell = i * width + j
        const deletion = table[row + DELETE] * (i < lastI ? backward[cell + width] : +(j === lastJ))
        const insertion = j < lastJ ? table[row + INSERT + output[j]] * backward[cell + 1] : 0
        const substitution = j < lastJ && i < lastI ? table[row + output[j]] * backward[cell + width + 1] : 0
        backward[cell] = deletion + insertion + substitution
        counts[row + DELETE] += weight * forward[cell] * deletion
        counts[row + INSERT + output[j]] += weight * forward[cell] * insertion
        counts[row + output[j]] += weight * forward[cell] * substitution
      }
    }
  }
}
