import { TARGET } from '../../core/sides'
import type { Stage } from '../../core/stage'
import { defineMethod, type ScoringMethod } from '../method'
import { wordVectorsTable } from '../tables'
import { contextStage } from './context-stage'
import { dependencyStage } from './dependency-stage'
import {
  BLOCK_SIZE,
  CITATION,
  CONTEXT_SPACE,
  DEPENDENCY_SPACE,
  type FeatureSpace,
  readNegatedDistances
} from './vectors'

type Description = Pick<ScoringMethod, 'name' | 'title' | 'summary' | 'version' | 'requires'>

/** Ranks the whole target vocabulary by Euclidean distance in `space`, whose vectors `stage` writes. */
function defineDistanceMethod(stage: Stage, space: FeatureSpace, description: Description): ScoringMethod {
  return defineMethod({
    ...description,
    citation: CITATION,
    settings: {},
    inputs: [{ stage, tables: [wordVectorsTable] }],

    async open(task, words) {
      const computeScores = await readNegatedDistances(task, space, words)
      const rows = Array.from({ length: BLOCK_SIZE }, () => new Float32Array(words[TARGET].word.length))
      return {
        blockSize: BLOCK_SIZE,
        score: (sources) => Array.from(sources, (source, row) => ({ scores: computeScores(source, rows[row]) }))
      }
    }
  })
}

export const contextHeterogeneity = defineDistanceMethod(contextStage, CONTEXT_SPACE, {
  name: 'context-heterogeneity',
  title: 'Context heterogeneity',
  summary: 'Matches words whose left and right neighbours vary as much',
  version: 1,
  requires: ['single-words']
})

export const dependencyHeterogeneity = defineDistanceMethod(dependencyStage, DEPENDENCY_SPACE, {
  name: 'dependency-heterogeneity',
  title: 'Dependency heterogeneity',
  summary: 'Matches words whose heads and modifiers vary as much; needs a parser',
  version: 1,
  requires: ['dependencies', 'single-words']
})
