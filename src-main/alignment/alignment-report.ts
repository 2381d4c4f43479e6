import { type BySide, mapSides } from '../core/sides'
import type { DocumentPair, PairStatus } from './tables'

export type AlignmentCounts = {
  /** Given pairs that are kept. */
  readonly givenPairs: number
  readonly inferredPairs: number
  readonly confirmedPairs: number
  /** Given pairs that are set aside. */
  readonly rejectedPairs: number
  readonly unpairedDocuments: BySide<number>
}

export function countPairs(pairs: readonly DocumentPair[], documentCounts: BySide<number>): AlignmentCounts {
  const countStatus = (status: PairStatus): number => pairs.filter((pair) => pair.status === status).length
  const rejectedPairs = countStatus('rejected')
  return {
    givenPairs: countStatus('given'),
    inferredPairs: countStatus('inferred'),
    confirmedPairs: countStatus('confirmed'),
    rejectedPairs,
    unpairedDocuments: mapSides((side) => documentCounts[side] - pairs.length + rejectedPairs)
  }
}

/** The pairs that methods use. */
export function countActivePairs({ givenPairs, inferredPairs, confirmedPairs }: AlignmentCounts): number {
  return givenPairs + inferredPairs + confirmedPairs
}

const formatCount = (count: number): string => count.toLocaleString('en')

export function describeAlignment(counts: AlignmentCounts): string {
  const { givenPairs, inferredPairs, confirmedPairs, rejectedPairs, unpairedDocuments } = counts
  const [sources, targets] = unpairedDocuments.map(formatCount)
  const pairCounts = [
    `${formatCount(givenPairs)} kept as given`,
    `${formatCount(inferredPairs)} inferred from content`,
    ...(confirmedPairs > 0 ? [`${formatCount(confirmedPairs)} confirmed`] : []),
    ...(rejectedPairs > 0 ? [`${formatCount(rejectedPairs)} given but set aside`] : [])
  ]
  return `Document pairs: ${pairCounts.join(', ')}. Documents left unpaired: ${sources} source and ${targets} target.`
}
