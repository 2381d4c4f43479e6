import { type BySide, mapSides } from '../../core/sides'
import type { CsrMatrix } from '../../math/csr-matrix'
import { buildCountMatrix } from '../../math/csr-operations'
import type { IndexedCorpus } from './corpus'

/** The segment length is the source token count divided by this, within the two limits. */
const PREFERRED_SEGMENT_COUNT = 150
const MIN_SEGMENT_LENGTH = 40
const MAX_SEGMENT_LENGTH = 5000

/** A half-open range of token positions on each side. */
type Span = BySide<readonly [start: number, end: number]>

/** The units of co-occurrence: the document pairs, with the long ones split into aligned windows. */
export interface Segments {
  readonly spans: readonly Span[]
  /** Segment × word. */
  readonly counts: BySide<CsrMatrix>
}

/** The initial alignment: each source token maps to the same relative position in the target document. */
export function buildDiagonalAlignment([{ text: source }, { text: target }]: IndexedCorpus): Int32Array {
  const alignment = new Int32Array(source.word.length)
  for (let pair = 0; pair + 1 < source.pairStarts.length; pair++) {
    const [start, end] = source.pairStarts.subarray(pair, pair + 2)
    const [targetStart, targetEnd] = target.pairStarts.subarray(pair, pair + 2)
    const lengthRatio = (targetEnd - targetStart) / (end - start)
    for (let token = start; token < end; token++) alignment[token] = targetStart + (token - start + 0.5) * lengthRatio
  }
  return alignment
}

/** Returns `previous` itself if the spans are unchanged, so that callers can cache by identity. */
export function buildSegments(corpus: IndexedCorpus, alignment: Int32Array, previous?: Segments): Segments {
  const spans = computeSpans(corpus, alignment)
  if (previous && String(previous.spans) === String(spans)) return previous
  const counts = mapSides((side) => {
    const tokens = spans.map((span) => corpus[side].text.word.subarray(...span[side]))
    return buildCountMatrix(tokens, corpus[side].word.length)
  })
  return { spans, counts }
}

function computeSpans([{ text: source }, { text: target }]: IndexedCorpus, alignment: Int32Array): Span[] {
  const size = Math.min(MAX_SEGMENT_LENGTH, Math.max(MIN_SEGMENT_LENGTH, alignment.length / PREFERRED_SEGMENT_COUNT))
  const spans: Span[] = []
  for (let pair = 0; pair + 1 < source.pairStarts.length; pair++) {
    const length = source.pairStarts[pair + 1] - source.pairStarts[pair]
    const [targetStart, targetEnd] = target.pairStarts.subarray(pair, pair + 2)
    if (length === 0 || targetStart === targetEnd) continue
    const count = length < 2 * size ? 1 : Math.round(length / size)
    const radius = Math.ceil((targetEnd - targetStart) / count / 2)
    // Windows overlap by half, so that every passage is in the interior of one.
    for (let step = 0; step < 2 * count - 1; step++) {
      const start = source.pairStarts[pair] + Math.floor((length * step) / (2 * count))
      const end = source.pairStarts[pair] + Math.floor((length * (step + 2)) / (2 * count))
      const median = alignment.slice(start, end).sort()[(end - start) >> 1]
      const windowStart = Math.max(targetStart, Math.min(median - radius, targetEnd - 2 * radius))
      spans.push([
        [start, end],
        [windowStart, Math.min(targetEnd, windowStart + 2 * radius)]
      ])
    }
  }
  return spans
}
