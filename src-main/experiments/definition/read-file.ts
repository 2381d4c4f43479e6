import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import type { Document, LineCounter, Node } from 'yaml'
import { parseMetric } from '../../analysis/metrics'
import { checkDimension } from '../../analysis/pivot'
import type { Pivot } from '../../analysis/request'
import { createLineError, getErrorMessage, InputError } from '../../core/errors'
import { resolvePackagePath } from '../../core/package-path'
import { parseSetting } from '../../core/resolve-settings'
import { createUnknownNameError } from '../../core/unknown-name-error'
import { readText } from '../../io/text-file'
import { getMethod } from '../../methods/registry'
import { ALL_SETTINGS } from '../../methods/settings'
import type { RawSettings } from '../settings'
import { listPaths, mapPaths } from './paths'
import { buildExperimentSchema } from './schema'
import { type ExperimentFile, type ExperimentSpec, toMethodEntry } from './spec'
import { coerceToSchema, findSchemaViolation, type KeyPath, normaliseKey, type Violation } from './validate'

const MAX_FILE_BYTES = 10e6
const MAX_DEPTH = 200

export function getPresetPath(name: string): string {
  return resolvePackagePath('resources', 'experiments', `${name}.yaml`)
}

function checkSetting(name: string, value: unknown): void {
  if (!Object.hasOwn(ALL_SETTINGS, name)) throw createUnknownNameError('setting', name, Object.keys(ALL_SETTINGS))
  if (ALL_SETTINGS[name].kind !== 'rows')
    for (const item of [value].flat()) parseSetting(name, ALL_SETTINGS[name], item)
}

/** The first method, setting, dimension or metric that the schema accepts but that is invalid. */
function findSemanticViolation({
  settings,
  seeds,
  corpora,
  methods = [],
  tables = {}
}: ExperimentFile): Violation | undefined {
  type Check = readonly [KeyPath, () => unknown]
  const listSettingChecks = (keys: KeyPath, values: RawSettings = {}): Check[] =>
    Object.entries(values).map(([name, value]) => [[...keys, 'settings', name], () => checkSetting(name, value)])
  const checks: Check[] = [
    ...methods
      .map(toMethodEntry)
      .flatMap(({ method, settings: overrides }, index): Check[] => [
        [['methods', index], () => getMethod(method)],
        ...listSettingChecks(['methods', index], overrides)
      ]),
    ...listSettingChecks([], settings),
    ...corpora.flatMap((corpus, index) => listSettingChecks(['corpora', index], corpus.settings)),
    ...Object.entries(tables as Record<string, Pivot>).map(
      ([name, { rows = [], columns = [], where = {}, metrics = [] }]): Check => [
        ['tables', name],
        () => [
          [...rows, ...columns, ...Object.keys(where)].map(checkDimension),
          metrics.map((metric) => parseMetric(metric))
        ]
      ]
    )
  ]
  for (const [keys, check] of checks) {
    try {
      check()
    } catch (error) {
      return { path: keys, message: getErrorMessage(error) }
    }
  }
  if (!seeds || settings?.seed === undefined) return undefined
  return { path: ['seeds'], message: 'both "seeds" and the setting "seed" are given. Keep one.' }
}

async function findLineNumber(document: Document, lines: LineCounter, keys: KeyPath): Promise<number> {
  const { isMap, isSeq } = await import('yaml')
  let node: unknown = document.contents
  let offset = 0
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((item) => normaliseKey(String(item.key)) === normaliseKey(String(key)))
      : undefined
    const next = pair ? pair.value : isSeq(node) ? node.items[Number(key)] : undefined
    if (next === undefined) continue
    offset = ((pair?.key ?? next) as Node).range?.[0] ?? offset
    node = next
  }
  return lines.linePos(offset).line
}

async function assertNestingDepth(file: string, text: string): Promise<void> {
  const { Lexer, Parser } = await import('yaml')
  const parser = new Parser()
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token))
    if (parser.stack.length > MAX_DEPTH)
      throw new InputError(`${file}: nesting over 200 deep is past the limit. Is it the right file?`)
  }
}

async function parseExperiment(file: string, text: string): Promise<ExperimentFile> {
  await assertNestingDepth(file, text)
  const { LineCounter, parseDocument } = await import('yaml')
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { logLevel: 'error', lineCounter, prettyErrors: false, merge: true })
  const [syntaxError] = document.errors
  if (syntaxError)
    throw createLineError(
      file,
      lineCounter.linePos(syntaxError.pos[0]).line,
      `${syntaxError.message}. Mend the YAML there.`
    )
  const schema = buildExperimentSchema(false)
  let content: ExperimentFile
  try {
    content = coerceToSchema(document.toJS() ?? {}, schema) as ExperimentFile
  } catch (error) {
    throw new InputError(`${file}: ${getErrorMessage(error)}. Mend its anchors and aliases.`)
  }
  const violation = (await findSchemaViolation(content, schema)) ?? findSemanticViolation(content)
  if (violation)
    throw createLineError(file, await findLineNumber(document, lineCounter, violation.path), violation.message)
  return content
}

/** A paper's experiment. Its corpora are placeholders. */
export async function readPreset(name: string): Promise<ExperimentSpec> {
  return (await parseExperiment(name, await readText(getPresetPath(name)))) as ExperimentSpec
}

/** Validates `file`, and makes its paths absolute. `needsFiles` also checks that they exist. */
export async function readExperimentFile(file: string, needsFiles: boolean = true): Promise<ExperimentSpec> {
  if (((await stat(file).catch(() => undefined))?.size ?? 0) > MAX_FILE_BYTES)
    throw new InputError(`${file} is over 10 MB, which is too large for an experiment file. Is it the right file?`)
  const text = (await readText(file)).replace(/\r\n?/g, '\n')
  const { extends: parent, ...content } = await parseExperiment(file, text)
  const preset = parent === undefined ? undefined : await readPreset(parent)
  const spec: ExperimentSpec = {
    name: path.parse(file).name,
    methods: preset?.methods ?? [],
    ...content,
    ...(preset && {
      settings: { ...preset.settings, ...content.settings },
      tables: { ...preset.tables, ...content.tables }
    })
  }
  if (spec.methods.length === 0 && !spec.corpora.some(({ imports }) => imports?.length))
    throw createLineError(file, 1, 'no method is named. Add a line such as "methods: [response-bc, fusion]".')

  const resolvePath = (input: string): string => {
    const literal = path.resolve(path.dirname(file), input.replace(/^~(?=[/\\])/, homedir()))
    // A file that was written on Windows may have backslashes as separators.
    return existsSync(literal) ? literal : path.resolve(path.dirname(file), literal.replaceAll('\\', '/'))
  }
  const missing = needsFiles ? listPaths(spec).find((input) => !existsSync(resolvePath(input))) : undefined
  if (missing !== undefined) {
    const line = text.slice(0, Math.max(0, text.indexOf(missing))).split('\n').length
    const message = `there is no ${resolvePath(missing)}. Check the path, which is relative to this file.`
    throw createLineError(file, line, message)
  }
  return mapPaths(spec, resolvePath)
}
