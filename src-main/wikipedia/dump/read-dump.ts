import { getBOMEncoding } from '@exodus/bytes/encoding.js'
import { type Chunk, CorruptFileError, translateCorruptFileError } from './chunk'
import { readChunks } from './chunks'
import { type Page, parsePage } from './page'
import { type ByteRange, type FileRecord, readRecords } from './records'
import type { Wiki } from './wiki'

export interface LocatedPage extends Page {
  readonly position: number
}

/** Follows the XML standard: uses the byte-order mark, or else the encoding of the first `<`. */
export function detectUtf16(firstBytes: Buffer): string | undefined {
  const bomEncoding = getBOMEncoding(firstBytes)
  if (bomEncoding) return bomEncoding === 'utf-8' ? undefined : bomEncoding
  return firstBytes[0] === 0 ? 'utf-16be' : firstBytes[1] === 0 ? 'utf-16le' : undefined
}

/** A file in UTF-16 can be read only from its start. */
async function* readUtf8Chunks(file: string, firstBytes: number): AsyncGenerator<Chunk> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let isFirst = firstBytes === 0
  for await (const chunk of readChunks(file, firstBytes)) {
    const encoding = isFirst ? detectUtf16(chunk.bytes) : undefined
    if (encoding) decoder = new TextDecoder(encoding)
    isFirst = false
    if (decoder)
      yield { ...chunk, isCompressed: true, bytes: Buffer.from(decoder.decode(chunk.bytes, { stream: true })) }
    else yield chunk
  }
}

export function readPageRecords(file: string, range: ByteRange): AsyncGenerator<FileRecord[]> {
  return readRecords(readUtf8Chunks(file, range.start), range, '<page>', file)
}

export function isDumpEnd({ bytes }: FileRecord): boolean {
  return /<\/mediawiki>\s*$/.test(bytes.subarray(-4096).toString())
}

/** Yields batches of the pages that start in `range`. Throws if the file is corrupt there or truncated. */
export async function* readPages(file: string, range: ByteRange, wiki: Wiki): AsyncGenerator<LocatedPage[]> {
  let pageCount = 0
  let malformed: FileRecord | undefined
  let isHeader = range.start === 0
  try {
    for await (const records of readPageRecords(file, range)) {
      const pages: LocatedPage[] = []
      for (const record of records) {
        // A malformed page that is followed by more records means corruption, not truncation.
        if (malformed) throw new CorruptFileError('damaged', malformed.position)
        const page = isHeader ? undefined : parsePage(record.bytes, wiki)
        if (page) {
          pages.push({ ...page, position: record.position })
          pageCount++
        } else if (!isHeader) malformed = record
        isHeader = false
        if (record.isLast && !isDumpEnd(record)) throw new CorruptFileError('incomplete', record.position)
      }
      yield pages
    }
    if (malformed) throw new CorruptFileError('damaged', malformed.position)
  } catch (error) {
    const from = range.start > 0 ? ` from byte ${range.start.toLocaleString('en')} on` : ''
    const progress = `${pageCount.toLocaleString('en')} ${pageCount === 1 ? 'page was' : 'pages were'} read${from}`
    throw translateCorruptFileError(file, error, progress)
  }
}
