/** An error that the user can correct. Its message is shown without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError'
}

/** The user cancelled the operation. */
export class CancelledError extends Error {
  override readonly name: string = 'CancelledError'

  constructor() {
    super('Cancelled.')
  }
}

/** `problem` says what is wrong and then the remedy. */
export function createLineError(file: string, line: number, problem: string): InputError {
  return new InputError(`${file}, line ${line}: ${problem}`)
}

export const RESUME_HINT = 'Finished work is kept; run it again to go on.'
export const DISK_FULL = `the disk is full. Free some space. ${RESUME_HINT}`
export const OUT_OF_MEMORY = `it was ended for lack of memory. Close other programs, or use fewer words or documents. ${RESUME_HINT}`

/** The message of `error`. Node's and DuckDB's disk-full and out-of-memory errors are translated. */
export function getErrorMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error)
  if (error instanceof InputError && error.cause === undefined) return message
  if (/no space left on device|not enough space on the disk|disk quota exceeded/i.test(message)) return DISK_FULL
  return /^Out of Memory Error|allocation failed|^WebAssembly\.Memory/.test(message) ? OUT_OF_MEMORY : message
}

/** The code of a system error, such as `ENOENT`. */
export function getErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

const FILE_PROBLEMS: ReadonlyMap<string | undefined, string> = new Map([
  ['ENOENT', 'no such file or directory. Check the path.'],
  ['ENOTDIR', 'no such file or directory. Check the path.'],
  ['EISDIR', 'this is a directory, and a file is needed.'],
  ['EACCES', 'permission denied. Change its permissions, or choose another location.'],
  ['EPERM', 'permission denied. Change its permissions, or choose another location.'],
  ['EROFS', 'the directory is read-only. Choose another location.'],
  ['Z_BUF_ERROR', 'the compressed file is cut off. Copy or download it again.'],
  ['Z_DATA_ERROR', 'the file is damaged, or is not gzip although its name says so. Copy or download it again.']
])

/** A rejection handler that throws `translateFileError`. */
export function rethrowFileError(file: string): (error: unknown) => Promise<never> {
  return (error) => Promise.reject(translateFileError(file, error))
}

/** Translates a system error about `file` into a user-facing one. Other errors are returned unchanged. */
export function translateFileError(file: string, error: unknown): unknown {
  // Not an InputError, which would make callers delete the stages computed from valid input.
  if (getErrorCode(error) === 'ENOSPC') return new Error(`${file}: ${DISK_FULL}`)
  const problem = FILE_PROBLEMS.get(getErrorCode(error))
  return problem === undefined ? error : new InputError(`${file}: ${problem}`, { cause: error })
}
