import { parseSetting } from '../core/resolve-settings'
import type { Rows, RowsSetting } from '../core/setting'
import type { BySide } from '../core/sides'
import { createUnknownNameError } from '../core/unknown-name-error'
import { readLexiconFile } from '../io/read-lexicon'
import { readPairList } from '../io/read-pair-list'
import { readWordList } from '../io/read-word-list'
import { isTableInput, type TableInput, toTableInput } from '../io/table-input'
import { ALL_SETTINGS, isListSetting } from '../methods/settings'

/** Unvalidated settings: text or values, and paths for lists. */
export type RawSettings = Readonly<Record<string, unknown>>

export function getThreadLimit({ threads }: RawSettings = {}): number | undefined {
  return threads === undefined ? undefined : Number(parseSetting('threads', ALL_SETTINGS.threads, threads))
}

/** The paths of the seed lexicon, the stop list and any other list that `values` names as a file. */
export function getListPaths(values: RawSettings = {}): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    isListSetting(name) && isTableInput(value) ? toTableInput(value).path : []
  )
}

export interface ListOptions {
  readonly encoding?: string
  readonly languages?: BySide<string>
  /** Receives a note on how each seed lexicon was read, with its count of rejected rows. */
  readonly onNote?: (note: string) => void
}

/** Validates every name and value against `ALL_SETTINGS`, and reads the list files. */
export async function checkSettings(values: RawSettings, options: ListOptions = {}): Promise<RawSettings> {
  const checked: [string, unknown][] = []
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(ALL_SETTINGS, name)) throw createUnknownNameError('setting', name, Object.keys(ALL_SETTINGS))
    if (value === undefined) continue
    const setting = ALL_SETTINGS[name]
    checked.push([
      name,
      setting.kind === 'rows' && isTableInput(value)
        ? await readRows(toTableInput(value), setting, options)
        : parseSetting(name, setting, value)
    ])
  }
  return Object.fromEntries(checked)
}

async function readRows(
  file: TableInput,
  setting: RowsSetting,
  { encoding, languages, onNote }: ListOptions
): Promise<Rows> {
  const options = { ...file, encoding: file.encoding ?? encoding, languages }
  if (setting.columns === 1)
    return (await readWordList(file.path, { ...options, optionPrefix: 'stop-list-' })).map((word) => [word])
  if (setting.isPairList) return readPairList(file.path, options)
  const { pairs, note } = await readLexiconFile(file.path, { ...options, optionPrefix: 'seed-' })
  onNote?.(note)
  return pairs
}
