import { chmod, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { getErrorCode, translateFileError } from '../core/errors'
import { withTemporaryPaths } from './temporary-paths'

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

/** `isTaskFile`: the file is in a task directory, which is removed as a whole, so it needs no watchdog. */
type ReplaceOptions = { readonly isTaskFile?: boolean }

/**
 * Calls `write` with a temporary path and renames that to `file`. Symbolic links and the mode are preserved, and a
 * device or a pipe is written directly.
 */
export async function replaceFile(
  file: string,
  write: (temporaryFile: string) => Promise<unknown>,
  { isTaskFile = false }: ReplaceOptions = {}
): Promise<void> {
  const existing = await stat(file).catch(() => undefined)
  const realPath = existing?.isFile() ? await realpath(file) : file
  const temporaryFile = `${realPath}.${process.pid}.part`
  const writeAndRename = async (): Promise<void> => {
    await write(temporaryFile)
    // Some file systems keep no permissions.
    if (existing) await chmod(temporaryFile, existing.mode).catch(() => undefined)
    await rename(temporaryFile, realPath)
  }
  try {
    if (existing && !existing.isFile()) await write(file)
    else if (isTaskFile) await writeAndRename()
    else {
      await removeStaleFiles(realPath)
      // DuckDB creates a write-ahead log beside a temporary workspace file.
      await withTemporaryPaths([temporaryFile, `${temporaryFile}.wal`], writeAndRename)
    }
  } catch (error) {
    await rm(temporaryFile, { force: true }).catch(() => undefined)
    throw translateFileError(file, error)
  }
}

export function writeFileAtomically(file: string, content: Content, options?: ReplaceOptions): Promise<void> {
  return replaceFile(file, (target) => writeFile(target, content, { flush: target !== file }), options)
}

/** Removes the temporary files of `file` that no watchdog removed, as after a power failure. */
async function removeStaleFiles(file: string): Promise<void> {
  const directory = path.dirname(file)
  for (const name of await readdir(directory).catch(() => [])) {
    const [, baseName, pid] = /^(.+)\.(\d+)\.part(?:\.wal)?$/s.exec(name) ?? []
    // A file with this process's id is from an earlier process: containers reuse ids.
    if (baseName === path.basename(file) && (Number(pid) === process.pid || hasExited(Number(pid))))
      await rm(path.join(directory, name)).catch(() => undefined)
  }
}

function hasExited(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return false
  } catch (error) {
    return getErrorCode(error) === 'ESRCH'
  }
}
