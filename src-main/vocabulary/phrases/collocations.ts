import { BOUNDARY, forEachSpan, getSpanKey, type LexemeIndex, MODIFIER } from './lexemes'

/** Visits each sentence of one side, as the range `start` to `end` of `formIds`. */
export type SentenceScanner = (visit: (formIds: Int32Array, start: number, end: number) => void) => Promise<void>

/** A recurring sequence of lexemes. All counts except `count` ignore duplicate sentences. */
export class Collocation {
  count: number = 0
  readonly sentenceHashes: Set<number> = new Set()
  /** Occurrences after a determiner or preposition. */
  afterMarker: number = 0
  beforeDeterminer: number = 0
  /** Counts by the nearest content lexeme to the left and to the right; -1 if there is none. */
  readonly neighbourCounts: readonly [Map<number, number>, Map<number, number>] = [new Map(), new Map()]
  /** Counts by sequence of form ids. A sentence-initial occurrence has weight 0.1. */
  readonly variantCounts: Map<string, number> = new Map()

  constructor(readonly hash: number) {}
}

/** Minimum ratio of the observed count to that expected if the first and last lexemes were independent. */
const MIN_LIFT = 8
/** Minimum ratio of the count to the frequency of the rarer of the first and last lexemes. */
const MIN_OVERLAP = 0.02
/** Bounds the memory of a collocation's statistics. */
const MAX_SENTENCE_COUNT = 500

const addCount = <Key>(counts: Map<Key, number>, key: Key, amount: number = 1): unknown =>
  counts.set(key, amount + (counts.get(key) ?? 0))

/** Finds spans whose first and last lexemes are associated. Most occur once, so pass 1 counts only their hashes. */
export async function findCollocations(
  lexemes: LexemeIndex,
  scanSentences: SentenceScanner,
  minCount: number
): Promise<Map<string, Collocation>> {
  const { frequencies, lexemeOfForm, roleOfForm, contextMasks } = lexemes
  const tokenCount = frequencies.reduce((sum, count) => sum + count, 0)
  const hashShift = 32 - Math.min(25, Math.max(16, Math.ceil(Math.log2(tokenCount))))
  const hashCounts = new Int32Array(2 ** (32 - hashShift))
  const countHash = (_: number, hash: number): number => hashCounts[hash >>> hashShift]++
  await scanSentences((formIds, start, end) => {
    for (let row = start; row < end; row++) forEachSpan(lexemes, formIds, row, end, countHash)
  })

  function isAssociated(count: number, firstLexeme: number, lastLexeme: number): boolean {
    const [first, last] = [frequencies[firstLexeme], frequencies[lastLexeme]]
    const expectedCount = (first * last) / tokenCount
    // A very small corpus cannot reach `MIN_LIFT`, so a span with most occurrences of both lexemes passes too.
    const exceedsExpected = count >= MIN_LIFT * expectedCount || 2 * count > Math.max(first, last)
    return exceedsExpected && Math.min(count, first, last) >= minCount && count >= MIN_OVERLAP * Math.min(first, last)
  }

  const collocations = new Map<string, Collocation>()
  await scanSentences((formIds, start, end) => {
    let sentenceHash = 0
    for (let row = start; row < end; row++)
      sentenceHash = (Math.imul(sentenceHash, 0x01000193) + lexemeOfForm[formIds[row]]) | 0
    const findNeighbour = (from: number, step: number): number => {
      for (let row = from; row >= start && row < end && roleOfForm[formIds[row]] !== BOUNDARY; row += step) {
        if (roleOfForm[formIds[row]] >= MODIFIER) return lexemeOfForm[formIds[row]]
      }
      return -1
    }
    for (let first = start; first < end; first++) {
      const firstLexeme = lexemeOfForm[formIds[first]]
      forEachSpan(lexemes, formIds, first, end, (spanEnd, hash) => {
        if (!isAssociated(hashCounts[hash >>> hashShift], firstLexeme, lexemeOfForm[formIds[spanEnd - 1]])) return
        const key = getSpanKey(lexemes, formIds, first, spanEnd)
        const collocation = collocations.get(key) ?? new Collocation(hash)
        if (collocation.count++ === 0) collocations.set(key, collocation)
        const { sentenceHashes, neighbourCounts, variantCounts } = collocation
        if (sentenceHashes.size === MAX_SENTENCE_COUNT || sentenceHashes.has(sentenceHash)) return
        sentenceHashes.add(sentenceHash)
        if (first > start) collocation.afterMarker += contextMasks?.precedesNounPhrase[formIds[first - 1]] ?? 0
        if (spanEnd < end) collocation.beforeDeterminer += contextMasks?.isDeterminer[formIds[spanEnd]] ?? 0
        addCount(neighbourCounts[0], findNeighbour(first - 1, -1))
        addCount(neighbourCounts[1], findNeighbour(spanEnd, 1))
        addCount(variantCounts, formIds.subarray(first, spanEnd).join(' '), first > start ? 1 : 0.1)
      })
    }
  })
  for (const [key, { count }] of collocations) {
    const lexemeIds = key.split(' ').map(Number)
    if (!isAssociated(count, lexemeIds[0], lexemeIds[lexemeIds.length - 1])) collocations.delete(key)
  }
  return collocations
}
