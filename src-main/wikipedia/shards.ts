import { readStats } from '../corpus/files'
import { CorruptFileError, translateCorruptFileError } from './dump/chunk'
import { detectCompression } from './dump/chunks'
import type { ByteRange, FileRecord } from './dump/records'
import type { Shard } from './plan'

/** In bzip2-compressed bytes: about 1 to 10 seconds of work. */
const MIN_SHARD_BYTES = 8e6
const MAX_SHARD_BYTES = 128e6
const PREFERRED_SHARD_COUNT = 3
const BZIP2_RATIO = 4
const TAIL_BYTES = 1e6

/** Splits `file` into equal shards. A truncated file is rejected here, not hours later by the task of its last shard. */
export async function splitIntoShards(
  file: string,
  isFormatSeekable: boolean,
  readRecords: (file: string, range: ByteRange) => AsyncGenerator<FileRecord[]>,
  isValidEnd: (lastRecord: FileRecord) => boolean
): Promise<Shard[]> {
  const { size } = await readStats(file)
  const compression = await detectCompression(file)
  const isSeekable = isFormatSeekable && compression !== 'gzip'
  const compressedSize = compression === 'none' ? size / BZIP2_RATIO : size
  const preferredCount = Math.min(Math.floor(compressedSize / MIN_SHARD_BYTES), PREFERRED_SHARD_COUNT)
  const shardCount = isSeekable ? Math.max(preferredCount, Math.ceil(compressedSize / MAX_SHARD_BYTES), 1) : 1
  try {
    for await (const records of shardCount > 1 ? readRecords(file, { start: size - TAIL_BYTES, end: size }) : []) {
      if (records.some((record) => record.isLast && !isValidEnd(record))) throw new CorruptFileError('incomplete', size)
    }
  } catch (error) {
    throw translateCorruptFileError(file, error, 'No page was read')
  }
  const getBoundary = (index: number): number => Math.round((index * size) / shardCount)
  return Array.from({ length: shardCount }, (_, index) => ({
    path: file,
    range: { start: getBoundary(index), end: getBoundary(index + 1) },
    isSeekable
  }))
}
