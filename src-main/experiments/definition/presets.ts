import { readPreset } from './read-file'
import { PRESET_NAMES } from './schema'
import type { ExperimentSpec } from './spec'

export type Preset = Omit<ExperimentSpec, 'corpora'> & { readonly title: string }

/** The papers' experiments, without their corpora and their filters on gold set names. */
export function listPresets(): Promise<Preset[]> {
  return Promise.all(
    PRESET_NAMES.map(async (file) => {
      const { name, description, methods, settings, seeds, tables = {} } = await readPreset(file)
      const unfilteredTables = Object.entries(tables).map(([key, table]) => {
        const where = Object.entries(table.where ?? {}).filter(([dimension]) => dimension !== 'gold')
        return [key, { ...table, where: Object.fromEntries(where) }] as const
      })
      const title = /^.+? \(\d{4}\)/.exec(description ?? '')?.[0] ?? name
      return { name, title, description, methods, settings, seeds, tables: Object.fromEntries(unfilteredTables) }
    })
  )
}
