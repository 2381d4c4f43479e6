import { groupIndices } from '../../core/group-by'
import { type BySide, mapSides, type Side, SIDES } from '../../core/sides'
import { createUnpairedGroup, type Document, type DocumentGroup } from '../document'
import type { ImportLog } from '../import-log'
import { matchIds, type MatchOptions } from './match-ids'

/** One side's documents, each with its id as `name`, or '' if the file specifies none. */
export interface DocumentReader {
  /** Every call starts at the first document. `isScan` marks an extra pass, which must log nothing. */
  read(isScan: boolean): AsyncGenerator<Document>
  /** The names that `read` yields, if they are known without reading the documents. */
  readonly ids?: readonly string[]
}

interface PairingOptions extends MatchOptions {
  /** Prepended to the names of each side. */
  readonly prefixes?: BySide<string>
}

/**
 * Yields all documents of both sides, paired where their ids match. The sides are read alternately, and only a document
 * whose partner comes later is buffered. Files with the same ids in the same order are read once, and others twice.
 */
export async function* pairById(
  readers: BySide<DocumentReader>,
  options: PairingOptions,
  log: ImportLog
): AsyncGenerator<DocumentGroup> {
  const streams = mapSides((side) => readers[side].read(false))
  const getName = (side: Side, id: string, index: number): string =>
    (options.prefixes?.[side] ?? '') + (id || String(index + 1))
  const buffered = new Map<number, Document>()
  let pairsByIndex: BySide<Map<number, number[]>> | undefined
  try {
    for (let index = 0; ; index++) {
      const results = [await streams[0].next(), await streams[1].next()]
      if (results.every(({ done }) => done)) return
      const ids = results.map((result) => (result.done ? '' : result.value.name.normalize('NFC')))
      const documents = mapSides((side) =>
        results[side].done ? undefined : { ...results[side].value, name: getName(side, ids[side], index) }
      )
      if (!pairsByIndex && !options.list && ids[0] !== '' && ids[0] === ids[1]) {
        yield documents
        continue
      }
      pairsByIndex ??= await indexPairs()
      for (const side of SIDES) {
        const document = documents[side]
        if (!document) continue
        const pairs = pairsByIndex[side].get(index) ?? []
        if (pairs.length === 0) yield createUnpairedGroup(side, document)
        for (const pair of pairs) {
          const partner = buffered.get(pair)
          if (buffered.delete(pair)) yield side === 0 ? [document, partner] : [partner, document]
          else buffered.set(pair, document)
        }
      }
    }
  } finally {
    await Promise.all(streams.map((stream) => stream.return(undefined)))
  }

  /** For each side, the numbers of the pairs that the document at an index belongs to. */
  async function indexPairs(): Promise<BySide<Map<number, number[]>>> {
    const ids = [await scanIds(readers[0]), await scanIds(readers[1])] as const
    const matches = matchIds(ids, options, log)
    // With prefixes, these are only two of the source's files.
    if (!options.prefixes)
      log.expectedCounts = { pairs: matches.length, documents: mapSides((side) => ids[side].length) }
    return mapSides((side) => {
      const pairs = groupIndices(matches.map((match) => match[side]))
      for (const [index, id] of ids[side].entries())
        if (!pairs.has(index)) log.recordUnpaired(side, getName(side, id, index))
      return pairs
    })
  }
}

async function scanIds(reader: DocumentReader): Promise<readonly string[]> {
  if (reader.ids) return reader.ids
  const ids: string[] = []
  // A copy, since a substring keeps its whole chunk of the file in memory.
  for await (const { name } of reader.read(true)) ids.push(structuredClone(name.normalize('NFC')))
  return ids
}
