import { groupIndices } from '../../core/group-by'
import { type BySide, mapSides } from '../../core/sides'
import type { ImportLog } from '../import-log'
import { matchNames, stripExtension } from './match-names'

export interface MatchOptions {
  readonly languages: BySide<string>
  /** Explicit id pairs, which replace the pairing by equal ids. */
  readonly list?: readonly BySide<string>[]
  /** `exact` pairs only equal ids. `files` also ignores extensions, since one side's ids are file names. */
  readonly mode?: 'exact' | 'files'
}

type IndicesById = Map<string, number[]>

/** Index pairs of the documents whose `ids` match. The n-th use of an id on one side matches its n-th on the other. */
export function matchIds(ids: BySide<readonly string[]>, options: MatchOptions, log: ImportLog): BySide<number>[] {
  const indices = mapSides((side) => groupIndices(ids[side]))
  if (options.list) return matchListedIds(indices, options.list, options, log)
  const missingCounts = mapSides((side) => indices[side].get('')?.length ?? 0)
  // Documents without an id are paired by order, which is plausible only if both sides have equally many.
  if (missingCounts[0] !== missingCounts[1]) indices[0].delete('')
  else if (missingCounts[0] > 1)
    log.addNote('Both sides have equally many documents with no id, which were paired in order.')
  const matches = [...indices[0]].flatMap(([id, sources]) => zipIndices(sources, indices[1].get(id)))
  if (options.mode === 'exact') return matches

  // Ids may differ by a language, as `news7_en` and `news7_de` do.
  const unmatched = mapSides((side) => {
    const matched = new Set(matches.map((match) => match[side]))
    return [...ids[side].keys()].filter((index) => !matched.has(index) && ids[side][index] !== '')
  })
  const names = mapSides((side) => unmatched[side].map((index) => ids[side][index]))
  const similar = matchNames(names, options.languages, options.mode === 'files')
  return matches.concat(similar.map((match) => mapSides((side) => unmatched[side][match[side]])))
}

function matchListedIds(
  indices: BySide<IndicesById>,
  list: readonly BySide<string>[],
  { mode }: MatchOptions,
  log: ImportLog
): BySide<number>[] {
  return list.flatMap((row) => {
    const [sources, targets] = mapSides((side) => {
      const id = row[side].normalize('NFC')
      return indices[side].get(id) ?? (mode === 'files' ? indices[side].get(stripExtension(id)) : undefined)
    })
    if (!sources || !targets) log.recordSkip('listed pairs that name no document', row.join(' ↔ '))
    return zipIndices(sources, targets)
  })
}

function zipIndices(sources: readonly number[] = [], targets: readonly number[] = []): BySide<number>[] {
  return sources.slice(0, targets.length).map((source, position) => [source, targets[position]])
}
