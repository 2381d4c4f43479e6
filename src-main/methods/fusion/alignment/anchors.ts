import { CsrBuilder, type CsrMatrix } from '../../../math/csr-matrix'
import type { BootstrapState } from '../bootstrap-state'
import type { IndexedCorpus } from '../corpus'

/** Per source token and translation. The occurrences nearest to the current alignment are taken. */
const MAX_ANCHORS = 12
/** In source tokens. It bounds the memory for long documents. */
const MAX_CHUNK_LENGTH = 20_000
/** Added to the target length, so that a match in a very short document is still informative. */
const LENGTH_SMOOTHING = 20

/** A range of a source document, with its anchors in the paired target document. */
export interface Chunk {
  /** The positions of its first token and of the target document's. */
  readonly sourceStart: number
  readonly targetStart: number
  /** Target length / source length of the document pair. */
  readonly lengthRatio: number
  /** The uniform probability of a target position. */
  readonly positionPrior: number
  /** Source token × target token, for word pairs in the lexicon: the emission likelihood ratio against a random token. */
  readonly anchors: CsrMatrix
}

/** Covers the whole source text, in order. */
export function* iterateChunks(corpus: IndexedCorpus, { lexicon, alignment }: BootstrapState): Generator<Chunk> {
  const [{ text: source }, { text: target, postings }] = corpus
  const positions = postings.columns
  // Each target word's first posting in the current document, and its count there.
  const cursors = postings.offsets.slice()
  const counts = new Int32Array(lexicon.columnCount)

  function findAnchors(start: number, end: number, targetStart: number, targetLength: number): CsrMatrix {
    const anchors = new CsrBuilder(targetLength)
    for (let token = start; token < end; token++) {
      const word = source.word[token]
      for (let entry = lexicon.offsets[word]; entry < lexicon.offsets[word + 1]; entry++) {
        const count = counts[lexicon.columns[entry]]
        const first = findWindowStart(positions, cursors[lexicon.columns[entry]], count, alignment[token])
        const emission = (lexicon.values[entry] * (targetLength + LENGTH_SMOOTHING)) / count
        const last = first + Math.min(count, MAX_ANCHORS)
        for (let posting = first; posting < last; posting++) anchors.push(positions[posting] - targetStart, emission)
      }
      anchors.endRow()
    }
    return anchors.build()
  }

  for (let pair = 0; pair + 1 < source.pairStarts.length; pair++) {
    const [start, end, targetStart] = [source.pairStarts[pair], source.pairStarts[pair + 1], target.pairStarts[pair]]
    const words = target.word.subarray(targetStart, target.pairStarts[pair + 1])
    for (let index = 0; index < words.length; index++) counts[words[index]]++
    for (let sourceStart = start; sourceStart < end; sourceStart += MAX_CHUNK_LENGTH) {
      yield {
        sourceStart,
        targetStart,
        lengthRatio: words.length / (end - start),
        positionPrior: 1 / (words.length + LENGTH_SMOOTHING),
        anchors: findAnchors(sourceStart, Math.min(end, sourceStart + MAX_CHUNK_LENGTH), targetStart, words.length)
      }
    }
    for (let index = 0; index < words.length; index++) {
      counts[words[index]]--
      cursors[words[index]]++
    }
  }
}

/** Binary search in `count` sorted `positions` from `first`, for the window of MAX_ANCHORS around `centre`. */
function findWindowStart(positions: Int32Array, first: number, count: number, centre: number): number {
  let low = first
  for (let high = first + count - MAX_ANCHORS; low < high;) {
    const middle = (low + high) >> 1
    if (positions[middle + (MAX_ANCHORS >> 1)] < centre) low = middle + 1
    else high = middle
  }
  return low
}
