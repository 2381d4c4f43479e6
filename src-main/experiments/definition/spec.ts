import type { Infer } from '../../core/json-schema'
import type * as schemas from './schema'

/** Exactly one of `path`, `id`, `pairs` and `titles` is set. */
export type GoldSpec = Infer<typeof schemas.GOLD_SCHEMA>
/** Another system's output: either `ranking` or `vectors`. */
export type ImportSpec = Infer<typeof schemas.IMPORT_SCHEMA>
export type SourceSpec = Infer<typeof schemas.SOURCE_SCHEMA>
/** Either files (`path`, `from` and `to`) or a stored corpus (`id`). */
export type CorpusEntry = Infer<typeof schemas.CORPUS_SCHEMA>
export type MethodEntry = Infer<typeof schemas.METHOD_SCHEMA>
export type { TableSpec } from '../../analysis/request'
/** The content of a YAML file, before `extends` and the defaults are applied. */
export type ExperimentFile = Infer<typeof schemas.EXPERIMENT_SCHEMA>

/** A setting whose value is a list is swept. */
export type ExperimentSpec = Omit<ExperimentFile, 'extends'> & Required<Pick<ExperimentFile, 'name' | 'methods'>>

export function toGoldSpec(gold: string | number | GoldSpec): GoldSpec {
  return typeof gold === 'string' ? { path: gold } : typeof gold === 'number' ? { id: gold } : gold
}

export function toMethodEntry(method: string | MethodEntry): MethodEntry {
  return typeof method === 'string' ? { method } : method
}
