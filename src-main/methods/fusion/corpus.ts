import type { OrderedOccurrences } from '../../alignment/aligned-occurrences'
import { type BySide, mapSides } from '../../core/sides'
import type { CsrMatrix } from '../../math/csr-matrix'
import { buildPostings } from '../../math/csr-operations'
import type { Words } from '../../vocabulary/read-vocabulary'
import type { ContextText } from './compound-splitting'
import type { TokenProfiles } from './token-profiles'

export interface CorpusSide extends Words {
  /** Each word in its most frequent letter case. */
  readonly display: readonly string[]
  readonly pos: readonly string[]
  readonly text: OrderedOccurrences
  /** Only a corpus with unpaired text has these two. Context vectors are counted in `contextText`, or else in `text`. */
  readonly profiles?: TokenProfiles
  readonly contextText?: ContextText
}

export interface FusionCorpus {
  readonly sides: BySide<CorpusSide>
}

export interface IndexedSide extends CorpusSide {
  /** Word × token position in `text`: the positional inverted index. */
  readonly postings: CsrMatrix
}

export type IndexedCorpus = BySide<IndexedSide>

export function indexCorpus({ sides }: FusionCorpus): IndexedCorpus {
  return mapSides((side) => ({
    ...sides[side],
    postings: buildPostings(sides[side].text.word, sides[side].word.length)
  }))
}

/** The same vocabularies, with the text and the frequencies of the paired documents alone. */
export function selectPairedText(corpus: IndexedCorpus): IndexedCorpus {
  return mapSides((side) => {
    const { text, frequency } = corpus[side]
    const word = text.word.subarray(0, text.pairStarts.at(-1))
    if (word.length === text.word.length) return corpus[side]
    const postings = buildPostings(word, frequency.length)
    return {
      ...corpus[side],
      text: { word, pairStarts: text.pairStarts, documentStarts: text.pairStarts },
      frequency: frequency.map((_, id) => postings.offsets[id + 1] - postings.offsets[id]),
      postings
    }
  })
}

export function getProfiles({ profiles }: IndexedSide): TokenProfiles {
  if (!profiles) throw new Error('The signals for unpaired text require token profiles.')
  return profiles
}
