import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { readPresetText } from '../../src-main/experiments/definition/export-file'
import { listPresets } from '../../src-main/experiments/definition/presets'
import { readExperimentFile } from '../../src-main/experiments/definition/read-file'
import { buildExperimentSchema, PRESET_NAMES } from '../../src-main/experiments/definition/schema'
import { createScratchDirectory } from '../support/scratch'

const CORPORA = 'corpora:\n  - { name: es-en, path: wiki/pairs.jsonl, from: es, to: en, gold: [gold.tsv] }\n'
const MINIMAL_SPEC = `name: topics\n${CORPORA}methods: [fusion]\nsettings: { min-count: [2, 5] }\nseeds: [1]\n`

async function readSpec(text: string | Uint8Array) {
  const getPath = createScratchDirectory({ 'study.yaml': text, 'wiki/pairs.jsonl': '', 'gold.tsv': '' })
  return JSON.parse(JSON.stringify(await readExperimentFile(getPath('study.yaml'))).replaceAll(getPath(), 'HERE'))
}

test('the published schema is current; `crosslex experiment --schema` writes it', () => {
  const published = JSON.parse(
    readFileSync(resolvePackagePath('resources', 'experiments', 'experiment.schema.json'), 'utf8')
  )
  expect(published).toEqual(buildExperimentSchema(true))
})

test('the published schema accepts the presets, and no unknown setting', async () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(buildExperimentSchema(true))))
  for (const name of PRESET_NAMES) expect(isValid(parse(await readPresetText(name)))).toBe(true)
  expect(isValid(parse(MINIMAL_SPEC))).toBe(true)
  expect(isValid(parse(MINIMAL_SPEC.replace('min-count', 'min-cuont')))).toBe(false)
})

test('each preset is titled after its paper', async () => {
  expect((await listPresets()).map(({ title }) => title)).toEqual(['Vulić & Moens (2013)', 'Yu & Tsujii (2009)'])
})

test('paths are relative to the file', async () => {
  expect((await readSpec(MINIMAL_SPEC)).corpora).toEqual([
    { name: 'es-en', path: 'HERE/wiki/pairs.jsonl', from: 'es', to: 'en', gold: ['HERE/gold.tsv'] }
  ])
})

test.each([
  ['a BOM and CRLF', `\ufeff${MINIMAL_SPEC.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${MINIMAL_SPEC}`, 'utf16le')],
  [
    'one item for a list',
    MINIMAL_SPEC.replace('[fusion]', 'fusion').replace('[gold.tsv]', 'gold.tsv').replace('[1]', '1')
  ],
  ['other spellings of keys', MINIMAL_SPEC.replace('min-count', 'min_count').replace('methods', 'Methods')],
  ['a Windows path', MINIMAL_SPEC.replace('wiki/', 'wiki\\')],
  ['an empty key', `${MINIMAL_SPEC}tables:\n`]
])('%s changes nothing', async (_, text) => expect(await readSpec(text)).toEqual(await readSpec(MINIMAL_SPEC)))

test.each([
  [MINIMAL_SPEC.replace('methods', 'metods'), /line 4: Unknown key "metods". Did you mean "methods"/],
  [MINIMAL_SPEC.replace('fusion', 'fusoin'), /line 4: Unknown method "fusoin". Did you mean "fusion"/],
  [MINIMAL_SPEC.replace('min-count', 'min-cont'), /line 5: .*Did you mean "min-count"/],
  [MINIMAL_SPEC.replace('[2, 5]', '[2, 0]'), /line 5: .*must be a whole number from 1/],
  [MINIMAL_SPEC.replace('[1]', '[one]'), /line 6: An entry of "seeds" must be a whole number/],
  [MINIMAL_SPEC.replace('gold.tsv', 'gone.tsv'), /line 3: there is no .*gone.tsv/],
  [`${MINIMAL_SPEC}seeds: [2]\n`, /line 7: Map keys must be unique/],
  [`${MINIMAL_SPEC}tables:\n  one: { metrics: [f1] }\n`, /line 8: Unknown metric "f1"/],
  [`${MINIMAL_SPEC}tables:\n  ../one: {}\n`, /cannot name a file/],
  [`${MINIMAL_SPEC}__proto__: { a: 1 }\n`, /line 7: Unknown key/],
  ['', /lacks "corpora"/],
  [CORPORA, /no method is named/]
])('violation %# is reported with its line number', (text, message) => expect(readSpec(text)).rejects.toThrow(message))

test('a file that extends a preset supplies its corpora, and overrides single settings', async () => {
  const spec = await readSpec(`extends: vulic-moens-2013\n${CORPORA}settings: { topics: 500 }`)
  expect(spec).toMatchObject({
    name: 'study',
    corpora: [{ name: 'es-en' }],
    settings: { topics: 500, annotator: 'spacy' }
  })
  expect(spec.methods).toHaveLength(4)
  expect(Object.keys(spec.tables)).toContain('table-4')
})
