import { defineQuery } from '../shared/use-data'

export const SIDE_NAMES = ['source', 'target'] as const

export interface Vocabulary {
  readonly id: number
  readonly annotator: string
  readonly minCount: number
  readonly partsOfSpeech: string
  readonly phrases: boolean
  /** Null for a vocabulary that is older than the setting. */
  readonly checksLanguages: boolean | null
  readonly words: readonly [number, number]
  readonly occurrences: readonly [number, number]
  readonly notes: readonly string[]
  /** Those of `notes` that name a poorly handled language. */
  readonly warnings: readonly string[]
}

export const VOCABULARIES = defineQuery<Vocabulary>(
  `SELECT id, settings ->> 'annotator' AS annotator, (settings ->> 'min-count')::INTEGER AS minCount,
          settings ->> 'parts-of-speech' AS partsOfSpeech, (settings ->> 'phrases')::BOOLEAN AS phrases,
          (settings ->> 'check-languages')::BOOLEAN AS checksLanguages,
          (report -> 'words')::INTEGER[] AS words, (report -> 'occurrences')::BIGINT[] AS occurrences,
          coalesce((report -> 'notes')::VARCHAR[], []) AS notes,
          coalesce((report -> 'warnings')::VARCHAR[], []) AS warnings
   FROM vocabularies WHERE corpus = $corpus ORDER BY is_chosen DESC, id DESC`
)

export interface Word {
  readonly word: string
  readonly display: string
  readonly frequency: number
  readonly documents: number
}

export const WORDS = defineQuery<Word>(
  `SELECT word, display, frequency, documents FROM words
   WHERE vocabulary = $vocabulary AND side = $side AND contains(search_key(word), $key)
   ORDER BY id LIMIT 100000`
)

export interface FrequencyPoint {
  readonly side: 'source' | 'target'
  readonly rank: number
  readonly word: string
  readonly frequency: number
}

/** Ranks at even steps of a logarithmic axis. */
export const FREQUENCIES = defineQuery<FrequencyPoint>(
  `SELECT side, min(id) + 1 AS rank, arg_min(display, id) AS word, max(frequency) AS frequency
   FROM words WHERE vocabulary = $vocabulary GROUP BY side, floor(30 * log10(id + 1)) ORDER BY side, rank`
)

/** Offsets count code points from 0. */
export interface Exclusion {
  readonly start: number
  readonly length: number
  readonly reason: 'copy' | 'language' | 'unpaired' | 'code'
}

export interface Document {
  readonly document: number
  readonly name: string
  readonly title: string
  readonly text: string
  readonly isTruncated: boolean
  /** Of the corpus's latest annotation, in order. */
  readonly exclusions: readonly Exclusion[]
}

export const DOCUMENT = defineQuery<Document>(
  `SELECT document, name, title, left(text, 100000) AS text, length(text) > 100000 AS isTruncated,
          (SELECT coalesce(list({start: start, length: length, reason: reason} ORDER BY start), []) FROM exclusions e
           WHERE e.annotation = (SELECT max(id) FROM annotations WHERE corpus = $corpus)
             AND e.document = $document AND e.side = $side AND e.start < 100000) AS exclusions
   FROM documents WHERE corpus = $corpus AND side = $side AND document = $document`
)
