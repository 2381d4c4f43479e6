import type { Settings } from '../../src-main/core/setting'
import type { Preset } from '../../src-main/experiments/definition/presets'
import type { ExperimentSpec, MethodEntry } from '../../src-main/experiments/experiment'
import { catalogue, corpora, goldSets } from '../shared/entities'
import type { SettingValues } from '../shared/setting-values'

export interface Form {
  readonly name: string
  /** The title of the applied preset. */
  readonly preset?: string
  /** Defaults to the globally selected corpus. */
  readonly corpora?: readonly number[]
  readonly methods: readonly MethodEntry[]
  readonly settings: Readonly<SettingValues>
}

export const DEFAULT_FORM: Form = {
  name: '',
  methods: ['topic-bc', 'response-bc', 'fusion'].map((method) => ({ method })),
  settings: {}
}

export function createPresetForm({ title, methods, settings = {}, seeds }: Preset): Omit<Form, 'name'> {
  const entries = Object.entries({ ...settings, ...(seeds && { seed: seeds }) })
  return {
    preset: title,
    methods: methods.map((method) => (typeof method === 'string' ? { method } : { ...method, corpora: undefined })),
    settings: Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().map(String)]))
  }
}

/** The names of the settings that at least one of the chosen methods has. */
export function getUsedSettings({ methods }: Form): Set<string> {
  const chosen = catalogue.value?.methods.filter(({ name }) => methods.some(({ method }) => method === name)) ?? []
  return new Set([...chosen.flatMap(({ settings }) => settings), 'threads'])
}

/** The `vocabularySettings` that the form does not set. None is inherited with a preset or another annotator. */
export function getInheritedSettings({ preset, settings }: Form, vocabularySettings: Settings): Settings {
  if (preset ?? settings.annotator?.some((annotator) => annotator !== (vocabularySettings.annotator ?? annotator)))
    return {}
  return Object.fromEntries(Object.entries(vocabularySettings).filter(([name]) => !settings[name]?.length))
}

/** Includes all gold sets of each corpus. `corpusSettings` has an entry for each selected corpus. */
export function buildSpec(
  form: Form,
  name: string,
  corpusSettings: ReadonlyMap<number, Settings>,
  preset?: Preset
): ExperimentSpec {
  const usedNames = getUsedSettings(form)
  const settings = Object.entries(form.settings).flatMap(([key, values = []]) =>
    usedNames.has(key) && values.length > 0 ? [[key, values.length === 1 ? values[0] : values]] : []
  )
  return {
    name,
    corpora: corpora.value
      .filter(({ id }) => corpusSettings.has(id))
      .map(({ id }) => ({
        id,
        settings: corpusSettings.get(id),
        gold: goldSets.value.filter(({ corpus }) => corpus === id).map((set) => set.id)
      })),
    methods: form.methods,
    settings: Object.fromEntries(settings),
    tables: preset?.tables
  }
}
