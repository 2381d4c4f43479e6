// The corpora that fusion is measured on, and the variants of them that test its limits.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import {
  getGroup,
  getSourceLanguage,
  listGoldFiles,
  type TuningCase,
  TUNING_CASES,
  type Variant as TuningVariant
} from '../../scripts/fusion-tuning/cases'
import { prepareCorpusFiles } from '../../scripts/fusion-tuning/load-corpus'
import { createRandom } from '../support/random'
import { resolveSharedData } from '../support/shared'

/**
 * `long` joins the nouns into five pairs. The rest are raw text. `shuffled` is renamed and shuffled. `third` is every
 * third pair, and `mixed` adds one document of each other pair, on alternate sides, and is renamed and shuffled too.
 */
export type Variant = TuningVariant | 'long' | 'shuffled' | 'third' | 'mixed'
type Pair = Record<'source' | 'target', { text: string }>

export const DEVELOPMENT_CORPORA = ['wiki-fr-en', 'wiki-bio-es-en', 'libreoffice-zh-en']
export const CHECK_CORPUS = 'libreoffice-it-en'
export const UNPAIRED_CORPORA = TUNING_CASES.filter(({ regime }) => regime === 'unpaired').map(({ corpus }) => corpus)

export function getCase(corpus: string, variant: TuningVariant = 'raw'): TuningCase {
  const unpaired = TUNING_CASES.find((entry) => entry.corpus === corpus && entry.regime === 'unpaired')
  return unpaired ?? { regime: 'paired', corpus, variant, group: getGroup(corpus), weight: 1, goldNames: ['gold.tsv'] }
}

export const getGoldPaths = (corpus: string) => listGoldFiles(getCase(corpus)).map((file) => resolveSharedData(file))

const readPairs = (file: string): Pair[] =>
  gunzipSync(readFileSync(file))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

function writeJsonLines(directory: string, name: string, rows: object[]) {
  const file = path.join(directory, `${name}.jsonl`)
  mkdirSync(directory, { recursive: true })
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
  return file
}

/** The first `count` of the 50,000 documents of equal length that each side of wiki-fr-en is cut into. */
export function preparePassages(directory: string, count: number): string[] {
  const pairs = readPairs(resolveSharedData('corpora', 'wiki-fr-en', 'pairs.jsonl.gz'))
  return (['source', 'target'] as const).map((side) => {
    const words = pairs.flatMap((pair) => pair[side].text.split(' '))
    const size = words.length / 50_000
    const rows = Array.from({ length: count }, (_, index) => ({
      id: side === 'source' ? index : count + index,
      text: words.slice(index * size, (index + 1) * size).join(' ')
    }))
    return writeJsonLines(directory, `passages-${count}-${side}`, rows)
  })
}

/** The paths to give to `extract`. A derived variant is written to `directory`. */
export function prepareVariant(directory: string, corpus: string, variant: Variant): string[] {
  const prepareFiles = (base: TuningVariant) =>
    prepareCorpusFiles({ data: resolveSharedData(), cache: directory }, getCase(corpus, base))
  if (variant === 'raw' || variant === 'nouns' || variant === 'deleted') return prepareFiles(variant)
  const [original] = prepareFiles(variant === 'long' ? 'nouns' : 'raw')
  const pairs = readPairs(original)
  const writeRows = (name: string, rows: object[]) => writeJsonLines(directory, `${corpus}-${variant}-${name}`, rows)
  if (variant === 'third')
    return [
      writeRows(
        'pairs',
        pairs.filter((_, index) => index % 3 === 0)
      )
    ]
  if (variant === 'long') return [writeRows('pairs', joinPairs(pairs, 5))]
  const random = createRandom(1)
  return (['source', 'target'] as const).map((side, sideIndex) =>
    writeRows(
      side,
      pairs
        .filter((_, index) => variant === 'shuffled' || index % 3 !== 2 - sideIndex)
        .map((pair) => ({ text: pair[side].text, order: random() }))
        .sort((a, b) => a.order - b.order)
        .map(({ text }, index) => ({ id: `${index}`, text }))
    )
  )
}

function joinPairs(pairs: Pair[], count: number): Pair[] {
  const size = Math.ceil(pairs.length / count)
  return Array.from({ length: count }, (_, index) => {
    const group = pairs.slice(index * size, (index + 1) * size)
    const joinSide = (side: keyof Pair) => ({ text: group.map((pair) => pair[side].text).join('\n') })
    return { source: joinSide('source'), target: joinSide('target') }
  })
}

export const getAnnotator = (variant: Variant) =>
  ['nouns', 'long', 'deleted'].includes(variant) ? 'tokens' : 'builtin'

export const getWorkspacePath = (directory: string, corpus: string, variant: Variant) =>
  path.join(directory, `${corpus}-${variant}.crosslex`)

export const getLexiconPath = (directory: string) => path.join(directory, 'lexicon.tsv')

/** The command-line arguments that write each source word's best translation to `getLexiconPath`. */
export function buildExtractArguments(directory: string, corpus: string, variant: Variant) {
  return [
    ...['extract', ...prepareVariant(directory, corpus, variant), '--from', getSourceLanguage(corpus), '--to', 'en'],
    ...['--annotator', getAnnotator(variant), '--top', '1', '--out', getLexiconPath(directory)]
  ]
}
