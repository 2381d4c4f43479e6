import type { Occurrences } from '../../../alignment/aligned-occurrences'
import { InputError } from '../../../core/errors'
import type { Kernel } from '../../../kernels/kernel'

export interface Priors {
  readonly topics: number
  readonly alpha: number
  readonly beta: number
}

/** One side of a corpus: its tokens and its vocabulary size. */
export interface LanguageText extends Occurrences {
  readonly wordCount: number
}

/** `id` is that of a word or of a pair. */
export type CountVisitor = (id: number, topic: number, count: number) => void

// The layout of kernels/assembly/topic-rows.ts, in cells of four bytes.
const HEADER_CELLS = 4
const BLOCK_CELLS = 4

/** One language's counts, laid out in the sampler's memory. */
export class LanguageState {
  /** The kernel's `Language`. */
  readonly address: number
  readonly wordCount: number
  readonly totals: Int32Array
  /** All state that sampling mutates, for checkpoints. */
  readonly mutableViews: readonly ArrayBufferView[]
  private readonly rows: Uint32Array
  private readonly wordRows: Uint32Array
  private readonly topicBits: number

  constructor(
    kernel: Pick<Kernel<unknown>, 'allocate' | 'copy'>,
    text: LanguageText,
    priors: Priors,
    pairLists: Uint32Array
  ) {
    const { topics } = priors
    this.wordCount = text.wordCount
    const frequencies = new Int32Array(text.wordCount)
    for (let token = 0; token < text.word.length; token++) frequencies[text.word[token]]++
    this.topicBits = 32 - Math.clz32(topics)
    const maxFrequency = 2 ** (32 - this.topicBits) - 1
    if (frequencies.some((frequency) => frequency > maxFrequency)) {
      throw new InputError(
        `With ${topics} topics a word may occur at most ${maxFrequency} times. Use fewer topics, or a stop list.`
      )
    }

    const countRowCells = (frequency: number): number =>
      HEADER_CELLS + Math.ceil(Math.min(frequency, topics) / BLOCK_CELLS) * BLOCK_CELLS
    const cellCount = frequencies.reduce((sum, frequency) => sum + countRowCells(frequency), 0)
    this.rows = kernel.allocate(Uint32Array, cellCount)
    this.wordRows = kernel.allocate(Uint32Array, text.wordCount)
    for (let word = 0, cell = HEADER_CELLS; word < text.wordCount; cell += countRowCells(frequencies[word++])) {
      this.wordRows[word] = this.rows.byteOffset + 4 * cell
    }

    const tokens = kernel.allocate(Uint32Array, 2 * text.word.length)
    let maxDocumentLength = 0
    for (let pair = 0; pair < pairLists.length; pair++) {
      const start = text.pairStarts[pair]
      const words = text.word.slice(start, text.pairStarts[pair + 1]).sort()
      for (let index = 0; index < words.length; index++) tokens[2 * (start + index)] = this.wordRows[words[index]]
      maxDocumentLength = Math.max(maxDocumentLength, words.length)
    }

    const topicArrays = kernel.allocate(Int32Array, 3 * (topics + 1))
    this.totals = topicArrays.subarray(2 * (topics + 1), 2 * (topics + 1) + topics)
    const header = kernel.allocate(Float64Array, 10)
    header.set([priors.alpha, priors.beta, text.wordCount * priors.beta])
    new Uint32Array(header.buffer, header.byteOffset + 32).set([
      topics,
      2 ** this.topicBits,
      text.wordCount,
      this.wordRows.byteOffset,
      kernel.copy(Int32Array, text.pairStarts).byteOffset,
      tokens.byteOffset,
      pairLists.byteOffset,
      topicArrays.byteOffset,
      kernel.allocate(Float64Array, topics).byteOffset,
      // The lane sums precede the weights, and searches read a few blocks past them.
      kernel.allocate(Float32Array, countRowCells(topics) + 8 * BLOCK_CELLS).byteOffset + 32,
      kernel.allocate(Uint32Array, maxDocumentLength + topics + 1).byteOffset
    ])
    this.address = header.byteOffset
    this.mutableViews = [header, this.rows, tokens, this.totals]
  }

  /** Visits each non-zero count, word by word. */
  forEachCount(visit: CountVisitor): void {
    const { rows, wordRows, topicBits } = this
    for (let word = 0; word < wordRows.length; word++) {
      const start = (wordRows[word] - rows.byteOffset) / 4
      for (let cell = start, end = start + rows[start - 1] / 4; cell < end; cell++) {
        const count = rows[cell] >>> topicBits
        if (count > 0) visit(word, rows[cell] & ((1 << topicBits) - 1), count)
      }
    }
  }
}
