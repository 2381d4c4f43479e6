import { hashJson } from '../core/hash'
import type { Settings, SettingValue } from '../core/setting'
import { VERSION } from '../core/version'

const SHORT_HASH_LENGTH = 8

export function truncateHash(hash: string): string {
  return hash.slice(0, SHORT_HASH_LENGTH)
}

/** A list is formatted as its length and its hash. */
export function formatSetting(value: SettingValue): string {
  if (typeof value !== 'object') return String(value)
  return value.length === 0 ? 'none' : `${value.length}#${truncateHash(hashJson(value))}`
}

/** One line of `name:value` fields that identifies everything that a metric depends on. */
export function formatSignature(fields: Settings): string {
  return Object.entries({ ...fields, ties: 'against', version: VERSION })
    .map(([name, value]) => `${name}:${formatSetting(value)}`)
    .join('|')
}
