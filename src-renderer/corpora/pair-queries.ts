import type { DocumentPartners } from '../../src-main/api/document-pairs'
import type { Sort } from '../shared/columns'
import { defineQuery, type TypedQuery } from '../shared/use-data'

export type PairStatus = DocumentPartners['status']

/** One row of the list: a pair, or an unpaired document, whose other side is null. */
export interface PairRow {
  readonly documents: readonly [source: number | null, target: number | null]
  readonly names: readonly [source: string | null, target: string | null]
  readonly titles: readonly [source: string | null, target: string | null]
  readonly score: number | null
  readonly status: PairStatus
  /** False for a pair that is set aside or broken. */
  readonly isInUse: boolean
  /** The number of matching rows before `$limit`. */
  readonly matchCount: number
}

const FILTER_SQL = {
  all: 'true',
  pairs: 'is_active_pair(status)',
  inactive: `status <> 'unpaired' AND NOT is_active_pair(status)`,
  source: 'target_document IS NULL',
  target: 'source_document IS NULL'
} as const

export type PairFilter = keyof typeof FILTER_SQL

const SORT_SQL: Readonly<Record<string, string>> = {
  source: `lower(coalesce(nullif(source_title, ''), source))`,
  target: `lower(coalesce(nullif(target_title, ''), target))`,
  score: 'score',
  status: `list_position(['broken', 'confirmed', 'given', 'inferred', 'rejected', 'unpaired'], status)`
}

const MATCHING_DOCUMENTS = `SELECT side, document, name, title FROM documents
  WHERE corpus = $corpus AND ($search = '' OR contains(lower(concat_ws(' ', name, title, text)), lower($search)))`

/** The first `$limit` rows, and also those of the documents `$pinnedSource` and `$pinnedTarget`. */
export function buildPairQuery(filter: PairFilter, sort?: Sort): TypedQuery<PairRow> {
  const sortTerm = sort ? `${SORT_SQL[sort.key]} ${sort.descending ? 'DESC' : 'ASC'} NULLS LAST,` : ''
  return defineQuery(
    `WITH matches AS MATERIALIZED (SELECT side, document FROM (${MATCHING_DOCUMENTS}))
     SELECT [source_document, target_document] AS documents, [source, target] AS names,
            [source_title, target_title] AS titles, score, status,
            status = 'unpaired' OR is_active_pair(status) AS isInUse, count(*) OVER () AS matchCount,
            row_number() OVER (ORDER BY ${sortTerm} status = 'unpaired', source_document, target_document) AS position
     FROM document_partners($corpus)
     WHERE ${FILTER_SQL[filter]} AND (source_document IN (SELECT document FROM matches WHERE side = 'source')
                                      OR target_document IN (SELECT document FROM matches WHERE side = 'target'))
     QUALIFY position <= $limit OR source_document = $pinnedSource OR target_document = $pinnedTarget ORDER BY position`
  )
}

export type PairCounts = Readonly<Record<PairFilter | 'given' | 'inferred' | 'confirmed', number>>

export const PAIR_COUNTS = defineQuery<PairCounts>(
  `SELECT ${Object.entries(FILTER_SQL)
    .map(([filter, condition]) => `count(*) FILTER (${condition}) AS "${filter}"`)
    .join(', ')},
          count(*) FILTER (status = 'given') AS given, count(*) FILTER (status = 'inferred') AS inferred,
          count(*) FILTER (status = 'confirmed') AS confirmed
   FROM document_partners($corpus)`
)

/** No row if the corpus has not been aligned. */
export const CURRENT_ALIGNMENT = defineQuery<{ readonly isUpToDate: boolean }>(
  'SELECT is_up_to_date AS isUpToDate FROM document_alignments WHERE corpus = $corpus AND is_current'
)

export interface PartnerCandidate {
  readonly document: number
  readonly name: string
  readonly title: string
  /** The name of its present partner. */
  readonly partner: string | null
}

/** The unpaired documents come first. */
export const PARTNER_CANDIDATES = defineQuery<PartnerCandidate>(
  `SELECT document, name, title, partner FROM (${MATCHING_DOCUMENTS})
   LEFT JOIN (
     SELECT if($side = 'source', source_document, target_document) AS document, if($side = 'source', target, source) AS partner
     FROM document_partners($corpus) WHERE is_active_pair(status)
   ) USING (document)
   WHERE side = $side ORDER BY partner IS NOT NULL, document LIMIT $limit`
)
