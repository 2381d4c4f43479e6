import type { TableInput } from '../../src-main/io/table-input'

/** A form's values by setting name. Several values are a sweep, and none means the default. */
export type SettingValues = Record<string, readonly (string | TableInput)[] | undefined>

export function getFirstValues(settings: SettingValues): Record<string, string | TableInput | undefined> {
  return Object.fromEntries(Object.entries(settings).map(([name, values]) => [name, values?.[0]]))
}
