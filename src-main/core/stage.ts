import type { DuckDBConnection } from '@duckdb/node-api'
import type { CorpusMetadata, CorpusSize } from './corpus-metadata'
import type { Json, JsonObject } from './json'
import type { Declarations, Settings, Values } from './setting'
import type { Columns, ColumnsToWrite, Schema, Table } from './table'

/** Counts and other facts about a finished task. `notes` are messages for the user. */
export type Report = JsonObject & Partial<CorpusSize> & { readonly notes?: readonly string[] }

export interface ReadOptions<Name> {
  /** All of them by default. */
  readonly columns?: readonly Name[]
  /** An SQL condition. It never holds users' text. */
  readonly where?: string
  /** Only this file of the table, of the `partCount` that the input stages wrote. */
  readonly part?: number
}

export interface Progress {
  readonly done: number
  readonly total: number
  /** A point of a curve to draw live, such as [sweep, log-likelihood]. */
  readonly trace?: readonly [number, number]
}

/** The context in which a stage runs: its inputs, outputs and resources. */
export interface Task<D extends Declarations = Declarations> {
  readonly settings: Values<D>
  readonly corpus: CorpusMetadata
  /** The caller's argument to this stage, such as a corpus's files. */
  readonly argument: Json
  /** One of the values that `split` returned, or null. */
  readonly part: Json
  /** How many cores it may use. This must change no result. */
  readonly threads: number
  /** A scratch directory. It survives a crash or a cancellation if it holds a file whose name starts with `checkpoint`. */
  readonly directory: string
  /** An in-memory DuckDB that may read the user's files. */
  readonly database: DuckDBConnection
  partCount(table: Table): number
  /** Rows come in the order in which they were written. */
  read<S extends Schema, Name extends keyof S & string = keyof S & string>(
    table: Table<S>,
    options?: ReadOptions<Name>
  ): Promise<Pick<Columns<S>, Name>>
  /** Appends rows, so a large output can be written a batch at a time. */
  write<S extends Schema>(table: Table<S>, columns: ColumnsToWrite<S>): Promise<void>
  /** Cheap to call often. */
  progress(progress: Progress): void
}

/** Some tables of an earlier stage. `'corpus'` is whichever stage created the corpus. */
export interface Input {
  readonly stage: Stage | 'corpus'
  readonly tables: readonly Table[]
  /** False if another input's key already covers this one. A function receives the settings of the input's step. */
  readonly isKeyed?: boolean | ((settings: Settings) => boolean)
}

export interface PlanContext {
  /** All settings of the run, not only those that the stage declares. */
  readonly settings: Settings
  readonly corpus: CorpusMetadata
  readonly argument: Json
}

/** A pure function of its inputs and settings, so that its output can be cached under a key. */
export interface Stage<D extends Declarations = Declarations> {
  readonly name: string
  /** Increment it whenever the same inputs would give a different output. */
  readonly version: number
  /** Shown beside the progress bar: "Training topics". */
  readonly title: string
  /** The settings that it reads. They enter its key. */
  readonly settings: D
  readonly inputs: readonly Input[]
  readonly outputs: readonly Table[]
  /** How many threads one task can use; 1 by default. */
  readonly threads?: number
  /**
   * Whatever else can change the output: contents of files, versions of taggers. By default, the argument.
   * It runs before any work starts, so it also validates preconditions.
   */
  identify?(context: PlanContext): Promise<Json>
  /** Partitions the work into tasks. The partition may depend on the data, never on the machine. */
  split?(size: CorpusSize, settings: Values<D>, argument: Json): Json[]
  /** Bytes that one task needs in addition to the process's baseline. */
  memory?(size: CorpusSize, settings: Values<D>): number
  run(task: Task<D>): Promise<Report>
}

export function defineStage<const D extends Declarations>(stage: Stage<D>): Stage<D> {
  return stage
}
