import type { TrustReport } from '../../src-main/presentation/trust'
import { defineQuery } from './use-data'

export interface Corpus {
  readonly id: number
  readonly name: string
  readonly languages: readonly [string, string]
  readonly pairs: number
  readonly documents: readonly [source: number, target: number]
  /** The import's notes on skipped or repaired input. */
  readonly notes: readonly string[]
  readonly note: string | null
}

export const CORPORA = defineQuery<Corpus>(
  `SELECT id, name, [source_language, target_language] AS languages, pairs, [source_documents, target_documents] AS documents,
          coalesce((report -> 'notes')::VARCHAR[], []) AS notes, note
   FROM corpora LEFT JOIN notes USING (id) ORDER BY is_latest DESC, lineage, version DESC`
)

export interface GoldSet {
  readonly id: number
  readonly corpus: number
  readonly name: string
  readonly note: string | null
  readonly hasDevelopmentFolds: boolean
}

export const GOLD_SETS = defineQuery<GoldSet>(
  `SELECT id, corpus, name, note, id IN (SELECT gold_set FROM gold_pairs WHERE split = 'development') AS hasDevelopmentFolds
   FROM gold_sets LEFT JOIN notes USING (id) ORDER BY id`
)

interface Experiment {
  readonly id: number
  readonly name: string
  readonly note: string | null
  /** The tables that it declares, as JSON. */
  readonly tables: string | null
  readonly runs: readonly number[]
}

export const EXPERIMENTS = defineQuery<Experiment>(
  `SELECT id, name, note, nullif((spec -> 'tables')::VARCHAR, '{}') AS tables,
          (SELECT coalesce(list(DISTINCT run), []) FROM experiment_runs WHERE experiment = id) AS runs
   FROM experiments LEFT JOIN notes USING (id) ORDER BY id DESC`
)

export interface Run {
  readonly id: number
  readonly corpus: number
  readonly method: string
  /** The user-assigned name, or else the label in an experiment. */
  readonly name: string | null
  /** True if `name` is user-assigned. A label is shared by the seeds and settings of a sweep. */
  readonly isNamed: boolean
  readonly isImported: boolean
  readonly hasSeedLexicon: boolean
  readonly status: string
  readonly vocabulary: number | null
  readonly annotation: number | null
  readonly model: number | null
  readonly goldSets: readonly number[]
  /** The settings in which it differs from the method's other runs on the corpus. */
  readonly variant: string
  readonly seedlessVariant: string
  readonly variedSettings: readonly (readonly [name: string, value: string])[]
  readonly error: string | null
  readonly trust: TrustReport | null
}

export const RUNS = defineQuery<Run>(
  `WITH variants AS (
     SELECT run AS id, string_agg(name || ' ' || text, ', ' ORDER BY name = 'seed', name) AS variant,
            string_agg(name || ' ' || text, ', ' ORDER BY name) FILTER (name <> 'seed') AS seedlessVariant, list([name, text]) AS variedSettings
     FROM distinguishing_settings GROUP BY run),
   scored AS (SELECT run AS id, list(gold_set) AS gold_sets FROM evaluations GROUP BY run),
   reports AS (
     SELECT run AS id, {comparability: comparability, confidentWords: confident_words, isTrusted: is_trusted, warnings: warnings} AS trust
     FROM trust_reports)
   SELECT id, corpus, method, display_name AS name, runs.name IS NOT NULL AS isNamed, is_imported(method) AS isImported,
          coalesce(json_array_length(settings, '$."seed-lexicon"') > 0, false) AS hasSeedLexicon, status, error,
          vocabulary, (SELECT annotation FROM vocabularies v WHERE v.id = vocabulary) AS annotation, model,
          coalesce(gold_sets, []) AS goldSets, trust,
          coalesce(variant, '') AS variant, coalesce(seedlessVariant, '') AS seedlessVariant, coalesce(variedSettings, []) AS variedSettings
   FROM runs LEFT JOIN variants USING (id) LEFT JOIN scored USING (id) LEFT JOIN reports USING (id) ORDER BY id`
)
