// Times each feature through the command line, on a small and a large corpus of raw text.
// Usage: npx tsx test/bench/features.ts [CORPUS...], such as libreoffice-it-en.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { SIMILARITY_NAMES } from '../../src-main/methods/topic/similarities'
import { resolveSharedData } from '../support/shared'
import { describeHardware, formatMegabytes, measureCrosslex } from './measure'

type Command = [name: string, words: string[]]

const METHODS = ['fusion', 'inverted-index', 'spelling', 'context-heterogeneity']

/** Each command reuses the cached stages of the earlier ones, so its time covers only its additional work. */
function buildCommands(corpus: string, getPath: (name: string) => string): Command[] {
  const files = [
    resolveSharedData('corpora', corpus, 'pairs.jsonl.gz'),
    '--from',
    corpus.split('-').at(-2)!,
    '--to',
    'en'
  ]
  const buildExtractArgs = (method: string, ...settings: string[]) => [
    ...['extract', ...files, '--method', method, '--out', getPath('lexicon.tsv')],
    ...settings.flatMap((setting) => ['--set', setting])
  ]
  const topics = ['topics=500', 'sweeps=50']
  return [
    ['import and annotation', ['corpus', 'add', ...files]],
    ['start-up and a query', ['sql', 'SELECT 1']],
    ...METHODS.map((method): Command => [method, buildExtractArgs(method)]),
    ['a run that is cached', buildExtractArgs('fusion')],
    ['training and direct-swr', buildExtractArgs('direct-swr', ...topics)],
    ['ti-cue', buildExtractArgs('ti-cue', ...topics)],
    ...SIMILARITY_NAMES.map((name): Command => [
      `topic-bc, ${name}`,
      buildExtractArgs('topic-bc', ...topics, `similarity=${name}`)
    ]),
    ['response-bc', buildExtractArgs('response-bc', ...topics)],
    ['scoring all runs', ['gold', resolveSharedData('corpora', corpus, 'gold.tsv')]],
    ['a table with tests and intervals', ['table', '--spread', 'interval', '--out', getPath('table.tex')]],
    ['a figure', ['figure', '--buckets', 'quantiles:4', '--metrics', 'mrr', '--out', getPath('figure.pdf')]],
    ...['tsv', 'xlsx', 'tbx'].map((format): Command => [
      `a lexicon with examples, ${format}`,
      ['lexicon', '--method', 'fusion', '--out', getPath(`lexicon.${format}`)]
    ]),
    ['importing a ranking', ['import', getPath('lexicon.tsv')]],
    ['compacting', ['compact']]
  ]
}

console.log(describeHardware())
for (const corpus of process.argv.length > 2 ? process.argv.slice(2) : ['libreoffice-it-en', 'wiki-fr-en']) {
  const directory = mkdtempSync(path.join(tmpdir(), 'crosslex-features-'))
  const getPath = (name: string) => path.join(directory, name)
  try {
    for (const [name, args] of buildCommands(corpus, getPath)) {
      const { seconds, bytes } = await measureCrosslex(...args, '--workspace', getPath('w'))
      console.log(`${corpus}, ${name}: ${seconds.toFixed(1)} s, ${formatMegabytes(bytes)}`)
    }
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
}
