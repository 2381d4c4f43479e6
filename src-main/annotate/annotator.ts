import type { Json } from '../core/json'
import type { PlanContext } from '../core/stage'
import type { TokenWriter } from './token-writer'

export interface Document {
  readonly id: number
  readonly text: string
  /** The tokeniser's input: `text` with code masked and foreign passages blanked, at the same offsets. */
  readonly prose: string
  readonly annotation: string
}

/** Turns one side's documents into sentences of tokens. */
export interface Annotator {
  /** Large enough to amortise a task's start-up, and small enough to recompute after a crash. */
  readonly charactersPerTask: number
  /** Bytes per task. */
  readonly memory: number
  /** The versions of all dependencies that affect the output. Throws if it cannot annotate the corpus. */
  identify(context: PlanContext): Promise<Json>
  /** Writes `documents` to `writer` in order, and yields the number of characters processed in each step. */
  annotate(documents: readonly Document[], language: string, writer: TokenWriter): AsyncIterable<number>
}
