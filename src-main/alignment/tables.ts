import { defineTable } from '../core/table'

/** `rejected` is a given pair that was set aside. Methods use the pairs of the other three statuses. */
export type PairStatus = 'given' | 'inferred' | 'confirmed' | 'rejected'

export interface DocumentPair {
  readonly source: number
  readonly target: number
  /** From 0 to 1. */
  readonly score: number
  readonly status: PairStatus
}

/** Sorted by `source`. The pairs that are not rejected are one-to-one, and methods number them from 0 in this order. */
export const documentPairsTable = defineTable('document_pairs', {
  source: 'int',
  target: 'int',
  score: 'float',
  status: 'text'
})
