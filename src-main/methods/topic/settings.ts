import { COUNT_SETTING, modelSettings } from './lda/model-stage'
import { SIMILARITY_NAMES } from './similarities'

/** `topics` and `beta` are needed to convert a model's counts to probabilities. */
export const topicSettings = {
  topics: modelSettings.topics,
  beta: modelSettings.beta,
  'top-topics': { ...COUNT_SETTING, default: 200, description: 'Best topics of a word that count' }
} as const

export const responseSettings = {
  ...topicSettings,
  'response-topics': {
    kind: 'choice',
    choices: ['all', 'top'],
    default: 'all',
    description: 'Whether a response sums over all topics, or only over the top-topics of its cue'
  }
} as const

export const similaritySetting = {
  similarity: {
    kind: 'choice',
    choices: SIMILARITY_NAMES,
    default: 'bhattacharyya',
    description: 'How two vectors are compared'
  }
} as const
