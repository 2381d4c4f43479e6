import { DISK_FULL, getErrorMessage, InputError, OUT_OF_MEMORY } from '../core/errors'
import { getReadOnlyReason } from './storage'

/** Translates DuckDB's error on opening `file` into a user-facing one. */
export function translateOpenError(file: string, error: unknown): InputError {
  if (error instanceof InputError) return error
  const message = getErrorMessage(error)
  const createError = (text: string): InputError => new InputError(`${file} ${text}`, { cause: error })

  if (/Could not set lock|already open in|used by another process/i.test(message)) {
    const holder = /(?:held|open) in\s+(.+? \(PID \d+\))/s.exec(message)?.[1] ?? 'another program'
    return createError(`is open in ${holder}. Close it there, or wait until that command ends.`)
  }
  if (getReadOnlyReason(error) === 'read-only')
    return createError('cannot be opened: its directory is read-only, or permission is denied. Check the permissions.')
  if (message === OUT_OF_MEMORY) return createError('cannot be opened for lack of memory or of temporary disk space.')
  if (message === DISK_FULL) return createError(`cannot be opened: ${DISK_FULL}`)
  if (/newer version|version number/i.test(message))
    return createError('was saved by a newer Crosslex. Update Crosslex to open it.')
  if (/not a valid DuckDB/i.test(message))
    return createError('is not a Crosslex workspace. Name a workspace, or a new file.')
  const advice = 'and was left as it is. Restore it from a copy.'
  return createError(`is damaged or is not a Crosslex workspace, ${advice} (${message})`)
}
