import { describe, expect, test } from 'vitest'
import { getMethod } from '../../src-main/methods/registry'
import { wordVectorsTable } from '../../src-main/methods/tables'
import { topicCountsTable } from '../../src-main/methods/topic/lda/tables'
import { responsesStage } from '../../src-main/methods/topic/responses-stage'
import { wordsTable } from '../../src-main/vocabulary/tables'
import { createRandom } from '../support/random'
import { createInputTable, runStage } from '../support/run-stage'
import { createVocabulary, scoreMatrix } from '../support/score-matrix'

const TOPIC_COUNT = 13
const VOCABULARY_SIZES = [37, 70]

/** counts[side][word][topic]; the last topic is unused. */
function createRandomCounts(seed: number) {
  const random = createRandom(seed)
  const createRow = (word: number) =>
    Array.from({ length: TOPIC_COUNT }, (_, topic) =>
      topic < TOPIC_COUNT - 1 && (random() < 0.25 || topic === word % 12) ? 1 + Math.floor(random() * 200) : 0
    )
  return VOCABULARY_SIZES.map((size) => Array.from({ length: size }, (_, word) => createRow(word)))
}

async function createModelInputs(counts: number[][][]) {
  const cells = counts.flatMap((rows, side) =>
    rows.flatMap((row, word) => row.flatMap((count, topic) => (count ? [[side, word, topic, count]] : [])))
  )
  const [side, word, topic, count] = [0, 1, 2, 3].map((column) => cells.map((cell) => cell[column]))
  const names = counts.map((rows) => rows.map((_, id) => `w${id}`))
  return [await createVocabulary(names), await createInputTable(topicCountsTable, { side, word, topic, count })]
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)
const dot = (a: number[], b: number[]) => sum(a.map((value, index) => value * b[index]))
const computeNorm = (a: number[]) => Math.sqrt(dot(a, a))
const selectTopIndexes = (values: number[], count: number) =>
  [...values.keys()].sort((a, b) => values[b] - values[a] || a - b).slice(0, count)

/** The paper's formulas, written out. */
function computeReference(counts: number[][][], beta: number, cueTopics = TOPIC_COUNT) {
  const totals = counts.map((rows) => rows[0].map((_, topic) => sum(rows.map((row) => row[topic]))))
  const wordGivenTopic = counts.map((rows, side) =>
    rows.map((row) => row.map((count, topic) => (count + beta) / (totals[side][topic] + rows.length * beta)))
  )
  const topicGivenWord = wordGivenTopic.map((rows) => rows.map((row) => row.map((value) => value / sum(row))))
  const responses = topicGivenWord.map((rows) =>
    rows.map((row) => {
      const cue = row.map((value, topic) => (selectTopIndexes(row, cueTopics).includes(topic) ? value : 0))
      return wordGivenTopic.flat().map((responder) => dot(responder, cue))
    })
  )
  const tfItf = counts.map((rows, side) =>
    rows.map((row) =>
      row.map(
        (count, topic) => (count ? count / totals[side][topic] : 0) * Math.log(TOPIC_COUNT / row.filter(Boolean).length)
      )
    )
  )
  return { topicGivenWord, responses, tfItf }
}

const SIMILARITIES: Record<string, (p: number[], q: number[], dimensions: number[]) => number> = {
  bhattacharyya: (p, q, dimensions) => sum(dimensions.map((i) => Math.sqrt(p[i] * q[i]))),
  cosine: (p, q, dimensions) => sum(dimensions.map((i) => p[i] * q[i])) / computeNorm(p) / computeNorm(q),
  'kullback-leibler': (p, q, dimensions) => -sum(dimensions.map((i) => p[i] * Math.log(p[i] / q[i]))),
  'jensen-shannon': (p, q, dimensions) =>
    -sum(
      dimensions.map((i) => p[i] * Math.log((2 * p[i]) / (p[i] + q[i])) + q[i] * Math.log((2 * q[i]) / (p[i] + q[i])))
    ) / 2
}

function expectClose(actual: number[][], expected: number[][]) {
  expect(actual.map((row) => row.length)).toEqual(expected.map((row) => row.length))
  const errors = expected.flatMap((row, s) =>
    row.map((value, t) => Math.abs(actual[s][t] - value) / (0.1 + Math.abs(value)))
  )
  expect(Math.max(...errors)).toBeLessThan(2e-5)
}

const counts = createRandomCounts(1)
const computeScores = async (method: string, settings: object, threads = 1) =>
  scoreMatrix(getMethod(method), {
    inputs: await createModelInputs(counts),
    settings: { topics: TOPIC_COUNT, ...settings },
    threads
  })

describe.each(Object.keys(SIMILARITIES))('with %s', (similarity) => {
  const computeSimilarities = ([sources, targets]: number[][][], topK: number) =>
    sources.map((p) => targets.map((q) => SIMILARITIES[similarity](p, q, selectTopIndexes(p, topK))))

  test.each([4, 200])('topic-bc over %i topics matches its formula', async (topK) => {
    expectClose(
      await computeScores('topic-bc', { similarity, 'top-topics': topK }),
      computeSimilarities(computeReference(counts, 0.01).topicGivenWord, topK)
    )
  })

  test.each([25, 2000])('response-bc over %i responses matches its formula', async (topK) => {
    expectClose(
      await computeScores('response-bc', { similarity, 'top-responses': topK, beta: 0.5 }),
      computeSimilarities(computeReference(counts, 0.5).responses, topK)
    )
  })

  test('the smallest β gives finite scores', async () => {
    for (const method of ['topic-bc', 'response-bc']) {
      expect((await computeScores(method, { similarity, beta: 1e-12 })).flat().every(Number.isFinite)).toBe(true)
    }
  })
})

const getDirectResponses = (model: ReturnType<typeof computeReference>) =>
  model.responses[0].map((row) => row.slice(VOCABULARY_SIZES[0]))

test('direct-swr matches its formula, over all topics or the top ones', async () => {
  expectClose(await computeScores('direct-swr', { beta: 0.2 }), getDirectResponses(computeReference(counts, 0.2)))
  expectClose(
    await computeScores('direct-swr', { 'response-topics': 'top', 'top-topics': 2 }),
    getDirectResponses(computeReference(counts, 0.01, 2))
  )
})

test('ti-cue matches its formula, and is direct-swr at λ = 0', async () => {
  const model = computeReference(counts, 0.01)
  const [sources, targets] = model.tfItf
  const computeTi = (s: number, t: number) =>
    dot(sources[s], targets[t]) / computeNorm(sources[s]) / computeNorm(targets[t])
  expectClose(
    await computeScores('ti-cue', {}),
    getDirectResponses(model).map((row, s) => row.map((response, t) => 0.1 * computeTi(s, t) + 0.9 * response))
  )
  expect(await computeScores('ti-cue', { lambda: 0 })).toEqual(await computeScores('direct-swr', {}))
})

test.each(['topic-bc', 'response-bc', 'ti-cue'])('%s is bit-identical on three threads', async (method) => {
  expect(await computeScores(method, {}, 3)).toEqual(await computeScores(method, {}))
})

test("each word's top 20 responses are stored, from both languages", async () => {
  const inputs = await createModelInputs(counts)
  const stored = await (
    await runStage(responsesStage, { inputs, settings: { topics: TOPIC_COUNT } })
  ).read(wordVectorsTable)
  const words = await inputs[0].read(wordsTable)
  const { responses } = computeReference(counts, 0.01)
  const expected = Array.from(words.id, (id, row) =>
    selectTopIndexes(responses[words.side[row]][id], 20).sort((a, b) => a - b)
  ).flat()
  expect(
    stored.space.map((space, row) => stored.dimension[row] + (space === 'target-responses' ? VOCABULARY_SIZES[0] : 0))
  ).toEqual(expected)
})
