import type { RawSettings } from '../api/runs'
import { InputError } from '../core/errors'
import type { Setting } from '../core/setting'
import { ALL_SETTINGS, isListSetting } from '../methods/settings'
import { getFileOptions, SEED_FILE } from './file-options'

/** `KEY=VALUE` arguments by key. `min_count` and `Min-Count` both mean `min-count`. */
export function parseAssignments(assignments: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const match = /^([^=]+)=(.*)$/s.exec(assignment)
      if (!match) throw new InputError(`--set takes KEY=VALUE, such as --set topics=500, and not "${assignment}".`)
      return [match[1].trim().toLowerCase().replaceAll('_', '-'), match[2]]
    })
  )
}

/** Pairs the path of each list in `settings` with its options, such as `--seed-columns`. */
export function withListOptions(settings: RawSettings, options: object, encoding?: string): RawSettings {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => {
      const prefix = name === 'seed-lexicon' ? SEED_FILE.prefix : `${name}-`
      return [name, isListSetting(name) ? { path: value, ...getFileOptions(options, prefix, encoding) } : value]
    })
  )
}

function describeDefault(setting: Setting): string {
  return setting.defaultText ?? (setting.kind === 'rows' ? 'none; give a file' : String(setting.default) || 'none')
}

export function describeSettings(): [name: string, description: string][] {
  return Object.entries(ALL_SETTINGS).map(([name, setting]) => {
    const choices =
      'choices' in setting && !setting.description.includes(setting.choices[0]) ? `: ${setting.choices.join(', ')}` : ''
    return [name, `${setting.description.replace(/\.$/, '')}${choices} (default: ${describeDefault(setting)})`]
  })
}
