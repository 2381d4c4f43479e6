// Measures the figures for untranslated pages in docs/annotation.md.
// Usage: npm run build:engine && npx tsx test/bench/untranslated.ts DIRECTORY [copy|edited] [PERCENT...]
// `copy` replaces a page by the other side's text. `edited` also drops a word from each line, as a newer version might.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { createRandom } from '../support/random'
import { resolveSharedData } from '../support/shared'
import { toJsonLines } from '../support/toy-corpus'
import { measureCrosslex } from './measure'

type SideName = 'source' | 'target'
type Pair = Record<SideName, { text: string }>

const MAX_DIFFERENCE = 0.02
const [directory, variant = 'copy', ...percentArguments] = process.argv.slice(2)
const percents = percentArguments.length > 0 ? percentArguments.map(Number) : [10, 20, 30]
const splitLines = (text: string) => text.trimEnd().split('\n')

mkdirSync(directory, { recursive: true })
const corpusFile = resolveSharedData('corpora', 'libreoffice-es-en', 'pairs.jsonl.gz')
const pairs: Pair[] = splitLines(gunzipSync(readFileSync(corpusFile)).toString()).map((line) => JSON.parse(line))
const museFile = path.join(directory, 'muse.tsv')
const museLines = splitLines(readFileSync(resolveSharedData('lexicons', 'muse-es-en.tsv'), 'utf8'))
writeFileSync(museFile, museLines.filter((line) => new Set(line.split('\t')).size > 1).join('\n'))

function copyText(text: string) {
  if (variant === 'copy') return text
  const dropMiddleWord = (words: string[]) => (words.length > 3 ? words.toSpliced(words.length >> 1, 1) : words)
  return splitLines(text)
    .map((line) => dropMiddleWord(line.split(' ')).join(' '))
    .join('\n')
}

async function extractLexicon(corpus: Pair[]) {
  const [file, workspace] = ['pairs.jsonl', 'study.crosslex'].map((name) => path.join(directory, name))
  writeFileSync(file, toJsonLines(corpus))
  rmSync(workspace, { force: true })
  const runJson = async (...args: string[]) =>
    JSON.parse((await measureCrosslex(...args, '--workspace', workspace, '--json')).stdout)
  const acc1: number[] = []
  for (const gold of ['resources/sample/gold.tsv', museFile])
    acc1.push((await runJson('extract', file, '--from', 'es', '--to', 'en', '--gold', gold)).acc1)
  const [words]: Record<SideName, string[]>[] = await runJson(
    'sql',
    `SELECT list(word) FILTER (side = 'source') AS source, list(word) FILTER (side = 'target') AS target FROM words`
  )
  return { acc1, words }
}

for (const percent of percents) {
  const random = createRandom(percent)
  const isUntranslated = pairs.map(() => random() < percent / 100)
  const clean = await extractLexicon(pairs.filter((_, index) => !isUntranslated[index]))
  for (const [side, otherSide] of [
    ['source', 'target'],
    ['target', 'source']
  ] as const) {
    const { acc1, words } = await extractLexicon(
      pairs.map((pair, index) =>
        isUntranslated[index] ? { ...pair, [side]: { text: copyText(pair[otherSide].text) } } : pair
      )
    )
    // An entry is from the wrong language if, without those pages, only the other side's vocabulary has it.
    const [nativeWords, foreignWords] = [new Set(clean.words[side]), new Set(clean.words[otherSide])]
    const wrongEntries = words[side].filter((word) => !nativeWords.has(word) && foreignWords.has(word))
    const isWithinLimit = acc1.every((value, index) => Math.abs(value - clean.acc1[index]) <= MAX_DIFFERENCE)
    if (!isWithinLimit || wrongEntries.length > 0) process.exitCode = 1
    const [actual, expected] = [acc1, clean.acc1].map((values) => values.map((value) => value.toFixed(3)))
    console.log(JSON.stringify({ percent, side, acc1: actual, cleanAcc1: expected, wrongEntries }))
  }
}
