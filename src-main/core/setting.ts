import type { CorpusMetadata } from './corpus-metadata'

/** The rows of a user's list. They replace its path, so that a stage key hashes the contents. */
export type Rows = readonly (readonly string[])[]
export type SettingValue = number | string | boolean | Rows
export type Settings = Readonly<Record<string, SettingValue>>

interface BaseSetting<Value> {
  readonly description: string
  /** A function receives the settings declared before this one. */
  readonly default: Value | ((settings: Settings, corpus: CorpusMetadata) => Value)
  /** Shown in help where the default is a function. */
  readonly defaultText?: string
}

export interface NumberSetting extends BaseSetting<number> {
  readonly kind: 'integer' | 'number'
  readonly min: number
  readonly max: number
}

/** `choice` is one of `choices`. `choices` is any subset, as one comma-separated string in their order. */
export interface ChoiceSetting extends BaseSetting<string> {
  readonly kind: 'choice' | 'choices'
  readonly choices: readonly string[]
}

interface TextSetting extends BaseSetting<string> {
  readonly kind: 'text'
}

export interface SwitchSetting extends BaseSetting<boolean> {
  readonly kind: 'switch'
}

/** Given as the path of a list or, in an experiment file, as its rows. */
export interface RowsSetting extends BaseSetting<Rows> {
  readonly kind: 'rows'
  readonly columns: 1 | 2
  /** True if the rows are pairs of document names, whose punctuation must not be read as that of a lexicon. */
  readonly isPairList?: boolean
}

export type Setting = NumberSetting | ChoiceSetting | TextSetting | SwitchSetting | RowsSetting

/** Settings by the name that users type. */
export type Declarations = Readonly<Record<string, Setting>>

type ValueTypes = { integer: number; number: number; switch: boolean; rows: Rows }
type ValueOf<Kind> = Kind extends keyof ValueTypes ? ValueTypes[Kind] : string

export type Values<D extends Declarations> = { readonly [Name in keyof D]: ValueOf<D[Name]['kind']> }
