import { TABLE_SCHEMA, type TableSpec } from '../../analysis/request'
import type { JsonObject } from '../../core/json'
import * as t from '../../core/json-schema'
import type { Setting } from '../../core/setting'
import type { BySide } from '../../core/sides'
import { CORPUS_FORMAT_NAMES } from '../../corpus/formats/registry'
import type { TableInput } from '../../io/table-input'
import { METHODS } from '../../methods/registry'
import { ALL_SETTINGS } from '../../methods/settings'
import type { RawSettings } from '../settings'

export { TABLE_SCHEMA }

/** The files in resources/experiments. */
export const PRESET_NAMES = ['vulic-moens-2013', 'yu-tsujii-2009'] as const

const PAIR: t.Schema<BySide<string>> = { type: 'array', items: t.string(), minItems: 2, maxItems: 2 }
const SETTINGS: t.Schema<RawSettings> = { $ref: '#/definitions/settings' }

const TABLE_OPTIONS = {
  encoding: t.string('If not UTF-8'),
  columns: t.string('The role of each column of a table, such as "source,target", with - to skip one'),
  header: t.integer(0, "The line number of a table's header row, or 0 for none")
}

/** A list as rows, as a path, or as a path with options. */
const LIST_FILE: JsonObject = {
  ...t.object({ path: t.string(), ...TABLE_OPTIONS }, ['path']),
  type: ['string', 'array', 'object']
}

const FILE_PAIRS: t.Schema<string | TableInput | readonly BySide<string>[]> = {
  ...LIST_FILE,
  items: PAIR,
  description: 'The files that belong together, or the path of their list'
}

const SOURCE_PROPERTIES = {
  path: t.string('One file of pairs, or the source side as a folder, a document or a JSON Lines file of documents'),
  'target-path': t.string('The target side, as a folder or a file'),
  format: t.enumOf(CORPUS_FORMAT_NAMES, "Where the file's name does not say"),
  ...TABLE_OPTIONS,
  'swap-sides': t.boolean('Read the target texts of one file of pairs as the source, and the reverse'),
  pairs: FILE_PAIRS
}

export const SOURCE_SCHEMA = t.object(SOURCE_PROPERTIES, ['path'])

export const GOLD_SCHEMA = t.object({
  name: t.string(),
  path: t.string('TSV, CSV, XLSX, or space-separated'),
  ...TABLE_OPTIONS,
  titles: t.boolean("Take the corpus's aligned titles that are one noun on both sides"),
  pairs: t.array(PAIR, 'The entries themselves'),
  /** The gold set keeps its folds unless `folds` is set. */
  id: t.integer(1, 'A gold set of the workspace'),
  'most-frequent': t.integer(1, 'Keep so many covered words, the most frequent'),
  sample: t.integer(1, 'Keep so many covered words, drawn at random'),
  seed: t.integer(0, 'Of the sample and the folds'),
  folds: t.integer(2),
  development: t.integer(0, 'How many of the folds are for choosing settings')
})

export const IMPORT_SCHEMA = t.object(
  {
    name: t.string('What tables call the system'),
    ranking: t.string('A table with the columns source and target, and perhaps rank and score'),
    vectors: { ...PAIR, description: "The source's and the target's aligned vectors, in word2vec's text format" },
    retrieval: t.enumOf(['csls', 'cosine']),
    ...TABLE_OPTIONS
  },
  ['name']
)

export const CORPUS_SCHEMA = t.object({
  name: t.string('What tables call it'),
  ...SOURCE_PROPERTIES,
  id: t.integer(1, 'A corpus of the workspace, in place of files'),
  from: t.string('The source language, such as es'),
  to: t.string('The target language, such as en'),
  merge: t.array(t.orString(SOURCE_SCHEMA), 'More files whose documents are added'),
  annotator: buildValueSchema(ALL_SETTINGS.annotator) as t.Schema<string>,
  /** They override the experiment's settings. */
  settings: SETTINGS,
  /** Through the library, an entry may also be the id of a gold set. */
  gold: t.array<string | number | t.Infer<typeof GOLD_SCHEMA>>(t.orString(GOLD_SCHEMA)),
  imports: t.array(IMPORT_SCHEMA, "Other systems' output on this corpus")
})

const METHOD_PROPERTIES = {
  method: t.string(),
  name: t.string('What tables call it'),
  /** They override the experiment's and the corpus's settings. */
  settings: SETTINGS,
  corpora: t.array(t.string(), 'Only on these')
}

export const METHOD_SCHEMA = t.object(METHOD_PROPERTIES, ['method'])

const TABLES: t.Schema<Readonly<Record<string, TableSpec>>> = {
  type: 'object',
  additionalProperties: TABLE_SCHEMA,
  propertyNames: { pattern: '^[\\p{L}\\p{N}][^/\\\\:]*$' }
}

const EXPERIMENT_PROPERTIES = {
  name: t.string("Its name in the workspace; the file's by default"),
  description: t.string(),
  extends: t.enumOf(PRESET_NAMES, 'A ready experiment, from which all that this file leaves out is taken'),
  corpora: { ...t.array(CORPUS_SCHEMA), minItems: 1 },
  methods: t.array(t.orString(METHOD_SCHEMA)),
  settings: SETTINGS,
  seeds: { ...t.array(t.integer(0, undefined, 2 ** 32 - 1)), minItems: 1 },
  tables: TABLES
}

export const EXPERIMENT_SCHEMA = t.object(EXPERIMENT_PROPERTIES, ['corpora'])

function buildValueSchema(setting: Setting): JsonObject {
  if ('min' in setting) return { type: setting.kind, minimum: setting.min, maximum: setting.max }
  if (setting.kind === 'choice') return t.enumOf(setting.choices)
  return { type: setting.kind === 'switch' ? 'boolean' : 'string' }
}

function buildSettingSchema(setting: Setting): JsonObject {
  const { description, kind, defaultText } = setting
  const metadata = { description, default: typeof setting.default === 'function' ? undefined : setting.default }
  if (kind === 'rows') return { ...metadata, ...LIST_FILE }
  const value = buildValueSchema(setting)
  const described = defaultText ? { description: `${description} (default: ${defaultText})` } : metadata
  return { ...described, anyOf: [value, { ...t.array(value), minItems: 1 }] }
}

/** `exact` enumerates the methods and settings, for editors. The reader checks those itself, with better messages. */
export function buildExperimentSchema(exact: boolean): JsonObject {
  if (!exact) return { ...EXPERIMENT_SCHEMA, definitions: { settings: { type: 'object' } } }
  const method = t.enumOf(METHODS.map(({ name }) => name))
  const methods = t.array({ anyOf: [method, t.object({ ...METHOD_PROPERTIES, method }, ['method'])] })
  const settings = Object.entries(ALL_SETTINGS).map(([name, setting]) => [name, buildSettingSchema(setting)] as const)
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Crosslex experiment',
    ...t.object({ ...EXPERIMENT_PROPERTIES, methods }, ['corpora']),
    definitions: { settings: t.object(Object.fromEntries(settings)) }
  }
}
