import { isTableInput } from '../../io/table-input'
import { isListSetting } from '../../methods/settings'
import type { RawSettings } from '../settings'
import type { CorpusEntry, ExperimentSpec, SourceSpec } from './spec'

/** A copy of `spec` with `mapPath` applied to every path in it. */
export function mapPaths(spec: ExperimentSpec, mapPath: (file: string) => string): ExperimentSpec {
  const mapInput = <Value>(value: Value): Value => {
    if (!isTableInput(value)) return value
    return (typeof value === 'string' ? mapPath(value) : { ...value, path: mapPath(value.path) }) as Value
  }
  const mapSettings = (settings?: RawSettings): RawSettings | undefined =>
    settings &&
    Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [name, isListSetting(name) ? mapInput(value) : value])
    )
  const mapSource = <Source extends Partial<SourceSpec>>(source: Source): Source => ({
    ...source,
    path: mapInput(source.path),
    'target-path': mapInput(source['target-path']),
    pairs: mapInput(source.pairs)
  })
  const mapCorpus = (entry: CorpusEntry): CorpusEntry => ({
    ...mapSource(entry),
    merge: entry.merge?.map((source) => (typeof source === 'string' ? mapPath(source) : mapSource(source))),
    settings: mapSettings(entry.settings),
    gold: entry.gold?.map(mapInput),
    imports: entry.imports?.map((system) => ({
      ...system,
      ranking: mapInput(system.ranking),
      vectors: system.vectors && [mapPath(system.vectors[0]), mapPath(system.vectors[1])]
    }))
  })
  const corpora = spec.corpora.map(mapCorpus)
  const methods = spec.methods.map((method) =>
    typeof method === 'string' ? method : { ...method, settings: mapSettings(method.settings) }
  )
  return { ...spec, corpora, methods, settings: mapSettings(spec.settings) }
}

/** The paths of the lists, gold sets and imports, without those of the corpora, which may be directories. */
export function listTablePaths(spec: ExperimentSpec): string[] {
  const corpora = spec.corpora.map(({ settings, gold, imports }) => ({ settings, gold, imports }))
  return listPaths({ ...spec, corpora })
}

export function listPaths(spec: ExperimentSpec): string[] {
  const files: string[] = []
  mapPaths(spec, (file) => files[files.push(file) - 1])
  return files
}
