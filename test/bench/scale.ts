// Runs the papers' corpus sizes, on corpora grown from wiki-fr-en's nouns.
// Usage: npx tsx test/bench/scale.ts [CASE...], with cases from: base, start, articles, leads, tenfold.
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { createRandom } from '../support/random'
import { resolveSharedData } from '../support/shared'
import { describeHardware, formatMegabytes, measureCrosslex } from './measure'

const CASES = {
  base: { pairs: 3670, segments: 1, sweeps: 100, method: 'response-bc' },
  start: { pairs: 3670, segments: 1, sweeps: 3, method: 'direct-swr' },
  articles: { pairs: 19_000, segments: 1, sweeps: 100, method: 'response-bc' },
  leads: { pairs: 125_000, segments: 9, sweeps: 100, method: 'response-bc' },
  tenfold: { pairs: 190_000, segments: 1, sweeps: 3, method: 'direct-swr' }
}
const MIN_COUNT = 5
const RARE_COUNT_LIMIT = 50

const lines = gunzipSync(readFileSync(resolveSharedData('corpora', 'wiki-fr-en', 'nouns.jsonl.gz')))
  .toString()
  .trim()
  .split('\n')
const originalPairs: string[][][] = lines
  .map((line) => JSON.parse(line))
  .map(({ source, target }) => [source.text.split(/\s+/), target.text.split(/\s+/)])
const counts = [0, 1].map((side) =>
  originalPairs
    .flatMap((pair) => pair[side])
    .reduce((map, word) => map.set(word, (map.get(word) ?? 0) + 1), new Map<string, number>())
)

/** Renames some rare words in each copy, so that the vocabulary grows with the square root of the size (Heaps' law). */
function buildRenameMap(side: number, copy: number) {
  const random = createRandom(2 * copy + side)
  const vocabularyCounts = [...counts[side].values()].filter((count) => count >= MIN_COUNT)
  const renameProbability =
    ((Math.sqrt(copy + 1) - Math.sqrt(copy)) * vocabularyCounts.length) /
    vocabularyCounts.filter((count) => count < RARE_COUNT_LIMIT).length
  const isNew = (count: number) =>
    copy > 0 && (count < MIN_COUNT || (count < RARE_COUNT_LIMIT && random() < renameProbability))
  return new Map([...counts[side]].map(([word, count]) => [word, isNew(count) ? `${word}_${copy}` : word]))
}

/** Each original pair is split into `segments`; a ninth of an article is about as long as a lead section. */
function writeSyntheticCorpus(file: string, { pairs, segments }: { pairs: number; segments: number }) {
  const descriptor = openSync(file, 'w')
  for (let copy = 0, pairCount = 0; pairCount < pairs; copy++) {
    const names = [0, 1].map((side) => buildRenameMap(side, copy))
    for (const pair of originalPairs) {
      for (let segment = 0; segment < segments && pairCount < pairs; segment++) {
        const sliceSegment = (words: string[]) =>
          words.slice((segment * words.length) / segments, ((segment + 1) * words.length) / segments)
        const [source, target] = pair.map((words, side) => ({
          text: sliceSegment(words)
            .map((word) => names[side].get(word))
            .join(' ')
        }))
        if (source.text === '' || target.text === '') continue
        writeSync(descriptor, `${JSON.stringify({ source, target })}\n`)
        pairCount++
      }
    }
  }
  closeSync(descriptor)
}

console.log(`${describeHardware()}; K = 2000`)
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES)) {
  const { sweeps, method, ...size } = CASES[name as keyof typeof CASES]
  const directory = mkdtempSync(path.join(tmpdir(), 'crosslex-scale-'))
  try {
    const [corpus, workspace] = [
      path.join(directory, 'pairs.jsonl'),
      ['--workspace', path.join(directory, 'w'), '--json']
    ]
    writeSyntheticCorpus(corpus, size)
    const run = await measureCrosslex(
      'extract',
      corpus,
      '--from',
      'fr',
      '--to',
      'en',
      '--annotator',
      'tokens',
      '--method',
      method,
      '--set',
      `sweeps=${sweeps}`,
      ...workspace
    )
    const runQuery = async (query: string) => JSON.parse((await measureCrosslex('sql', query, ...workspace)).stdout)
    const [{ tokens, words }] = await runQuery('SELECT sum(frequency) AS tokens, count(*) AS words FROM words')
    const nanosecondsPerToken = (1e9 * JSON.parse(run.stdout).trainSeconds) / sweeps / tokens
    console.log(
      `${name}: ${size.pairs} pairs, ${tokens} tokens, ${words} words; ${sweeps} sweeps at ${nanosecondsPerToken.toFixed(0)} ns a token; with ${method} ${run.seconds.toFixed(0)} s and ${formatMegabytes(run.bytes)}`
    )
    console.table(
      await runQuery(
        'SELECT name, round(sum(seconds), 1) AS seconds, max(peak_memory) // 1000000 AS megabytes FROM store.tasks JOIN store.stages ON id = stage GROUP BY ALL ORDER BY min(id)'
      )
    )
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
}
