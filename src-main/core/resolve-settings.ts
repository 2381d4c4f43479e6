import type { CorpusMetadata } from './corpus-metadata'
import { InputError } from './errors'
import type { Declarations, NumberSetting, Rows, Setting, Settings, SettingValue } from './setting'
import { createUnknownNameError } from './unknown-name-error'

const SWITCH_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const)
])

/** The parsed value in `values`, or else the default, of every declared setting. Undeclared keys are ignored. */
export function resolveSettings(
  declarations: Declarations,
  values: Readonly<Record<string, unknown>>,
  corpus: CorpusMetadata
): Settings {
  const settings: Record<string, SettingValue> = {}
  for (const [name, setting] of Object.entries(declarations)) {
    if (Object.hasOwn(values, name) && values[name] !== undefined)
      settings[name] = parseSetting(name, setting, values[name])
    else settings[name] = typeof setting.default === 'function' ? setting.default(settings, corpus) : setting.default
  }
  return settings
}

/** `value` may be text, as typed on a command line. */
export function parseSetting(name: string, setting: Setting, value: unknown): SettingValue {
  const text = String(value).trim()
  switch (setting.kind) {
    case 'integer':
    case 'number':
      return parseNumber(name, setting, text)
    case 'choice':
      return parseChoice(name, setting.choices, text)
    case 'choices': {
      const selected = text.split(/[\s,+]+/).map((word) => word && parseChoice(name, setting.choices, word))
      return setting.choices.filter((choice) => selected.includes(choice)).join(',')
    }
    case 'switch':
      return SWITCH_WORDS.get(text.toLowerCase()) ?? rejectValue(name, 'true or false', text)
    case 'text':
      return text
    case 'rows':
      return parseRows(name, setting.columns, value)
  }
}

function parseNumber(name: string, { kind, min, max }: NumberSetting, text: string): number {
  const number = text === '' ? NaN : Number(text)
  if (number >= min && number <= max && (kind === 'number' || Number.isInteger(number))) return number
  return rejectValue(name, `a ${kind === 'integer' ? 'whole number' : 'number'} from ${min} to ${max}`, text)
}

function parseChoice(name: string, choices: readonly string[], text: string): string {
  const choice = choices.find((known) => known.toLowerCase() === text.toLowerCase())
  if (choice === undefined) throw createUnknownNameError(name, text, choices)
  return choice
}

function parseRows(name: string, columns: number, value: unknown): Rows {
  const rows = Array.isArray(value) ? value.map((row: unknown) => [row].flat().map(String)) : undefined
  if (rows?.every((row) => row.length === columns)) return rows
  return rejectValue(name, `a file, or a list of ${columns === 1 ? 'words' : 'pairs of words'}`, JSON.stringify(value))
}

function rejectValue(name: string, expected: string, text: string): never {
  throw new InputError(`The setting "${name}" must be ${expected}, not "${text.slice(0, 60)}".`)
}
