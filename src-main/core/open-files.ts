import { statSync } from 'node:fs'
import { InputError } from './errors'

const openFiles = new Set<string>()

/**
 * Registers `file`, a real path, as open, and returns the function that unregisters it. The operating system's lock
 * excludes only other processes, and closing a second descriptor of the file would silently drop it.
 */
export function lockInProcess(file: string, displayName: string): () => void {
  if (isOpenInProcess(file)) throw new InputError(`${displayName} is already open.`)
  openFiles.add(file)
  return () => void openFiles.delete(file)
}

export function isOpenInProcess(file: string): boolean {
  return [...openFiles].some((openFile) => openFile === file || isHardLink(openFile, file))
}

/** Call it before reading a file that the user named: reading an open workspace would drop its lock. */
export function assertNotOpenWorkspace(file: string): void {
  if (isOpenInProcess(file))
    throw new InputError(`${file} is the open workspace, and not a file of text. Name another file.`)
}

function isHardLink(firstFile: string, secondFile: string): boolean {
  try {
    const [first, second] = [firstFile, secondFile].map((file) => statSync(file, { bigint: true }))
    // Some file systems report inode 0 for every file.
    return first.ino !== 0n && first.ino === second.ino && first.dev === second.dev
  } catch {
    return false
  }
}
