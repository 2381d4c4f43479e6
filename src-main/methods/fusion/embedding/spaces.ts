import type { CsrMatrix } from '../../../math/csr-matrix'
import { concatenateBlocks, mapEntries, normaliseRows } from '../../../math/csr-operations'
import { type DenseMatrix, normaliseAndCentre } from '../../../math/dense-matrix'
import { computeTruncatedSvd } from '../../../math/truncated-svd'
import { weightByPmi } from '../context-counts'
import { getWideContextVectors } from '../context-vectors'
import { getProfiles, type IndexedSide } from '../corpus'
import { buildStemVectors } from '../ngram-vectors'

const TOPICAL_DIMENSIONS = 144
const SYNTACTIC_DIMENSIONS = 48
const SINGULAR_VALUE_EXPONENT = 0.5
/** The axes are fitted on this many of the most frequent words, which also are the only contexts. */
const MAX_FITTED_WORDS = 12_000

/** Vectors of what a word is about: its wide context, with its stem and its immediate neighbours. */
export function buildTopicalSpace(side: IndexedSide): DenseMatrix {
  const contexts = mapEntries(getWideContextVectors(side), (value, _, column) =>
    column < MAX_FITTED_WORDS ? value : 0
  )
  const neighbours = getProfiles(side).neighbours.map(([counts]) => [weightByPmi(counts), 1] as const)
  return reduceBlocks(TOPICAL_DIMENSIONS, [
    [normaliseRows(contexts), 1],
    [buildStemVectors(side.word), 0.5],
    [normaliseRows(concatenateBlocks(neighbours)), 0.4]
  ])
}

/** Vectors of how a word is used: the function words around it and its endings, under the Hellinger distance. */
export function buildSyntacticSpace(side: IndexedSide): DenseMatrix {
  const profiles = getProfiles(side)
  const toUnitVectors = (counts: CsrMatrix): CsrMatrix => normaliseRows(mapEntries(counts, Math.sqrt))
  return reduceBlocks(SYNTACTIC_DIMENSIONS, [
    ...profiles.neighbours.map(([counts, offset]) => [toUnitVectors(counts), Math.abs(offset) > 1 ? 0.6 : 1] as const),
    [toUnitVectors(profiles.endings), 0.7]
  ])
}

function reduceBlocks(dimensions: number, blocks: Parameters<typeof concatenateBlocks>[0]): DenseMatrix {
  const matrix = concatenateBlocks(blocks)
  return normaliseAndCentre(computeTruncatedSvd(matrix, dimensions, SINGULAR_VALUE_EXPONENT, MAX_FITTED_WORDS))
}
