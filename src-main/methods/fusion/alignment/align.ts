import { TARGET } from '../../../core/sides'
import { type CsrMatrix, getRowCount } from '../../../math/csr-matrix'
import { SparseAccumulator } from '../../../math/sparse-accumulator'
import type { BootstrapState } from '../bootstrap-state'
import type { IndexedCorpus } from '../corpus'
import { type Chunk, iterateChunks } from './anchors'
import { runForwardBackward } from './forward-backward'
import { createJumpCounts, estimateTransitions, getJumpIndex, MAX_GAP, MAX_JUMP } from './jump-model'
import { addLinkPosteriors } from './link-posteriors'

/** Anchors with at least this posterior update the alignment and the jump counts. */
const MIN_CONFIDENT_POSTERIOR = 0.6

interface WordAlignment {
  /** Source token × target word: the posterior probability that the token is aligned to the word. */
  readonly links: CsrMatrix
  readonly alignment: Int32Array
  readonly jumpCounts: Float64Array
}

/** Local HMM word alignment of every document pair under `state.lexicon`. `oldCounts` are from the last call. */
export function alignCorpus(corpus: IndexedCorpus, state: BootstrapState, oldCounts?: Float64Array): WordAlignment {
  const transitions = estimateTransitions(oldCounts ?? createJumpCounts())
  const links = new SparseAccumulator(corpus[TARGET].word.length)
  const alignment = state.alignment.slice()
  const jumpCounts = createJumpCounts()
  for (const chunk of iterateChunks(corpus, state)) {
    const lattice = runForwardBackward(chunk, transitions)
    addLinkPosteriors(chunk, lattice, transitions, corpus[TARGET].text.word, links)
    traceAnchors(chunk, lattice.posteriors, alignment, jumpCounts)
  }
  return { links: links.build(), alignment, jumpCounts }
}

/** Counts the jumps between confident anchors, and extrapolates `alignment` from the latest of them. */
function traceAnchors(chunk: Chunk, posteriors: Float32Array, alignment: Int32Array, jumpCounts: Float64Array): void {
  const { anchors, sourceStart, targetStart, lengthRatio } = chunk
  let [lastToken, lastPosition] = [-1, 0]
  for (let token = 0; token < getRowCount(anchors); token++) {
    for (let anchor = anchors.offsets[token]; anchor < anchors.offsets[token + 1]; anchor++) {
      if (posteriors[anchor] < MIN_CONFIDENT_POSTERIOR) continue
      const gap = token - lastToken
      const jump = anchors.columns[anchor] - lastPosition
      if (lastToken >= 0 && gap <= MAX_GAP && Math.abs(jump) <= MAX_JUMP) jumpCounts[getJumpIndex(gap, jump)]++
      lastToken = token
      lastPosition = anchors.columns[anchor]
    }
    if (lastToken < 0) continue
    const position = Math.min(anchors.columnCount - 1, lastPosition + (token - lastToken) * lengthRatio)
    alignment[sourceStart + token] = targetStart + position
  }
}
