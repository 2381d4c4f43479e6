// Saves a small workspace of today's format, with digests of what it holds. Run it once for each new format version.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { digestQuery, fixtureFile, PUBLIC_VIEWS } from '../support/fixture'
import { createToyGold, createToyPairs, toJsonLines } from '../support/toy-corpus'

// A workspace records where its corpora came from, so this is a path that names no machine.
const directory = '/tmp/crosslex-fixture'
const crosslex = (...words: string[]) =>
  execFileSync(process.execPath, [resolvePackagePath('out', 'main', 'cli.js'), ...words, '--workspace', 'w'], {
    cwd: directory,
    encoding: 'utf8'
  })
const sql = (query: string) => JSON.parse(crosslex('sql', query, '--json'))

const corpus = { name: 'toy', path: 'pairs.jsonl', from: 'es', to: 'en', annotator: 'tokens', gold: ['gold.tsv'] }
const experiment = {
  name: 'toy',
  corpora: [corpus],
  methods: ['response-bc', 'context-heterogeneity', 'fusion'],
  settings: { topics: 5, sweeps: 20 }
}
mkdirSync(directory)
try {
  writeFileSync(`${directory}/pairs.jsonl`, toJsonLines(createToyPairs({ pairs: 20, words: 15, length: 20 })))
  writeFileSync(`${directory}/gold.tsv`, createToyGold(16))
  writeFileSync(`${directory}/toy.yaml`, JSON.stringify(experiment))
  crosslex('run', 'toy.yaml')
  crosslex('review', 'accept', 'toy', 's1', 't1', '--note', 'Checked')
  crosslex('review', 'correct', 'toy', 's2', 'straße')
  crosslex('corpus', 'pairs', 'toy', '--confirm', 'p0', 'p0', '--break', 'p1', 'p1')
  crosslex('queries', 'save', 'best', 'FROM candidates WHERE rank = 1')
  crosslex('compact')

  const [{ version }] = sql('SELECT version FROM store.format')
  const views = PUBLIC_VIEWS.map((view) => {
    const columns = sql(`DESCRIBE ${view}`).map((row: { column_name: string }) => row.column_name)
    return { view, columns, digest: sql(digestQuery(view, columns))[0].digest }
  })
  writeFileSync(fixtureFile(version, 'json'), `[\n${views.map((view) => JSON.stringify(view)).join(',\n')}\n]\n`)
  writeFileSync(fixtureFile(version, 'crosslex.gz'), gzipSync(readFileSync(`${directory}/w`), { level: 9 }))
} finally {
  rmSync(directory, { recursive: true })
}
