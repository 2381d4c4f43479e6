import { InputError } from '../core/errors'
import type { Rows } from '../core/setting'
import { type BySide, mapSides, SIDE_NAMES, SIDES, SOURCE } from '../core/sides'
import type { KnownPairs } from './align-documents'

export interface PairDecisions extends Pick<KnownPairs, 'confirmed' | 'isBroken'> {
  readonly notes: string[]
}

const formatKey = (names: readonly string[]): string => JSON.stringify(names.map((name) => name.normalize()))
const formatRow = ([source, target]: readonly string[]): string => `"${source}" and "${target}"`

function indexNames(names: readonly string[]): Map<string, number[]> {
  const ids = new Map<string, number[]>()
  names.forEach((name, id) => ids.get(name.normalize())?.push(id) ?? ids.set(name.normalize(), [id]))
  return ids
}

/**
 * Resolves rows of document names to ids. Where several documents have a name, a broken row applies to all of them, and
 * a confirmed row to the `given` pairs among them.
 */
export function resolvePairDecisions(
  names: BySide<readonly string[]>,
  given: readonly BySide<number>[],
  rows: { readonly confirmed: Rows; readonly broken: Rows }
): PairDecisions {
  const ids = mapSides((side) => indexNames(names[side]))
  const findIds = (row: readonly string[]): BySide<number[]> =>
    mapSides((side) => ids[side].get(row[side].normalize()) ?? [])
  const getKey = (pair: BySide<number>): string => formatKey(mapSides((side) => names[side][pair[side]]))
  const brokenKeys = new Set(rows.broken.map(formatKey))
  const partners = mapSides(() => new Map<number, number>())
  const unresolved = {
    'confirmed-pairs': [] as Rows[number][],
    'broken-pairs': rows.broken.filter((row) => findIds(row).some(({ length }) => length === 0))
  }

  for (const row of rows.confirmed) {
    const key = formatKey(row)
    if (brokenKeys.has(key))
      throw new InputError(`${formatRow(row)} are in both confirmed-pairs and broken-pairs. Remove them from one list.`)
    const [sources, targets] = findIds(row)
    const isUnique = sources.length === 1 && targets.length === 1
    const pairs = isUnique
      ? [[sources[0], targets[0]]]
      : given.filter(([source, target]) => sources.includes(source) && targets.includes(target))
    if (pairs.length === 0) unresolved['confirmed-pairs'].push(row)
    for (const pair of pairs) {
      for (const side of SIDES) {
        if ((partners[side].get(pair[side]) ?? pair[1 - side]) !== pair[1 - side])
          throw new InputError(
            `confirmed-pairs gives the ${SIDE_NAMES[side]} document "${row[side]}" two partners. Keep one of its rows.`
          )
        partners[side].set(pair[side], pair[1 - side])
      }
    }
  }
  const notes = Object.entries(unresolved).flatMap(([setting, { length, 0: first }]) => {
    if (length === 0) return []
    const count = length === 1 ? `1 row of ${setting} is` : `${length} rows of ${setting} are`
    const cause = setting === 'confirmed-pairs' ? 'no document, or more than one,' : 'no document'
    return `${count} ignored, because ${cause} has a name in the row: ${formatRow(first)}${length > 1 ? ', for example' : ''}.`
  })
  return {
    confirmed: [...partners[SOURCE]],
    isBroken: (pair) => brokenKeys.size > 0 && brokenKeys.has(getKey(pair)),
    notes
  }
}
