import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { InputError, translateFileError } from '../core/errors'
import { CHUNK_BYTES, openReadStream } from '../core/read-stream'

/** In UTF-16 code units, and below V8's maximum string length. */
const MAX_TEXT_LENGTH = 200_000_000
/** Natural text has a compression ratio under 20, so a ratio above this indicates a decompression bomb. */
const MAX_COMPRESSION_RATIO = 500
const MIN_CHECKED_BYTES = 5e6

export type TextChunks = AsyncIterable<string> | Iterable<string>
/** `number` starts at 1. */
export type Line = { readonly text: string; readonly number: number }

/** The bytes of a file, unzipped if its name ends in `.gz`. */
export async function* readBytes(file: string): AsyncGenerator<Buffer> {
  const stream = openReadStream(file)
  try {
    yield* /\.gz$/i.test(file) ? decompress(stream, file) : (stream as AsyncIterable<Buffer>)
  } catch (error) {
    throw translateFileError(file, error)
  }
}

async function* decompress(compressed: Readable, file: string): AsyncGenerator<Buffer> {
  // Errors reach the loop below through the destroyed stream.
  const gunzip = pipeline(compressed, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined)
  const limit = `it unpacks to over ${MAX_COMPRESSION_RATIO} times its size, which is past the limit`
  let byteCount = 0
  for await (const chunk of gunzip as AsyncIterable<Buffer>) {
    byteCount += chunk.length
    if (byteCount > Math.max(MIN_CHECKED_BYTES, MAX_COMPRESSION_RATIO * gunzip.bytesWritten))
      throw new InputError(`${file}: ${limit}. If it is the right file, unpack it.`)
    yield chunk
  }
}

/** Throws on invalid bytes. A byte-order mark overrides `encoding`. */
export async function* decodeText(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  encoding: string = 'utf-8',
  optionPrefix: string = ''
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  const decode = (chunk: Uint8Array, stream: boolean): string => {
    try {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding, { fatal: true })
      const text = decoder.decode(chunk, { stream })
      if (!text.includes('\0')) return text
    } catch (error) {
      if (error instanceof RangeError)
        throw new InputError(`Unknown --${optionPrefix}encoding "${encoding}". Try windows-1252.`)
    }
    const remedy = `name its encoding with --${optionPrefix}encoding (such as windows-1252, utf-16le or gb18030)`
    throw new InputError(`${file}: this is not valid ${encoding} text. Save it as UTF-8, or ${remedy}.`)
  }
  for await (const chunk of bytes) yield decode(chunk, true)
  yield decode(new Uint8Array(), false)
}

export async function readText(file: string, encoding?: string): Promise<string> {
  let text = ''
  for await (const chunk of decodeText(readBytes(file), file, encoding)) text = joinText(text, chunk, file)
  return text
}

/** Reads all `chunks`, up to the size limits for lists. */
export async function bufferText(chunks: TextChunks, file: string): Promise<string[]> {
  const buffered: string[] = []
  let length = 0
  let lineCount = 0
  for await (const chunk of chunks) {
    length += chunk.length
    lineCount += chunk.split(chunk.includes('\n') ? '\n' : '\r').length - 1
    if (length > MAX_TEXT_LENGTH || lineCount > 5e6)
      throw new InputError(`${file}: over 5 million lines or 200 million characters is past the limit. Shorten it.`)
    buffered.push(chunk)
  }
  return buffered
}

export async function* readLines(file: string, encoding?: string): AsyncGenerator<Line> {
  let number = 0
  for await (const lines of splitLines(decodeText(readBytes(file), file, encoding), file)) {
    for (const text of lines) yield { text, number: ++number }
  }
}

/** One batch of lines for each chunk. Lines end in LF, CRLF or CR. A final line end starts no line. */
export async function* splitLines(chunks: TextChunks, file: string): AsyncGenerator<string[]> {
  let partialLine = ''
  let isAfterCarriageReturn = false
  for await (const chunk of chunks) {
    if (chunk === '') continue
    const lines = (isAfterCarriageReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk).split(/\r\n|\n|\r/)
    isAfterCarriageReturn = chunk.endsWith('\r')
    lines[0] = joinText(partialLine, lines[0], file)
    partialLine = lines.pop() ?? ''
    yield lines
  }
  if (partialLine !== '') yield [partialLine]
}

/** `head + tail`. Throws if that exceeds MAX_TEXT_LENGTH. */
export function joinText(head: string, tail: string, file: string): string {
  if (head.length + tail.length <= MAX_TEXT_LENGTH) return head + tail
  throw new InputError(`${file}: a line or text of over 200 million characters is past the limit. Split it.`)
}
