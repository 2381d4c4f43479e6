import { ALIGNMENT_INPUT, readAlignedOccurrences } from '../../../alignment/aligned-occurrences'
import { mapSides, SIDES } from '../../../core/sides'
import { defineStage, type Task } from '../../../core/stage'
import { readWords } from '../../../vocabulary/read-vocabulary'
import { occurrencesTable, wordsTable } from '../../../vocabulary/tables'
import { vocabularyStage } from '../../../vocabulary/vocabulary-stage'
import type { CountVisitor } from './language-state'
import { Sampler } from './sampler'
import { likelihoodsTable, pairTopicsTable, topicCountsTable } from './tables'
import { trainSampler } from './train'

const SECONDS_BETWEEN_CHECKPOINTS = Number(process.env.CROSSLEX_CHECKPOINT_SECONDS) || 20
const PRIOR_RANGE = { min: 1e-12, max: 1000 }
export const COUNT_SETTING = { kind: 'integer', min: 1, max: 1_000_000 } as const

export const modelSettings = {
  topics: { ...COUNT_SETTING, default: 2000, description: 'Number of topics, K' },
  sweeps: { ...COUNT_SETTING, default: 500, description: 'Passes of Gibbs sampling over the corpus' },
  alpha: {
    kind: 'number',
    ...PRIOR_RANGE,
    // The macro is_default_alpha tests for this value.
    default: ({ topics }: { topics?: unknown }): number => 50 / Number(topics),
    defaultText: '50/topics',
    description: 'Prior on each topic of a document pair'
  },
  beta: { kind: 'number', ...PRIOR_RANGE, default: 0.01, description: 'Prior on each word of a topic' },
  seed: { kind: 'integer', min: 0, max: 2 ** 32 - 1, default: 1, description: 'Seed of the random numbers' }
} as const

export const modelStage = defineStage({
  name: 'model',
  version: 2,
  title: 'Training topics',
  settings: modelSettings,
  inputs: [{ stage: vocabularyStage, tables: [wordsTable, occurrencesTable] }, ALIGNMENT_INPUT],
  outputs: [topicCountsTable, pairTopicsTable, likelihoodsTable],
  threads: 2,

  memory({ pairs, words, occurrences }, { topics }) {
    const tokens = occurrences[0] + occurrences[1]
    const entries = Math.min(tokens, topics * (words[0] + words[1])) + Math.min(tokens, topics * pairs)
    return 16 * tokens + 8 * entries + 64 * topics
  },

  async run(task) {
    const createSampler = async (): Promise<Sampler> => {
      const [words, occurrences] = [await readWords(task), await readAlignedOccurrences(task)]
      const corpus = mapSides((side) => ({ ...occurrences[side], wordCount: words[side].word.length }))
      return Sampler.create(corpus, task.settings, task.threads)
    }
    const [sampler, log] = await trainSampler(createSampler, {
      ...task.settings,
      directory: task.directory,
      progress: task.progress,
      secondsBetweenCheckpoints: SECONDS_BETWEEN_CHECKPOINTS
    })
    await writeCounts(task, sampler)
    await task.write(likelihoodsTable, {
      sweep: log.trace.map(([sweep]) => sweep),
      log_likelihood: log.trace.map(([, value]) => value)
    })
    return { trainSeconds: log.seconds, logLikelihood: log.trace.at(-1)?.[1] }
  }
})

function collectCounts(forEach: (visit: CountVisitor) => void): Record<'id' | 'topic' | 'count', Int32Array> {
  let length = 0
  forEach(() => length++)
  const columns = { id: new Int32Array(length), topic: new Int32Array(length), count: new Int32Array(length) }
  let row = 0
  forEach((id, topic, count) => {
    columns.id[row] = id
    columns.topic[row] = topic
    columns.count[row++] = count
  })
  return columns
}

async function writeCounts(task: Pick<Task, 'write'>, sampler: Sampler): Promise<void> {
  for (const side of SIDES) {
    const { id: word, topic, count } = collectCounts((visit) => sampler.languages[side].forEachCount(visit))
    await task.write(topicCountsTable, { side: new Uint8Array(word.length).fill(side), word, topic, count })
  }
  const { id: pair, topic, count } = collectCounts((visit) => sampler.forEachPairCount(visit))
  await task.write(pairTopicsTable, { pair, topic, count })
}
