import { readColumns } from '../../core/duckdb-columns'
import { type LocatedPage, readPages } from '../dump/read-dump'
import type { ByteRange } from '../dump/records'
import { defineMiningStage, formatPartScan } from './mining-stage'
import { writePages } from './page-file'

/** About two bzip2 blocks: reading through a smaller gap costs no more than seeking. */
const MIN_SEEK_BYTES = 400_000

/** Rereads the pages that only the join showed to be needed, such as redirect targets. */
export const fetchStage = defineMiningStage({
  step: 'fetch',
  version: 1,
  title: 'Reading the remaining articles',
  parts: (plan) => plan.revisit,

  async run(task) {
    const { plan, part, database } = task
    const shard = plan.dumps[part]
    const relation = `${formatPartScan(plan, 'join', [0], 'missing')} WHERE piece = ${part}`
    const missing = await readColumns(database, relation, { title: 'text', position: 'double' })
    const titles = new Set(missing.title)

    async function* readMissingPages(): AsyncGenerator<LocatedPage[]> {
      for (const range of shard.isSeekable ? coalesceRanges(missing.position.sort()) : [shard.range]) {
        for await (const batch of readPages(shard.path, range, plan.wikis[shard.side])) {
          yield batch.filter((page) => titles.delete(page.title))
          task.progress(missing.title.length - titles.size, missing.title.length)
          if (titles.size === 0) return
        }
      }
    }
    return writePages(task, readMissingPages(), () => true)
  }
})

function coalesceRanges(positions: Iterable<number>): ByteRange[] {
  const ranges: ByteRange[] = []
  for (const position of positions) {
    const isAdjacent = position < (ranges.at(-1)?.end ?? -Infinity) + MIN_SEEK_BYTES
    ranges.push({ start: (isAdjacent ? ranges.pop()?.start : undefined) ?? position, end: position + 1 })
  }
  return ranges
}
