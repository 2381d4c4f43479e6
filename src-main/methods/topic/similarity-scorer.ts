import type { CorpusSize } from '../../core/corpus-metadata'
import { type BySide, SOURCE, TARGET } from '../../core/sides'
import type { Scorer, ScoreRow } from '../method'
import { ScoreBlock } from './score-block'
import { createSimilarity } from './similarities'
import { TopComponents, type VectorSpace } from './space'
import { allocateWordIds, forEachTile, LANES, padToLanes, type TileKernel } from './tile-kernel'
import type { LanguageTopicModel } from './topic-model'

/** The targets' vectors are recomputed for each block, so blocks are as large as these limits allow. */
const MAX_BLOCK_BYTES = 500e6
const MAX_BLOCK_ROWS = 4096

function getRowBytes(targetCount: number, topK: number): number {
  return 4 * targetCount + 16 * topK
}

function computeBlockSize(sourceCount: number, targetCount: number, topK: number): number {
  const maxRows = Math.max(LANES, Math.min(MAX_BLOCK_ROWS, MAX_BLOCK_BYTES / getRowBytes(targetCount, topK)))
  return padToLanes(sourceCount / Math.ceil(sourceCount / maxRows))
}

export function estimateSimilarityMemory({ words }: CorpusSize, dimensions: number, topK: number): number {
  const k = Math.min(topK, dimensions)
  return computeBlockSize(words[SOURCE], words[TARGET], k) * getRowBytes(words[TARGET], k) + 1024 * dimensions
}

/** Compares words in `space` over the `topK` largest dimensions of the source word. */
export function createSimilarityScorer(
  kernel: TileKernel,
  model: BySide<LanguageTopicModel>,
  space: VectorSpace,
  topK: number,
  similarity: string
): Scorer {
  const targets = allocateWordIds(kernel, model[TARGET].wordCount)
  const blockSize = computeBlockSize(model[SOURCE].wordCount, targets.length, Math.min(topK, space.dimensions))
  const block = new ScoreBlock(kernel, blockSize, targets.length)
  const top = new TopComponents(kernel, space, blockSize, topK)
  const { transform, loadRows, createCompareCalls, sourceTerm } = createSimilarity(similarity, kernel, space, top.rows)
  const createLoadCalls: VectorSpace['createLoadCalls'] = (side, words, thread) => {
    const calls = space.createLoadCalls(side, words, thread)
    return transform ? [...calls, [transform, space.tiles[thread], space.dimensions]] : calls
  }

  function scoreBlock(sources: Int32Array): ScoreRow[] {
    forEachTile(kernel, block.copySources(sources), (words, offset, thread) => [
      ...createLoadCalls(SOURCE, words, thread),
      ...top.createSelectCalls(offset, words.length, thread)
    ])
    loadRows(sources.length)
    forEachTile(kernel, targets, (words, offset, thread) => [
      ...createLoadCalls(TARGET, words, thread),
      ...createCompareCalls(thread, block.getAddress(0, offset), block.stride)
    ])
    const rows = block.getRows(sources.length)
    if (sourceTerm) {
      rows.forEach(({ scores }, row) => {
        let sum = 0
        top.rows.forEachInRow(row, (_, p) => (sum += sourceTerm(p)))
        for (let target = 0; target < scores.length; target++) scores[target] += sum
      })
    }
    return rows
  }
  return { blockSize, score: scoreBlock }
}
