import { type BySide, mapSides, type Side } from '../core/sides'
import type { CsrMatrix } from '../math/csr-matrix'
import { SparseAccumulator } from '../math/sparse-accumulator'
import { getFoldedCode, SEPARATOR, SILENT, UNSPACED } from './character-folding'

/** Further terms are ignored. */
const MAX_TERMS = 2 ** 21
const PREFIX_LENGTH = 5
/** The documents share this many tokens equally, which bounds the time and memory for a large corpus. */
const TOKEN_BUDGET = 4e6
const MIN_TOKENS_PER_DOCUMENT = 150
const HASH_SEED = 0x811c9dc5 | 0
const LAST_DIGIT = '9'.charCodeAt(0)

const extendHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15)

/** About how many tokens are indexed, for the documents and characters of both sides. */
export function estimateTokenCount(documents: BySide<number>, characters: BySide<number>): number {
  const budget = Math.max(TOKEN_BUDGET, MIN_TOKENS_PER_DOCUMENT * (documents[0] + documents[1]))
  return Math.min(budget, (characters[0] + characters[1]) / 5)
}

export interface DocumentTerms {
  /** Document × term counts, each row in order of first occurrence. Both sides have the same columns. */
  readonly counts: CsrMatrix
  /** Characters in each document. */
  readonly lengths: readonly number[]
}

/**
 * Counts the terms of raw text, including the numbers, code and rare names that a vocabulary omits. A term is a folded
 * word, the prefix of a long word, which cognates and inflections share, or a bigram of an unspaced script.
 */
export class TermIndexer {
  /** An open-addressing table of [hash, term id + 1]. A Map takes twice the time of the whole scan. */
  private readonly slots = new Int32Array(4 * MAX_TERMS)
  private readonly counts = mapSides(() => new SparseAccumulator(MAX_TERMS))
  private readonly lengths = mapSides((): number[] => [])
  private readonly maxTokens: number
  private termCount: number = 0

  /** `documentCount` is that of both sides together. */
  constructor(documentCount: number) {
    this.maxTokens = Math.max(MIN_TOKENS_PER_DOCUMENT, TOKEN_BUDGET / documentCount)
  }

  /** Call it in order of document id. */
  addDocument(side: Side, text: string): void {
    const counts = this.counts[side]
    let hash = HASH_SEED
    let prefixHash = 0
    let length = 0
    let previous = SEPARATOR
    let previousUnspaced = 0
    for (let index = 0, tokenCount = 0; index <= text.length && tokenCount < this.maxTokens; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0
      const folded = getFoldedCode(code)
      if (folded === SILENT || (folded === previous && folded > LAST_DIGIT)) continue
      if (folded !== SEPARATOR && folded !== UNSPACED) {
        hash = extendHash(hash, folded)
        if (++length === PREFIX_LENGTH && folded > LAST_DIGIT) prefixHash = hash
      } else if (length > 0) {
        this.addTerm(counts, hash)
        if (prefixHash !== 0 && prefixHash !== hash) this.addTerm(counts, prefixHash)
        hash = HASH_SEED
        prefixHash = length = 0
        tokenCount++
      }
      if (folded === UNSPACED) {
        if (previousUnspaced !== 0) this.addTerm(counts, extendHash(extendHash(HASH_SEED, previousUnspaced), code))
        tokenCount += 0.5
      }
      previous = folded
      previousUnspaced = folded === UNSPACED ? code : 0
    }
    counts.endRow()
    this.lengths[side].push(text.length)
  }

  build(): BySide<DocumentTerms> {
    return mapSides((side) => ({
      counts: { ...this.counts[side].build(), columnCount: this.termCount },
      lengths: this.lengths[side]
    }))
  }

  private addTerm(counts: SparseAccumulator, hash: number): void {
    const { slots } = this
    let slot = 2 * (Math.imul(hash, 0x9e3779b1) >>> 10)
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) % slots.length
    if (slots[slot + 1] === 0) {
      if (this.termCount === MAX_TERMS) return
      slots[slot] = hash
      slots[slot + 1] = ++this.termCount
    }
    counts.add(slots[slot + 1] - 1, 1)
  }
}
