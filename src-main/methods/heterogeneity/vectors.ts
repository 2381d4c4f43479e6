import type { CorpusSize } from '../../core/corpus-metadata'
import { type BySide, mapSides, SIDES, SOURCE, TARGET } from '../../core/sides'
import type { Task } from '../../core/stage'
import { readWords, type Words } from '../../vocabulary/read-vocabulary'
import { wordVectorsTable } from '../tables'
import { HeterogeneityCounter } from './heterogeneity-counter'

export interface FeatureSpace {
  readonly name: string
  readonly dimensions: number
}

export const CONTEXT_SPACE: FeatureSpace = { name: 'context-heterogeneity', dimensions: 2 }
export const DEPENDENCY_SPACE: FeatureSpace = { name: 'dependency-heterogeneity', dimensions: 4 }

export const CITATION = 'Yu & Tsujii (2009), Bilingual Dictionary Extraction from Wikipedia'
export const BLOCK_SIZE = 32

export function estimateCountingMemory({ occurrences }: CorpusSize): number {
  return 400e6 + 20 * (occurrences[SOURCE] + occurrences[TARGET])
}

/** A counter for each side and dimension. */
type FeatureCounters = BySide<HeterogeneityCounter[]>

export async function createFeatureCounters(task: Task, space: FeatureSpace): Promise<FeatureCounters> {
  const words = await readWords(task)
  return mapSides((side) =>
    Array.from({ length: space.dimensions }, () => new HeterogeneityCounter(words[side].word.length))
  )
}

export async function writeVectors(task: Task, space: FeatureSpace, features: FeatureCounters): Promise<void> {
  for (const side of SIDES) {
    for (const [dimension, feature] of features[side].entries()) {
      const ratios = feature.computeRatios()
      const word = [...ratios.keys()].filter((id) => ratios[id] > 0)
      await task.write(wordVectorsTable, {
        space: word.map(() => space.name),
        side: word.map(() => side),
        word,
        dimension: word.map(() => dimension),
        value: word.map((id) => ratios[id])
      })
    }
  }
}

/** Fills `scores` with the negated Euclidean distance from `source` to each of `targets`, by default to all. */
type NegatedDistance = (source: number, scores: Float32Array, targets?: Int32Array) => Float32Array

export async function readNegatedDistances(
  task: Pick<Task, 'read'>,
  space: FeatureSpace,
  words: BySide<Words>
): Promise<NegatedDistance> {
  const { dimensions } = space
  const vectors = mapSides((side) => new Float64Array(dimensions * words[side].word.length))
  const rows = await task.read(wordVectorsTable, {
    columns: ['side', 'word', 'dimension', 'value'],
    where: `space = '${space.name}'`
  })
  rows.value.forEach(
    (value, row) => (vectors[rows.side[row]][dimensions * rows.word[row] + rows.dimension[row]] = value)
  )
  const [sourceVectors, targetVectors] = vectors
  return (source, scores, targets) => {
    for (let index = 0; index < scores.length; index++) {
      const target = targets === undefined ? index : targets[index]
      let sum = 0
      for (let dimension = 0; dimension < dimensions; dimension++) {
        const delta = sourceVectors[dimensions * source + dimension] - targetVectors[dimensions * target + dimension]
        sum += delta * delta
      }
      // Subtracting keeps a distance of 0 from becoming -0.
      scores[index] = 0 - Math.sqrt(sum)
    }
    return scores
  }
}
