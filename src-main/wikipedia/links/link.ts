import type { BySide, Side } from '../../core/sides'
import type { ByteRange } from '../dump/records'
import type { Wiki } from '../dump/wiki'

/** An interlanguage link from a page id or title of `side` to a title of the opposite side. */
export interface Link {
  readonly side: Side
  readonly from: number | string
  readonly to: string
  readonly isDisambiguation?: boolean
}

type LinkSource = { readonly path: string; readonly range: ByteRange; readonly wikis: BySide<Wiki> }

/** Yields batches of links, each with its byte position in the file. */
export type LinkReader = (source: LinkSource) => AsyncGenerator<{ links: Link[]; position: number }>
