import type { CorpusSize } from '../core/corpus-metadata'
import type { Declarations, Values } from '../core/setting'
import type { BySide } from '../core/sides'
import type { Input, Stage, Task } from '../core/stage'
import type { RankedList } from '../io/read-ranking'
import type { Words } from '../vocabulary/read-vocabulary'
import type { Requirement } from './requirements'

/** One source word's scores; higher is better. */
export interface ScoreRow {
  readonly scores: Float32Array
  /** The target id of each score; other targets are unranked. By default, the whole target vocabulary. */
  readonly targets?: Int32Array
  /** For each score, the estimated probability that its target is correct. */
  readonly confidences?: Float32Array
}

export interface Scorer {
  /** The maximum length of `sources`. */
  readonly blockSize: number
  /** A row per source word, valid until the next call. A row never depends on the rest of its block. */
  score(sources: Int32Array): ScoreRow[]
}

/** A task without its argument, so that gold cannot reach a method. */
export type MethodTask<D extends Declarations = Declarations> = Pick<
  Task<D>,
  'settings' | 'corpus' | 'threads' | 'read'
>

/** Help, forms, validation and signatures all come from this declaration. */
interface MethodDeclaration<D extends Declarations> {
  readonly name: string
  /** The display name: "Response-BC". */
  readonly title: string
  readonly summary: string
  readonly citation: string
  /** Planning refuses a run that does not meet these. */
  readonly requires?: readonly Requirement[]
  /** The settings that it reads, without those of its input stages. */
  readonly settings: D
  /** The tables that it reads, in addition to the vocabulary's words. */
  readonly inputs: readonly Input[]
  /** For an imported method, the input stage that reads the user's files. Its argument is an `ImportArgument`. */
  readonly reader?: Stage
  /** Whether its rows have `confidences`. */
  readonly givesConfidence?: boolean
}

/** Scores the target vocabulary for any source word. */
export interface ScoringMethod<D extends Declarations = Declarations> extends MethodDeclaration<D> {
  /** Raise it whenever the same inputs would give other scores. */
  readonly version: number
  /** The maximum number of threads that its scorer uses; 1 by default. */
  readonly threads?: number
  /** Bytes that its scorer needs. */
  memory?(size: CorpusSize, settings: Values<D>): number
  open(task: MethodTask<D>, words: BySide<Words>): Promise<Scorer>
}

export type RankedLists = ReadonlyMap<string, Pick<RankedList, 'targets' | 'levels'>>

/** Has finished candidate lists, whose words need not be in the vocabulary. Its input stage carries the version. */
export interface ListMethod extends MethodDeclaration<Declarations> {
  readLists(task: Pick<Task, 'read'>): Promise<RankedLists>
}

export type Method = ScoringMethod | ListMethod

export function defineMethod<const D extends Declarations>(method: ScoringMethod<D>): ScoringMethod<D> {
  return method
}
