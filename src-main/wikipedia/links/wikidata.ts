import { CorruptFileError } from '../dump/chunk'
import { readChunks } from '../dump/chunks'
import { type ByteRange, type FileRecord, readRecords } from '../dump/records'
import { readHead } from '../dump/site-info'
import type { Link, LinkReader } from './link'

const DISAMBIGUATION_ITEM_ID = 'Q4167410'

interface Entity {
  readonly sitelinks?: Readonly<Record<string, { readonly title: string } | string | undefined>>
  /** P31 is the property "instance of". */
  readonly claims?: { readonly P31?: unknown }
}

/** Reads one entity per line, with or without an enclosing JSON array. Blank lines join the previous record. */
export function readEntityRecords(file: string, range: ByteRange): AsyncGenerator<FileRecord[]> {
  return readRecords(readChunks(file, range.start), range, '\n{', file)
}

export function isEntitiesEnd({ bytes }: FileRecord, head: string): boolean {
  return (head.trimStart().startsWith('[') ? /}\s*]\s*$/ : /}\s*$/).test(bytes.subarray(-4096).toString())
}

export const readSitelinks: LinkReader = async function* ({ path, range, wikis }) {
  const head = (await readHead(path)).text
  const sites = wikis.map(({ site }) => `"${site}"`)
  for await (const records of readEntityRecords(path, range)) {
    const links: Link[] = []
    for (const record of records) {
      if (record.isLast && !isEntitiesEnd(record, head)) {
        yield { links, position: record.position }
        throw new CorruptFileError('incomplete', record.position)
      }
      // Few entities have both sitelinks, so a substring test avoids most JSON parsing.
      if (!record.isLast && !sites.every((site) => record.bytes.includes(site))) continue
      for (const { sitelinks = {}, claims } of parseEntities(record)) {
        const [from, to] = wikis
          .map(({ site }) => sitelinks[site])
          .map((link) => (typeof link === 'object' ? link.title : link))
        const isDisambiguation = JSON.stringify(claims?.P31 ?? '').includes(`"${DISAMBIGUATION_ITEM_ID}"`)
        if (from !== undefined && to !== undefined) links.push({ side: 0, from, to, isDisambiguation })
      }
    }
    if (records.length > 0) yield { links, position: records[0].position }
  }
}

/** A small file may have its entities indented, or all on one line. */
function parseEntities({ bytes, position, isLast }: FileRecord): Entity[] {
  const text = bytes.toString().trim()
  try {
    return JSON.parse(`[${text.replace(/^\[/, '').replace(/[,\]]$/, '')}]`) as Entity[]
  } catch {
    throw new CorruptFileError(isLast ? 'incomplete' : 'damaged', position)
  }
}
