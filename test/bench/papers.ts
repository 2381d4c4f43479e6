// Runs the two ready experiments for docs/papers.md, and writes their tables. DIRECTORY keeps the workspace too.
// Usage: crosslex setup spacy es it nl fr zh en && npx tsx test/bench/papers.ts DIRECTORY
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { resolveSharedData } from '../support/shared'

const MAX_LEAD_LENGTH = 2500
const settings = { 'check-languages': false, 'skip-code': false }

const directory = process.argv[2]
mkdirSync(directory, { recursive: true })
const resolvePairsFile = (corpus: string) => resolveSharedData('corpora', corpus, 'pairs.jsonl.gz')
const resolveLexicon = (name: string) => resolveSharedData('lexicons', `${name}.tsv`)

function defineCorpus(name: string, source: string, gold?: object) {
  const from = source.split('-').at(-2)
  return {
    name,
    path: resolvePairsFile(source),
    from,
    to: 'en',
    gold: [gold ?? resolveLexicon(`vulic1000-${from}-en`)]
  }
}

/** Yu and Tsujii use lead sections. These articles have lost their headings, so they are cut after a sentence. */
function writeLeadSections(source: string) {
  const truncateDocument = ({ title, text }: { title: string; text: string }) => ({
    title,
    text: text.length <= MAX_LEAD_LENGTH ? text : text.slice(0, text.lastIndexOf('.', MAX_LEAD_LENGTH) + 1)
  })
  const lines = gunzipSync(readFileSync(resolvePairsFile(source)))
    .toString()
    .trim()
    .split('\n')
  const pairs = lines
    .map((line) => JSON.parse(line))
    .map((pair) => ({ source: truncateDocument(pair.source), target: truncateDocument(pair.target) }))
  const file = path.resolve(directory, `${source}-openings.jsonl`)
  writeFileSync(file, pairs.map((pair) => `${JSON.stringify(pair)}\n`).join(''))
  return file
}

const EXPERIMENTS = {
  'vulic-moens-2013': [
    defineCorpus('IT-EN', 'libreoffice-it-en'),
    defineCorpus('ES-EN', 'wiki-bio-es-en'),
    defineCorpus('NL-EN', 'libreoffice-nl-en'),
    { ...defineCorpus('NL-EN+EP', 'libreoffice-nl-en'), merge: [resolvePairsFile('europarl-nl-en')] }
  ],
  'yu-tsujii-2009': [
    defineCorpus('ZH-EN', 'libreoffice-zh-en', { name: 'dictionary', path: resolveLexicon('cedict-zh-en'), folds: 3 }),
    {
      ...defineCorpus('FR-EN', 'wiki-fr-en', { name: 'titles', titles: true, sample: 500, folds: 10, development: 5 }),
      path: writeLeadSections('wiki-fr-en')
    }
  ]
}

for (const [name, corpora] of Object.entries(EXPERIMENTS)) {
  const file = path.join(directory, `${name}.yaml`)
  writeFileSync(file, JSON.stringify({ name, extends: name, corpora, settings }))
  const pathArgs = ['--workspace', path.join(directory, 'papers.crosslex'), '--out', path.join(directory, name)]
  execFileSync(process.execPath, [resolvePackagePath('out', 'main', 'cli.js'), 'run', file, ...pathArgs], {
    stdio: 'inherit'
  })
}
