import type { Declarations, Setting, SettingValue } from '../core/setting'
import { CORPUS_FORMAT_NAMES } from '../corpus/formats/registry'
import { DEFAULT_METHOD, METHODS } from '../methods/registry'
import type { Requirement } from '../methods/requirements'
import { ALL_SETTINGS, getMethodSettings } from '../methods/settings'
import { vocabularySettings } from '../vocabulary/settings'
import { MINE_SETTINGS } from './corpora'

type Serialisable<Declared> = Declared extends Setting
  ? Omit<Declared, 'default'> & { readonly name: string; readonly default?: SettingValue }
  : never

/** A computed default is omitted; `defaultText` describes it. */
export type SettingEntry = Serialisable<Setting>

export interface MethodEntry {
  readonly name: string
  readonly title: string
  readonly summary: string
  readonly citation: string
  readonly requires: readonly Requirement[]
  readonly settings: readonly string[]
}

export interface Catalogue {
  readonly methods: readonly MethodEntry[]
  readonly defaultMethod: string
  readonly settings: readonly SettingEntry[]
  /** The names of the settings that determine a vocabulary. */
  readonly wordSettings: readonly string[]
  readonly mineSettings: readonly SettingEntry[]
  readonly corpusFormats: readonly string[]
}

function listSettingEntries(declarations: Declarations): SettingEntry[] {
  return Object.entries(declarations).map(([name, setting]) => ({
    ...setting,
    name,
    default: typeof setting.default === 'function' ? undefined : setting.default
  }))
}

/** The declarations from which the app generates its forms. */
export function getCatalogue(): Catalogue {
  return {
    methods: METHODS.map((method) => {
      const { name, title, summary, citation, requires = [] } = method
      return { name, title, summary, citation, requires, settings: Object.keys(getMethodSettings(method)) }
    }),
    defaultMethod: DEFAULT_METHOD.name,
    settings: listSettingEntries(ALL_SETTINGS),
    wordSettings: Object.keys(vocabularySettings),
    mineSettings: listSettingEntries(MINE_SETTINGS),
    corpusFormats: CORPUS_FORMAT_NAMES
  }
}
