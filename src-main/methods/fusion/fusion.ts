import { computeGroupOffsets } from '../../core/group-by'
import { SOURCE } from '../../core/sides'
import { defineMethod } from '../method'
import { fusionStage } from './stage'
import { fusionCandidatesTable } from './tables'

export const fusion = defineMethod({
  name: 'fusion',
  title: 'Fusion',
  summary: 'Weighs documents, spelling, context and matching passages together, and gives each entry a confidence.',
  citation: 'Crosslex',
  version: 1,
  settings: {},
  givesConfidence: true,
  inputs: [{ stage: fusionStage, tables: [fusionCandidatesTable] }],

  async open(task, words) {
    const stored = await task.read(fusionCandidatesTable, { columns: ['source', 'target', 'score', 'confidence'] })
    const offsets = computeGroupOffsets(stored.source, words[SOURCE].word.length)
    return {
      blockSize: 1024,
      score: (sources) =>
        Array.from(sources, (source) => ({
          scores: stored.score.subarray(offsets[source], offsets[source + 1]),
          targets: stored.target.subarray(offsets[source], offsets[source + 1]),
          confidences: stored.confidence.subarray(offsets[source], offsets[source + 1])
        }))
    }
  }
})
