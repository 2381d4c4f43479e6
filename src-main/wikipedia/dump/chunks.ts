import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { getErrorCode, translateFileError } from '../../core/errors'
import { readBzip2Chunks } from './bzip2'
import { type Chunk, CorruptFileError } from './chunk'

const CHUNK_BYTES = 1 << 20

/** Uses the magic number, since browsers decompress some downloads without renaming them. */
export async function detectCompression(file: string): Promise<'none' | 'gzip' | 'bzip2'> {
  try {
    const handle = await open(file)
    const { buffer } = await handle.read(Buffer.alloc(3), 0, 3, 0).finally(() => handle.close())
    return buffer.toString() === 'BZh' ? 'bzip2' : buffer.readUInt16BE() === 0x1f8b ? 'gzip' : 'none'
  } catch (error) {
    throw translateFileError(file, error)
  }
}

/** Yields the decompressed bytes of `file` from the byte offset `start`, which must be 0 for gzip. */
export async function* readChunks(file: string, start: number): AsyncGenerator<Chunk> {
  const compression = await detectCompression(file)
  if (compression === 'bzip2') return yield* readBzip2Chunks(file, start)
  const input = createReadStream(file, { start, highWaterMark: CHUNK_BYTES })
  // Errors reach the loop below through the destroyed stream.
  const stream =
    compression === 'gzip' ? pipeline(input, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined) : input
  let position = start
  try {
    for await (const bytes of stream as AsyncIterable<Buffer>) {
      yield { bytes, position, isCompressed: compression === 'gzip' }
      position = compression === 'gzip' ? input.bytesRead - 1 : position + bytes.length
    }
  } catch (error) {
    if (!getErrorCode(error)?.startsWith('Z_')) throw translateFileError(file, error)
    throw new CorruptFileError(getErrorCode(error) === 'Z_BUF_ERROR' ? 'incomplete' : 'damaged', position)
  }
}
