import { readColumns } from '../../core/duckdb-columns'
import type { Side } from '../../core/sides'
import { formatPartScan, type MiningTask } from './mining-stage'

const HASH_BITS = 27

/** FNV-1a hash of a page's id or title. */
export function hashPage(side: Side, page: number | string): number {
  const key = `${side}${typeof page === 'number' ? '#' : ' '}${page}`
  let hash = 0x811c9dc5
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193)
  return hash >>> (32 - HASH_BITS)
}

/**
 * Builds a 16 MB Bloom filter, with one hash function, of the pages that links name. A false positive only costs the
 * cleaning of one page: the links themselves are joined later, in DuckDB.
 */
export async function buildLinkFilter({ plan, database }: MiningTask): Promise<(hash: number) => boolean> {
  const bits = new Uint8Array(2 ** (HASH_BITS - 3))
  for (const part of plan.links.keys()) {
    const relation = formatPartScan(plan, 'links', [part], 'links')
    const columns = await readColumns(database, relation, { from_hash: 'int', to_hash: 'int' })
    for (const hashes of Object.values(columns)) for (const hash of hashes) bits[hash >> 3] |= 1 << (hash & 7)
  }
  return (hash) => (bits[hash >> 3] & (1 << (hash & 7))) !== 0
}
