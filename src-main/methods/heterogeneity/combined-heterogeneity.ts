import { TARGET } from '../../core/sides'
import { selectTopKWithTies } from '../../math/top-k'
import { defineMethod } from '../method'
import { wordVectorsTable } from '../tables'
import { contextStage } from './context-stage'
import { dependencyStage } from './dependency-stage'
import { BLOCK_SIZE, CITATION, CONTEXT_SPACE, DEPENDENCY_SPACE, readNegatedDistances } from './vectors'

export const combinedHeterogeneity = defineMethod({
  name: 'combined-heterogeneity',
  title: 'Combined heterogeneity',
  summary: 'Takes the m nearest words by context heterogeneity and orders them by dependency; needs a parser',
  citation: CITATION,
  version: 1,
  requires: ['single-words', 'dependencies'],
  settings: {
    m: { kind: 'integer', description: 'How many candidates context selects', min: 1, max: 1e9, default: 20 }
  },
  inputs: [
    { stage: contextStage, tables: [wordVectorsTable] },
    { stage: dependencyStage, tables: [wordVectorsTable] }
  ],

  async open(task, words) {
    const scoreByContext = await readNegatedDistances(task, CONTEXT_SPACE, words)
    const scoreByDependency = await readNegatedDistances(task, DEPENDENCY_SPACE, words)
    const contextScores = new Float32Array(words[TARGET].word.length)
    return {
      blockSize: BLOCK_SIZE,
      score: (sources) =>
        Array.from(sources, (source) => {
          const targets = selectTopKWithTies(scoreByContext(source, contextScores), task.settings.m)
          return { targets, scores: scoreByDependency(source, new Float32Array(targets.length), targets) }
        })
    }
  }
})
