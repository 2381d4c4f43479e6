// Measures the figures of docs/alignment.md.
// Usage: npx tsx test/bench/alignment.ts ROW [CORPUS...]
// with a row from: pairs, unpaired, small, scale, fit, and accuracy (which needs npm run build:engine).
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { alignDocuments } from '../../src-main/alignment/align-documents'
import { type BySide, mapSides } from '../../src-main/core/sides'
import { createRandom } from '../support/random'
import { resolveSharedData } from '../support/shared'
import { toJsonLines } from '../support/toy-corpus'
import * as cases from './alignment-cases'
import { fitMatchWeights } from './alignment-fit'
import { describeHardware, formatMegabytes, measureCrosslex } from './measure'

const [row, ...corpusArguments] = process.argv.slice(2)

function measureCase(testCase: cases.AlignmentCase) {
  const start = process.cpuUsage()
  const known = { given: testCase.given, confirmed: [], isBroken: () => false }
  const rows = alignDocuments(cases.indexDocuments(testCase.documents), known)
  const seconds = process.cpuUsage(start).user / 1e6
  const peakMemory = 1024 * process.resourceUsage().maxRSS
  const pairs = rows
    .filter(({ status }) => status !== 'rejected')
    .map(({ source, target }) => [source, target] as const)
  const targetKeys = new Set(testCase.documents[1].map(({ key }) => key))
  const expected = testCase.documents[0].filter(({ key }) => targetKeys.has(key)).length
  const correct = pairs.filter(cases.createPairChecker(testCase)).length
  return { expected, correct, wrong: pairs.length - correct, seconds, peakMemory }
}

/** Sums over `seedCount` samples of each variant. */
function measureVariants(corpus: string, variants: Record<string, cases.Variant>, seedCount = 1) {
  const documents = cases.readDocuments(corpus)
  const lines = Object.entries(variants).map(([name, variant]) => {
    const results = Array.from({ length: seedCount }, (_, index) =>
      measureCase(cases.buildCase(documents, { ...variant, seed: index + 1 }))
    )
    const sum = (key: keyof (typeof results)[number]) => results.reduce((total, result) => total + result[key], 0)
    const [expected, correct, wrong] = [sum('expected'), sum('correct'), sum('wrong')]
    const rates = ` (precision ${(correct / (correct + wrong)).toFixed(3)}, recall ${(correct / expected).toFixed(3)})`
    return `\n  ${name}: ${correct} of ${expected} and ${wrong} wrong${expected ? rates : ''}, ${sum('seconds').toFixed(1)} s`
  })
  return lines.join('')
}

/** Each document joins random lines of the corpus's translated pairs, so the documents are many and distinct. */
function measureScale(corpus: string) {
  const [sources, targets] = cases.readDocuments(corpus).map((side) => side.map(({ text }) => text.split('\n')))
  const lines = sources.flatMap((source, index) =>
    source.length === targets[index].length ? source.map((line, row) => [line, targets[index][row]]) : []
  )
  return [5000, 50_000].map((count) => {
    const documents = mapSides((side) => {
      const random = createRandom(1)
      const pickLine = () => lines[Math.floor(random() * lines.length)][side]
      return Array.from({ length: count }, (_, index) => {
        const parts = Array.from({ length: 12 }, pickLine)
        return {
          key: String(index),
          get text() {
            return parts.join('\n')
          }
        }
      })
    })
    const result = measureCase(cases.buildCase(documents, {}))
    return { ...result, peakMemory: formatMegabytes(result.peakMemory) }
  })
}

/** Fusion's Acc1 with the given pairs, with those pairs checked, and with the documents shuffled and renamed. */
async function measureAccuracy(corpus: string) {
  const [name, file = 'pairs'] = corpus.split(':')
  const directory = mkdtempSync(path.join(os.tmpdir(), 'crosslex-alignment-'))
  const options = [
    ...['--from', name.split('-').at(-2)!, '--to', 'en', '--annotator', file === 'pairs' ? 'builtin' : 'tokens'],
    ...['--gold', resolveSharedData('corpora', name, 'gold.tsv'), '--workspace', path.join(directory, 'w.crosslex')]
  ]
  const measureAcc1 = async (...inputs: string[]) =>
    Number(JSON.parse((await measureCrosslex('extract', ...inputs, ...options, '--json')).stdout).acc1All.toFixed(3))
  const { documents } = cases.buildCase(cases.readDocuments(corpus), {})
  const shuffled: BySide<string> = mapSides((side) => {
    const sideFile = path.join(directory, `${side}.jsonl`)
    writeFileSync(sideFile, toJsonLines(documents[side].map(({ text }, id) => ({ id: `${'st'[side]}${id}`, text }))))
    return sideFile
  })
  const paired = resolveSharedData('corpora', name, `${file}.jsonl.gz`)
  try {
    const given = await measureAcc1(paired, '--alignment', 'given')
    return { given, auto: await measureAcc1(paired), shuffled: await measureAcc1(...shuffled) }
  } finally {
    rmSync(directory, { recursive: true })
  }
}

const PAIRED = [
  ...['wiki-bio-es-en', 'libreoffice-zh-en', 'libreoffice-it-en', 'europarl-es-en', 'messages'],
  ...['libreoffice-nl-en', 'wiki-bio-fr-en', 'wiki-bio-zh-en', 'wiki-fr-en', 'europarl-nl-en']
]
const UNPAIRED = [
  ...['breast-cancer-fr-en', 'ttc-wind-de-en', 'ttc-wind-zh-en', 'ttc-mobile-ru-en'],
  ...['wiki-bio-es-en-halves', 'libreoffice-it-en-halves', 'libreoffice-zh-en-halves']
]
const PAIR_VARIANTS: Record<string, cases.Variant> = {
  given: { names: 'kept' },
  shuffled: {},
  'shuffled, accidental names': { names: 'accidental' },
  third: { whole: 1 / 3 },
  'third, names kept': { whole: 1 / 3, names: 'kept' },
  'third, the rest accidental': { whole: 1 / 3, names: 'mixed' },
  'two thirds, the rest accidental': { whole: 2 / 3, names: 'mixed' }
}
const SMALL_VARIANTS: Record<string, cases.Variant> = Object.fromEntries(
  [1, 5, 20].flatMap((size) => [
    [`${size} given`, { size, names: 'kept' }],
    [`${size} shuffled`, { size }],
    [`${size} unrelated`, { size: 2 * size, whole: 0 }],
    [`${size} accidental`, { size: 2 * size, whole: 0, names: 'accidental' }]
  ])
)
const ROWS: Record<string, [measure: (corpus: string) => unknown, corpora: string[]]> = {
  pairs: [(corpus) => measureVariants(corpus, PAIR_VARIANTS), PAIRED],
  unpaired: [(corpus) => measureVariants(corpus, { unnamed: {}, accidental: { names: 'accidental' } }), UNPAIRED],
  small: [
    (corpus) => measureVariants(corpus, SMALL_VARIANTS, 10),
    ['wiki-bio-fr-en', 'wiki-bio-zh-en', 'libreoffice-nl-en']
  ],
  scale: [measureScale, ['europarl-es-en']],
  accuracy: [measureAccuracy, ['wiki-bio-es-en', 'libreoffice-zh-en']],
  fit: [fitMatchWeights, ['weights']]
}

console.log(describeHardware())
const [measureRow, corpora] = ROWS[row]
for (const corpus of corpusArguments.length > 0 ? corpusArguments : corpora)
  console.log(corpus, await measureRow(corpus))
