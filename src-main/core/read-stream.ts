import { createReadStream, type ReadStream, statSync } from 'node:fs'
import { assertNotOpenWorkspace } from './open-files'

export const CHUNK_BYTES = 1 << 20
const MIN_CHUNK_BYTES = 1 << 10

/** Streams a file that the user named. A small file gets a small buffer, since large ones make many files slow to read. */
export function openReadStream(file: string): ReadStream {
  assertNotOpenWorkspace(file)
  return createReadStream(file, { highWaterMark: chooseChunkBytes(file) })
}

function chooseChunkBytes(file: string): number {
  try {
    const stats = statSync(file)
    return stats.isFile() ? Math.min(CHUNK_BYTES, Math.max(MIN_CHUNK_BYTES, stats.size)) : CHUNK_BYTES
  } catch {
    // The stream reports the error.
    return CHUNK_BYTES
  }
}
