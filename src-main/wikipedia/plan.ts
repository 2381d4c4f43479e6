import type { BySide, Side } from '../core/sides'
import type { ByteRange } from './dump/records'
import type { Wiki } from './dump/wiki'
import type { Sections } from './prose/prose'

/** The byte range of a file that one task reads. */
export type Shard = {
  readonly path: string
  readonly range: ByteRange
  /** Whether reading can start inside the range. It cannot in gzip or UTF-16. */
  readonly isSeekable: boolean
}

export type DumpShard = Shard & { readonly side: Side }
export type LinkShard = Shard & { readonly kind: 'langlinks' | 'wikidata' }

/** A title or a category, and the side whose wiki has it. */
export type SideTitle = readonly [side: Side, title: string]

/** Empty `titles` and `categories` select the whole wiki. */
export type Domain = {
  readonly titles: readonly SideTitle[]
  readonly categories: readonly SideTitle[]
  /** Number of subcategory levels to include. */
  readonly depth: number
}

export type MiningStep = 'links' | 'scan' | 'join' | 'fetch' | 'write'

/** The argument of every mining stage. */
export type MiningPlan = {
  readonly wikis: BySide<Wiki>
  readonly dumps: readonly DumpShard[]
  readonly links: readonly LinkShard[]
  readonly sections: Sections
  readonly domain: Domain
  readonly filters: Readonly<Record<'minWords' | 'maxRatio' | 'sample' | 'seed', number>>
  readonly gzip: boolean
  /** Indices into `dumps` of the shards with pages whose text the scan skipped. Set after the join. */
  readonly revisit: readonly number[]
  /** The stages' working directory. */
  readonly folder: string
  /** For each step, a hash of all that its output depends on. */
  readonly keys: Readonly<Record<MiningStep, string>>
}

export function hasDomain({ titles, categories }: Domain): boolean {
  return titles.length + categories.length > 0
}
