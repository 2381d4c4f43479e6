import type { CorpusSize } from '../core/corpus-metadata'
import { InputError } from '../core/errors'
import { mapSides } from '../core/sides'
import { formatBytes } from '../presentation/numbers'
import type { Step } from './plan'

/** The baseline memory of a task process: Node, DuckDB and the loaded code. */
const PROCESS_BYTES = 150e6

/** Estimates the counts that are missing from `measured`, with Heaps' law for the vocabulary size. */
export function estimateCorpusSize(measured: Partial<CorpusSize>): CorpusSize {
  const { pairs = 1, characters = [0, 0], words, occurrences } = measured
  // The reports of older releases lack `documents`, since all their documents are paired.
  const documents = measured.documents ?? [pairs, pairs]
  const tokens = occurrences ?? [characters[0] / 10, characters[1] / 10]
  const estimateWordCount = (count: number): number => Math.ceil(Math.min(count / 5, 10 * count ** 0.55))
  return {
    pairs,
    documents,
    characters,
    occurrences: tokens,
    words: words ?? mapSides((side) => estimateWordCount(tokens[side]))
  }
}

/** Bytes for one task of the step. */
export function estimateTaskMemory({ stage, settings }: Step, size: CorpusSize): number {
  return PROCESS_BYTES + (stage.memory?.(size, settings) ?? 0)
}

export function assertFitsInMemory(step: Step, size: CorpusSize, available: number): void {
  const required = estimateTaskMemory(step, size)
  if (required <= available) return
  throw new InputError(
    `${step.stage.title} needs about ${formatBytes(required)} of memory, and ${formatBytes(available)} is at hand. ` +
      'Use fewer topics or documents, or raise min-count.'
  )
}
