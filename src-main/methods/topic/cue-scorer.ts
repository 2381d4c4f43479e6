import { type BySide, SOURCE, TARGET } from '../../core/sides'
import type { Scorer, ScoreRow } from '../method'
import { createResponseSpace, type ResponseSettings } from './response-space'
import { ScoreBlock } from './score-block'
import { createProfileSpace, type VectorSpace } from './space'
import { forEachTile, LANES, LINE_BYTES, MAX_THREADS, type TileCall, type TileKernel } from './tile-kernel'
import type { LanguageTopicModel } from './topic-model'

const CUE_BLOCK_SIZE = MAX_THREADS * LANES

/** λ·TI + (1 − λ)·Resp(s, t) for every target t. */
export function createCueScorer(
  kernel: TileKernel,
  model: BySide<LanguageTopicModel>,
  lambda: number,
  settings: ResponseSettings
): Scorer {
  const responses = createResponseSpace(kernel, model, [TARGET], settings)
  const addCosines = lambda > 0 ? createCosineAdder(kernel, model, responses, lambda) : (): TileCall[] => []
  const block = new ScoreBlock(kernel, CUE_BLOCK_SIZE, responses.dimensions)

  function scoreBlock(sources: Int32Array): ScoreRow[] {
    forEachTile(kernel, block.copySources(sources), (words, offset, thread) => [
      ...responses.createLoadCalls(SOURCE, words, thread),
      ...addCosines(words, thread),
      ['transpose', responses.tiles[thread], responses.dimensions, block.getAddress(offset, 0), block.stride]
    ])
    return block.getRows(sources.length)
  }
  return { blockSize: CUE_BLOCK_SIZE, score: scoreBlock }
}

function createCosineAdder(
  kernel: TileKernel,
  [source, target]: BySide<LanguageTopicModel>,
  { tiles, dimensions }: VectorSpace,
  lambda: number
): (words: Int32Array, thread: number) => TileCall[] {
  const sources = createProfileSpace(kernel, [source.createSparseProfiles(source.computeTermFrequencies(), lambda)])
  const targets = target.computeTermFrequencies()
  return (words, thread) => [
    ['scaleTile', tiles[thread], dimensions, 1 - lambda],
    ...sources.createLoadCalls(SOURCE, words, thread),
    [
      'multiply',
      ...targets.addresses,
      dimensions,
      sources.tiles[thread],
      tiles[thread],
      LINE_BYTES,
      tiles[thread],
      LINE_BYTES
    ]
  ]
}
