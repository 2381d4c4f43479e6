import type { Values } from '../../core/setting'
import { type BySide, type Side, SIDES } from '../../core/sides'
import { KernelCsrMatrix } from './kernel-csr-matrix'
import type { responseSettings } from './settings'
import { createProfileSpace, type Profiles, TopComponents, type VectorSpace } from './space'
import { allocateTiles, allocateWordIds, forEachTile, LINE_BYTES, type TileCall, type TileKernel } from './tile-kernel'
import type { LanguageTopicModel } from './topic-model'

export type ResponseSettings = Values<typeof responseSettings>

/**
 * Resp(w, r) = Σ P(r|z) P(z|w), for the responses r of `responseSides` concatenated. P(r|z) is a sparse count plus a
 * term from β that is the same for every r, so no dense product over topics is needed.
 */
export function createResponseSpace(
  kernel: TileKernel,
  model: BySide<LanguageTopicModel>,
  responseSides: readonly Side[],
  settings: ResponseSettings
): VectorSpace {
  const probabilities = model.map((language) => language.computeProbabilities())
  const allTopics = createProfileSpace(kernel, probabilities)
  // P(z|w) truncated to each word's `top-topics` largest values.
  const truncateProfiles = (side: Side): Profiles => {
    const rows = selectTopComponents(kernel, allTopics, side, model[side].wordCount, settings['top-topics'])
    return model[side].createSparseProfiles(rows, 1)
  }
  const usesAllTopics = settings['response-topics'] === 'all'
  const cues = usesAllTopics ? allTopics : createProfileSpace(kernel, SIDES.map(truncateProfiles))
  const backgrounds = probabilities.map(({ background }) => {
    const row = KernelCsrMatrix.withFixedRowLength(kernel, 1, background.length)
    background.forEach((value, topic) => row.set(topic, topic, value))
    return row
  })

  const dimensions = responseSides.reduce<number>((sum, side) => sum + model[side].wordCount, 0)
  const tiles = allocateTiles(kernel, dimensions)
  const [zeros] = allocateTiles(kernel, 1)
  const backgroundTerms = allocateTiles(kernel, 1)
  const createLoadCalls = (side: Side, words: Int32Array, thread: number): TileCall[] => {
    const calls = cues.createLoadCalls(side, words, thread)
    let out = tiles[thread]
    for (const responseSide of responseSides) {
      calls.push(backgrounds[responseSide].createMultiplyCall(cues.tiles[thread], zeros, backgroundTerms[thread]))
      calls.push(probabilities[responseSide].rows.createMultiplyCall(cues.tiles[thread], backgroundTerms[thread], out))
      out += model[responseSide].wordCount * LINE_BYTES
    }
    return calls
  }
  return { dimensions, tiles, createLoadCalls }
}

/** Every word's `topK` largest components in `space`. */
export function selectTopComponents(
  kernel: TileKernel,
  space: VectorSpace,
  side: Side,
  wordCount: number,
  topK: number
): KernelCsrMatrix {
  const top = new TopComponents(kernel, space, wordCount, topK)
  forEachTile(kernel, allocateWordIds(kernel, wordCount), (words, offset, thread) => [
    ...space.createLoadCalls(side, words, thread),
    ...top.createSelectCalls(offset, words.length, thread)
  ])
  return top.rows
}
