import { InputError } from '../../core/errors'
import { type Chunk, CorruptFileError } from './chunk'

/** A wiki page is at most 2 MB, and the largest Wikidata item a few. */
const MAX_RECORD_BYTES = 64e6

/** Byte offsets into the file on disk, before decompression. */
export type ByteRange = { readonly start: number; readonly end: number }

export interface FileRecord {
  /** From its delimiter up to the next. The bytes before the file's first delimiter are a record too. */
  readonly bytes: Buffer
  /** A range that holds this position yields this record. */
  readonly position: number
  readonly isLast: boolean
}

/**
 * Splits `chunks` into batches of records. It yields the records whose `delimiter` starts in `range`, reading past
 * `range.end` to complete the last, so ranges that partition a file yield each record once.
 */
export async function* readRecords(
  chunks: AsyncIterable<Chunk>,
  range: ByteRange,
  delimiter: string,
  file: string
): AsyncGenerator<FileRecord[]> {
  let pending: Buffer = Buffer.alloc(0)
  /** The chunks that make up `pending`. The first may start before it. */
  let sources: { offset: number; chunk: Chunk }[] = []
  let position = range.start === 0 ? 0 : undefined
  const getFilePosition = (offset: number): number => {
    const source = sources.findLast((candidate) => candidate.offset <= offset) ?? sources[0]
    return source.chunk.position + (source.chunk.isCompressed ? 0 : offset - source.offset)
  }
  let isHeader = range.start === 0
  try {
    for await (const chunk of chunks) {
      let searchStart = Math.max(pending.length - delimiter.length + 1, position === undefined || isHeader ? 0 : 1)
      sources.push({ offset: pending.length, chunk })
      pending = Buffer.concat([pending, chunk.bytes])
      const records: FileRecord[] = []
      let start = 0
      for (let next; (next = pending.indexOf(delimiter, searchStart)) >= 0; searchStart = next + 1) {
        if (position !== undefined) records.push({ bytes: pending.subarray(start, next), position, isLast: false })
        start = next
        position = getFilePosition(next)
        isHeader = false
        if (position >= range.end) return yield records
      }
      yield records
      pending = pending.subarray(start)
      sources = sources
        .map(({ offset, chunk }) => ({ offset: offset - start, chunk }))
        .filter(({ offset, chunk }) => offset + chunk.bytes.length > 0)
      if (pending.length > MAX_RECORD_BYTES) {
        throw new InputError(
          `${file}: a page or item of over 64 MB is past the limit. Use a pages-articles dump, not one with history.`
        )
      }
    }
  } catch (error) {
    // A complete page before the corruption still counts as read.
    if (error instanceof CorruptFileError && position !== undefined) yield [{ bytes: pending, position, isLast: false }]
    throw error
  }
  if (position !== undefined) yield [{ bytes: pending, position, isLast: true }]
}
