// Measures annotation (docs/annotation.md) and the heterogeneity methods against a random ranking, through the CLI.
//   npx tsx test/bench/annotation.ts DIRECTORY coverage|spacy|heterogeneity|phrases [CORPUS...]
// DIRECTORY keeps the workspaces, so that spaCy's work is reused. `spacy` times annotation only in a new directory.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { resolveSharedData } from '../support/shared'

const [directory, name, ...corpora] = process.argv.slice(2)
const getWorkspacePath = (corpus: string) => path.join(directory, `${corpus}.duckdb`)
const resolveCorpusFile = (corpus: string, file: string) =>
  corpus === 'sample-es-en'
    ? resolvePackagePath('resources', 'sample', file)
    : resolveSharedData('corpora', corpus, file)
const readTsv = (file: string) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'))
const roundFigure = (value: number) => Number(value.toFixed(3))

/** The shell's `times` gives the CPU time of the command with all its children, Python among them. */
function runCrosslex(...args: string[]) {
  const command = [process.execPath, resolvePackagePath('out', 'main', 'cli.js'), ...args, '--json']
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" && times', 'sh', ...command], { encoding: 'utf8' })
  if (status !== 0) throw new Error(stderr)
  const [json, , children] = stdout.split('\n')
  const cpuSeconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * +m + +s, 0)
  return { result: JSON.parse(json), cpuSeconds }
}

function extractLexicon(corpus: string, method: string, settings: Record<string, unknown> = {}) {
  const [from, to] = corpus.split('-').slice(-2)
  const lexicon = path.join(directory, 'lexicon.tsv')
  const { result, cpuSeconds } = runCrosslex(
    ...[
      'extract',
      resolveCorpusFile(corpus, 'pairs.jsonl.gz'),
      '--from',
      from,
      '--to',
      to,
      '--method',
      method,
      '--top',
      '1'
    ],
    ...['--gold', resolveCorpusFile(corpus, 'gold.tsv'), '--out', lexicon, '--workspace', getWorkspacePath(corpus)],
    ...Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`])
  )
  const [header, ...rows] = readTsv(lexicon)
  return {
    ...result,
    cpuSeconds,
    entries: rows.map((row) => Object.fromEntries(header.map((key, column) => [key, row[column]])))
  }
}

const runQuery = (corpus: string, query: string) =>
  runCrosslex('sql', query, '--workspace', getWorkspacePath(corpus)).result

function measureCoverage(corpus: string) {
  const { entries, coveredWords, goldWords } = extractLexicon(corpus, 'inverted-index')
  const sources = new Set(entries.map(({ source }: Record<string, string>) => source))
  const gold = new Set(readTsv(resolveCorpusFile(corpus, 'gold.tsv')).map(([source]) => source))
  return {
    listed: roundFigure([...gold].filter((word) => sources.has(word)).length / gold.size),
    covered: roundFigure(coveredWords / goldWords)
  }
}

function measureSpacy(corpus: string) {
  // End-to-end times with a cheap method, so shared overhead lowers the ratio.
  const [builtinCpu, spacyCpu] = ['builtin', 'spacy'].map(
    (annotator) => extractLexicon(corpus, 'inverted-index', { annotator }).cpuSeconds
  )
  const topics = ['direct-swr', 'topic-bc', 'ti-cue', 'response-bc'].map((method) => [
    method,
    roundFigure(extractLexicon(corpus, method, { annotator: 'spacy', topics: 500, sweeps: 200 }).acc1)
  ])
  return {
    builtinCpu: roundFigure(builtinCpu),
    spacyCpu: roundFigure(spacyCpu),
    ratio: roundFigure(spacyCpu / builtinCpu),
    ...Object.fromEntries(topics)
  }
}

function measureHeterogeneity(corpus: string) {
  const runs = [
    ['context', 'spacy'],
    ['dependency', 'spacy'],
    ['combined', 'spacy'],
    ['context', 'builtin']
  ]
  return runs.map(([kind, annotator]) => {
    const { run, coveredWords, acc5, mrr } = extractLexicon(corpus, `${kind}-heterogeneity`, { annotator })
    const targets = new Set(
      runQuery(
        corpus,
        `SELECT word FROM words w JOIN runs r USING (vocabulary) WHERE r.id = ${run} AND side = 'target'`
      ).map(({ word }: Record<string, string>) => word)
    )
    const translations = new Map<string, number>()
    for (const [source, target] of readTsv(resolveCorpusFile(corpus, 'gold.tsv'))) {
      if (targets.has(target)) translations.set(source, 1 + (translations.get(source) ?? 0))
    }
    const hitProbabilities = [...translations.values()].map((count) => 1 - (1 - count / targets.size) ** 5)
    const randomBaseline = roundFigure(hitProbabilities.reduce((sum, value) => sum + value) / hitProbabilities.length)
    return {
      kind,
      annotator,
      coveredWords,
      candidates: targets.size,
      acc5: roundFigure(acc5),
      mrr: roundFigure(mrr),
      randomBaseline
    }
  })
}

function measurePhrases(corpus: string) {
  const [withoutPhrases, withPhrases] = [false, true].map((phrases) => extractLexicon(corpus, 'fusion', { phrases }))
  const figures = { off: roundFigure(withoutPhrases.acc1All), on: roundFigure(withPhrases.acc1All) }
  if (corpus !== 'sample-es-en') return figures
  const labels = new Map(
    readTsv(resolvePackagePath('test', 'bench', 'phrase-labels.tsv')).map(([a, b, label]) => [`${a}\t${b}`, label])
  )
  const pairs: string[] = (withPhrases.entries as Record<string, string>[])
    .filter(({ source, target }) => source.includes(' ') || target.includes(' '))
    .sort((a, b) => Number(b.confidence) - Number(a.confidence) || Number(b.score) - Number(a.score))
    .slice(0, 100)
    .map(({ source, target }) => `${source}\t${target}`.toLowerCase())
  const correct = pairs.filter((pair) => labels.get(pair) === 'right').length
  return { ...figures, correct, unlabelled: pairs.filter((pair) => !labels.has(pair)) }
}

const BENCHMARKS: Record<string, [(corpus: string) => unknown, string[]]> = {
  coverage: [measureCoverage, ['wiki-bio-es-en', 'wiki-fr-en', 'libreoffice-zh-en', 'libreoffice-it-en']],
  spacy: [measureSpacy, ['wiki-bio-es-en']],
  heterogeneity: [measureHeterogeneity, ['libreoffice-zh-en']],
  phrases: [measurePhrases, ['sample-es-en', 'wiki-bio-es-en', 'libreoffice-zh-en']]
}
const [runBenchmark, defaultCorpora] = BENCHMARKS[name]
mkdirSync(directory, { recursive: true })
for (const corpus of corpora.length > 0 ? corpora : defaultCorpora) console.log(corpus, runBenchmark(corpus))
