import { InputError } from '../../core/errors'

export interface Chunk {
  readonly bytes: Buffer
  /** File offset of `bytes` or, if they were compressed, of their block. */
  readonly position: number
  readonly isCompressed: boolean
}

/** Internal. The caller, which knows how much was read, passes it to `translateCorruptFileError`. */
export class CorruptFileError extends Error {
  constructor(
    readonly kind: 'incomplete' | 'damaged',
    readonly position: number
  ) {
    super(`The file is ${kind}.`)
  }
}

/** Converts a `CorruptFileError` to an `InputError` that quotes `progress`, and returns any other `error` unchanged. */
export function translateCorruptFileError(file: string, error: unknown, progress: string): unknown {
  if (!(error instanceof CorruptFileError)) return error
  const offset = error.position.toLocaleString('en')
  const problem = error.kind === 'damaged' ? `damaged near byte ${offset}` : 'incomplete: it is cut off before its end'
  return new InputError(`${file}: the dump is ${problem}. ${progress}, and no corpus was made. Download it again.`)
}
