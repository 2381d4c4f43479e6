import type { Declarations, Values } from '../../core/setting'
import { type BySide, SIDES } from '../../core/sides'
import { defineMethod, type Scorer, type ScoringMethod } from '../method'
import { createCueScorer } from './cue-scorer'
import { COUNT_SETTING, modelStage } from './lda/model-stage'
import { topicCountsTable } from './lda/tables'
import { createResponseSpace } from './response-space'
import { responsesStage } from './responses-stage'
import { responseSettings, similaritySetting, topicSettings } from './settings'
import { createSimilarityScorer, estimateSimilarityMemory } from './similarity-scorer'
import { createProfileSpace } from './space'
import { loadTileKernel, MAX_THREADS, type TileKernel } from './tile-kernel'
import { estimateModelMemory, type LanguageTopicModel, readTopicModel } from './topic-model'

const VULIC_MOENS_2013 =
  'Vulić and Moens (2013), Cross-Lingual Semantic Similarity of Words as the Similarity of Their Semantic Word Responses'

/** `memory` is the scorer's, in addition to the model's. */
interface TopicMethod<D extends Declarations> extends Omit<ScoringMethod<D>, 'inputs' | 'open'> {
  createScorer(kernel: TileKernel, model: BySide<LanguageTopicModel>, settings: Values<D>): Scorer
}

function defineTopicMethod<const D extends typeof topicSettings>(method: TopicMethod<D>): ScoringMethod<D> {
  return defineMethod({
    ...method,
    requires: ['alignment'],
    // No method reads the stored responses, but the app shows them for every model.
    inputs: [
      { stage: modelStage, tables: [topicCountsTable] },
      { stage: responsesStage, tables: [] }
    ],
    threads: MAX_THREADS,
    memory: (size, settings) => estimateModelMemory(size, settings) + (method.memory?.(size, settings) ?? 0),

    async open(task, words) {
      const kernel = await loadTileKernel(task.threads)
      return method.createScorer(kernel, await readTopicModel(task, words, kernel), task.settings)
    }
  })
}

export const directSwr = defineTopicMethod({
  name: 'direct-swr',
  title: 'Direct-SWR',
  summary: 'How strongly the source word evokes the target word through the topics.',
  citation: VULIC_MOENS_2013,
  version: 1,
  settings: responseSettings,
  createScorer: (kernel, model, settings) => createCueScorer(kernel, model, 0, settings)
})

export const topicBc = defineTopicMethod({
  name: 'topic-bc',
  title: 'Topic-BC',
  summary: "The similarity of two words' distributions over topics.",
  citation: VULIC_MOENS_2013,
  version: 1,
  settings: { ...topicSettings, ...similaritySetting },
  memory: (size, settings) => estimateSimilarityMemory(size, settings.topics, settings['top-topics']),

  createScorer(kernel, model, settings) {
    const profiles = model.map((language) => language.computeProbabilities())
    const topicSpace = createProfileSpace(kernel, profiles)
    return createSimilarityScorer(kernel, model, topicSpace, settings['top-topics'], settings.similarity)
  }
})

export const tiCue = defineTopicMethod({
  name: 'ti-cue',
  title: 'TI+Cue',
  summary: "The cosine of two words' TF-ITF vectors over topics, mixed with the direct response.",
  citation:
    'Vulić, De Smet and Moens (2011), Identifying Word Translations from Comparable Corpora Using Latent Topic Models',
  version: 1,
  settings: {
    ...responseSettings,
    lambda: { kind: 'number', min: 0, max: 1, default: 0.1, description: 'Weight of TI against the response' }
  },
  createScorer: (kernel, model, settings) => createCueScorer(kernel, model, settings.lambda, settings)
})

export const responseBc = defineTopicMethod({
  name: 'response-bc',
  title: 'Response-BC',
  summary: 'The similarity of the responses that two words evoke, in both languages.',
  citation: VULIC_MOENS_2013,
  version: 1,
  settings: {
    ...responseSettings,
    'top-responses': { ...COUNT_SETTING, default: 2000, description: 'Best responses of a word that count' },
    ...similaritySetting
  },
  memory: (size, settings) => estimateSimilarityMemory(size, size.words[0] + size.words[1], settings['top-responses']),

  createScorer(kernel, model, settings) {
    const responseSpace = createResponseSpace(kernel, model, SIDES, settings)
    return createSimilarityScorer(kernel, model, responseSpace, settings['top-responses'], settings.similarity)
  }
})
