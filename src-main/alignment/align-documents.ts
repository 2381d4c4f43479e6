import { type BySide, mapSides, SIDES } from '../core/sides'
import { checkGivenPairs } from './check-given-pairs'
import { DocumentSpace } from './document-space'
import { inferPairs } from './infer-pairs'
import type { DocumentPair, PairStatus } from './tables'
import type { DocumentTerms } from './term-indexer'

export interface KnownPairs {
  readonly given: readonly BySide<number>[]
  /** One-to-one, and none of them is broken. */
  readonly confirmed: readonly BySide<number>[]
  readonly isBroken: (pair: BySide<number>) => boolean
}

function createPair([source, target]: BySide<number>, score: number, status: PairStatus): DocumentPair {
  return { source, target, score, status }
}

/** The rows that the user's decisions settle, and the given pairs that they leave open. */
function applyDecisions({ given, confirmed, isBroken }: KnownPairs): { rows: DocumentPair[]; open: BySide<number>[] } {
  const partners = mapSides((side) => new Map(confirmed.map((pair) => [pair[side], pair[1 - side]])))
  const rows = confirmed.map((pair) => createPair(pair, 1, 'confirmed'))
  const open: BySide<number>[] = []
  for (const pair of given) {
    if (SIDES.every((side) => partners[side].get(pair[side]) === pair[1 - side])) continue
    if (isBroken(pair) || SIDES.some((side) => partners[side].has(pair[side])))
      rows.push(createPair(pair, 0, 'rejected'))
    else open.push(pair)
  }
  return { rows, open }
}

/** Keeps every given pair that no decision contradicts. */
export function trustGivenPairs(known: KnownPairs): DocumentPair[] {
  const { rows, open } = applyDecisions(known)
  return rows.concat(open.map((pair) => createPair(pair, 1, 'given')))
}

/** Checks the given pairs against the content, and infers pairs among the other documents. */
export function alignDocuments(terms: BySide<DocumentTerms>, known: KnownPairs): DocumentPair[] {
  const { rows, open } = applyDecisions(known)
  const space = new DocumentSpace(terms, [...known.confirmed, ...open])
  const checked = checkGivenPairs(space, open)
  const fixed = [...known.confirmed, ...checked.filter(({ isKept }) => isKept).map(({ pair }) => pair)]
  const inferred = new Map(inferPairs(space, { fixed, isBroken: known.isBroken }).map((row) => [row.pair.join(), row]))
  for (const { pair, score, isKept } of checked) {
    // A pair that was set aside with the others, and that the content then finds, is kept after all.
    const found = inferred.get(pair.join())
    inferred.delete(pair.join())
    rows.push(createPair(pair, found?.score ?? score, isKept || found ? 'given' : 'rejected'))
  }
  return rows.concat(Array.from(inferred.values(), ({ pair, score }) => createPair(pair, score, 'inferred')))
}
