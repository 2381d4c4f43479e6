import * as t from '../core/json-schema'

type Value = string | number | boolean

/** Selects the runs of an experiment or of the whole workspace, or a subset of them. */
export interface Scope {
  /** An id or a name. */
  readonly experiment?: number | string
  /** Only these runs are compared, so only they determine the word set and the family of tests. */
  readonly runs?: readonly number[]
  readonly goldSets?: readonly number[]
}

export const WORD_LISTS = ['candidates', 'responses', 'only'] as const

const BUCKETS_SCHEMA = t.object(
  {
    by: t.enumOf(['frequency', 'pos', 'spelling']),
    /** The maximum frequency of each bucket but the last; [50] by default. */
    edges: t.array(t.integer(0)),
    /** In place of `edges`: the number of buckets of about equal size. */
    quantiles: t.integer(2, undefined, 100)
  },
  ['by']
)

/** A dimension that varies and is in neither `rows` nor `columns` is added; only seeds are averaged. */
export const TABLE_SCHEMA = t.object({
  rows: t.array(t.string(), 'method, corpus, gold, bucket, metric, run, settings, or the name of a setting'),
  columns: t.array(t.string(), 'As for rows'),
  /** Filtering out a row changes no other row's metrics. */
  where: { type: 'object', description: 'For each dimension, the value or values that are shown' } as t.Schema<
    Readonly<Record<string, Value | readonly Value[]>>
  >,
  metrics: t.array(t.string(), 'acc1, acc5 or any other k, mrr, mrr@5 or any other n, mean-rank'),
  buckets: BUCKETS_SCHEMA,
  /** `test` by default, which is every word that is in no development fold. */
  split: t.enumOf(['test', 'development', 'all']),
  /** `covered` by default; with `all`, a gold word that no run covers counts as wrong. */
  words: t.enumOf(['covered', 'all']),
  choose: t.object({ setting: t.string('Chosen on the development folds'), metric: t.string() }, ['setting']),
  /** The dispersion shown beside a mean; `seeds` by default. */
  spread: t.enumOf(['seeds', 'folds', 'interval', 'none']),
  baseline: t.string('A method, perhaps with settings: fusion use-spelling=false'),
  /** True by default. The tests dominate the time of a large table. */
  significance: t.boolean('Test each method against the baseline'),
  gains: {
    type: ['boolean', 'array'],
    items: t.string(),
    description: 'Relative gains over the baseline, or over these methods'
  } as t.Schema<boolean | readonly string[]>,
  decimals: t.integer(0, undefined, 10),
  caption: t.string(),
  chart: t.enumOf(['bars', 'lines'], 'Draw it too'),
  list: t.enumOf(WORD_LISTS, 'Makes it a table of words'),
  /** The last method by default. */
  method: t.string('Whose words are listed'),
  examples: t.array(t.string(), 'The source words of a list'),
  top: t.integer(1, 'The rows of a list', 10_000)
})

/** `name` is for LaTeX's \label. */
type Table = t.Infer<typeof TABLE_SCHEMA> & { readonly name?: string }
type WordListKey = 'method' | 'examples' | 'top'

export type Buckets = t.Infer<typeof BUCKETS_SCHEMA>
/** A table of metrics. */
export type Pivot = Omit<Table, 'chart' | 'list' | WordListKey>
/** A table of example words: top candidates, responses, or the translations that only `method` finds. */
export type WordList = Required<Pick<Table, 'list'>> & Pick<Table, WordListKey | 'where' | 'caption' | 'name'>
export type TableSpec = (Pivot & Pick<Table, 'chart'>) | WordList
export type CompareRequest = Scope & Pivot
