import { defineQuery } from '../shared/use-data'

export interface Model {
  readonly id: number
  readonly vocabulary: number
  readonly title: string
}

export const MODELS = defineQuery<Model>(
  `SELECT m.id, m.vocabulary, concat_ws(', ', m.topics || ' topics', m.sweeps || ' sweeps', 'seed ' || m.seed,
            CASE WHEN count(DISTINCT m.vocabulary) OVER () > 1 THEN (v.report -> 'words' ->> 0) || ' words' END,
            CASE WHEN count(DISTINCT m.beta) OVER () > 1 THEN 'beta ' || m.beta END,
            CASE WHEN NOT is_default_alpha(m.alpha, m.topics) THEN 'alpha ' || m.alpha END) AS title
   FROM models m JOIN vocabularies v ON v.id = m.vocabulary WHERE m.corpus = $corpus ORDER BY m.id DESC`
)

export interface Topic {
  readonly topic: number
  readonly tokens: number
  readonly source: string
  readonly target: string
}

export const TOPICS = defineQuery<Topic>(
  `WITH sides AS (
     SELECT topic, side, sum(count) AS tokens, array_to_string(arg_max(display, count::BIGINT * 1000000000 - id, 8), ', ') AS words
     FROM topic_words WHERE model = $model AND vocabulary = $vocabulary GROUP BY ALL)
   SELECT topic, sum(tokens) AS tokens, coalesce(max(words) FILTER (side = 'source'), '') AS source,
          coalesce(max(words) FILTER (side = 'target'), '') AS target
   FROM sides GROUP BY topic ORDER BY 2 DESC, topic`
)

export interface TopicWord {
  readonly side: string
  readonly word: string
  readonly display: string
  readonly share: number
}

export const TOPIC_WORDS = defineQuery<TopicWord>(
  `SELECT side, word, display, count / sum(count) OVER (PARTITION BY side) AS share
   FROM topic_words WHERE model = $model AND vocabulary = $vocabulary AND topic = $topic
   QUALIFY row_number() OVER (PARTITION BY side ORDER BY count DESC, id) <= 50 ORDER BY count DESC, id`
)

export interface TopicDocument {
  readonly documents: readonly [source: number, target: number]
  readonly title: string
  readonly count: number
}

export const TOPIC_DOCUMENTS = defineQuery<TopicDocument>(
  `SELECT [source_document, target_document] AS documents, coalesce(nullif(d.title, ''), d.name) AS title, t.count
   FROM (FROM pair_topics WHERE model = $model AND topic = $topic ORDER BY count DESC, pair LIMIT 100) t
   JOIN documents d ON d.document = t.source_document
   WHERE d.corpus = $corpus AND d.side = 'source' ORDER BY t.count DESC, t.pair`
)

export const LIKELIHOODS = defineQuery<{ readonly sweep: number; readonly value: number }>(
  'SELECT sweep, log_likelihood AS value FROM likelihoods WHERE model = $model ORDER BY sweep'
)
