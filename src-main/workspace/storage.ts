import { access, constants, stat, statfs } from 'node:fs/promises'
import path from 'node:path'
import { DISK_FULL, getErrorCode, getErrorMessage, InputError } from '../core/errors'

/** Why a workspace cannot be written. */
export type ReadOnlyReason = 'read-only' | 'disk-full'

/** DuckDB allocates blocks of 256 KB, and needs a few for any write. */
const FREE_SPACE_MARGIN_BYTES = 16e6

/** DuckDB writes `file`, and creates its write-ahead log in the same directory. */
export async function isWritable(file: string): Promise<boolean> {
  const checks = await Promise.allSettled(
    [file, `${file}.wal`, path.dirname(file)].map((name) => access(name, constants.W_OK))
  )
  return checks.every((check) => check.status === 'fulfilled' || getErrorCode(check.reason) === 'ENOENT')
}

/** Whether the file system of `file` has room for a copy of it. True if that cannot be determined. */
export async function hasSpaceForCopy(file: string): Promise<boolean> {
  const [stats, walStats, disk] = await Promise.all([
    stat(file).catch(() => undefined),
    stat(`${file}.wal`).catch(() => undefined),
    statfs(path.dirname(file)).catch(() => undefined)
  ])
  const requiredBytes = (stats?.size ?? 0) + (walStats?.size ?? 0) + FREE_SPACE_MARGIN_BYTES
  return !disk?.blocks || disk.bavail * disk.bsize > requiredBytes
}

/** Undefined if `error` is not a failure to write. */
export function getReadOnlyReason(error: unknown): ReadOnlyReason | undefined {
  const message = getErrorMessage(error)
  if (message === DISK_FULL) return 'disk-full'
  return /Permission denied|Read-only file system|Access is denied/i.test(message) ? 'read-only' : undefined
}

export function createReadOnlyError(file: string, reason: ReadOnlyReason): InputError {
  return new InputError(
    reason === 'disk-full'
      ? `${file} cannot be written: the disk is full. Nothing was changed. Free some space and open it again.`
      : `${file} cannot be written: it or its directory is read-only. Nothing was changed. ` +
          'Work on a copy in a writable directory: use "crosslex copy", or File › Save a Copy.'
  )
}
