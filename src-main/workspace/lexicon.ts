import { readColumns } from '../core/duckdb-columns'
import type { BySide, Side } from '../core/sides'
import type { Columns } from '../core/table'
import type { Workspace } from './workspace'

const CANDIDATES = {
  source: 'int',
  target: 'int',
  source_text: 'text',
  target_text: 'text',
  rank: 'int',
  score: 'double',
  confidence: 'double'
} as const
const FORMS = { form: 'text', word: 'int' } as const
const WORDS = { word: 'text', display: 'text', pos: 'text', frequency: 'int' } as const

export const ORDER_SQL = {
  frequency: 's.id, c.source',
  typicality: 'typicality(s.frequency, s.documents, k.source_documents) DESC, s.id, c.source',
  confidence: 'max(c.confidence) OVER (PARTITION BY s.id) DESC, s.id, c.source',
  alphabet: 'strip_accents(lower(c.source)), s.id, c.source'
} as const

interface FinishedRun {
  readonly vocabulary: number
  readonly lineage: number
  readonly method: string
  readonly signature: string
  /** The name of its corpus. */
  readonly title: string
  readonly languages: BySide<string>
}

export async function findFinishedRun(workspace: Workspace, run: number): Promise<FinishedRun | undefined> {
  const sql = `SELECT r.vocabulary, c.lineage, r.method, r.signature, c.name AS title, [c.source_language, c.target_language] AS languages
               FROM runs r JOIN corpora c ON c.id = r.corpus WHERE r.id = $1 AND r.status = 'done'`
  return (await workspace.query<FinishedRun>(sql, [run])).at(0)
}

type ReviewTarget = Pick<FinishedRun, 'lineage' | 'languages'> & { readonly vocabulary: number | null }

/** The vocabulary is that of `run`, or else of the latest run of `corpus`, or else its latest vocabulary. */
export async function findReviewTarget(
  workspace: Workspace,
  corpus: number,
  run: number = -1
): Promise<ReviewTarget | undefined> {
  const sql = `SELECT lineage, [source_language, target_language] AS languages, coalesce(
                 (SELECT vocabulary FROM runs WHERE corpus = $1 AND status = 'done' ORDER BY id = $2 DESC, id DESC LIMIT 1),
                 (SELECT max(id) FROM vocabularies WHERE corpus = $1)) AS vocabulary
               FROM corpora WHERE id = $1`
  return (await workspace.query<ReviewTarget>(sql, [corpus, run])).at(0)
}

export async function isVocabularyCaseSensitive(workspace: Workspace, vocabulary: number): Promise<boolean> {
  const sql = `SELECT id FROM vocabularies WHERE id = $1 AND (settings ->> 'lower-case') = 'false'`
  return (await workspace.query(sql, [vocabulary])).length > 0
}

/** The confidence of each source word's top candidate, rounded to two decimals. */
export async function readTopConfidences(workspace: Workspace, run: number): Promise<Map<string, number | null>> {
  const sql = 'SELECT source, round(confidence::DOUBLE, 2) AS confidence FROM candidates WHERE run = $1 AND rank = 1'
  const rows = await workspace.query<{ source: string; confidence: number | null }>(sql, [run])
  return new Map(rows.map(({ source, confidence }) => [source, confidence]))
}

/** A missing score or confidence is NaN. A word outside the vocabulary has the id -1, and only then a text. */
export function readCandidates(
  workspace: Workspace,
  run: number,
  order: keyof typeof ORDER_SQL
): Promise<Columns<typeof CANDIDATES>> {
  const relation = `(
    SELECT coalesce(c.source_id, -1) AS source, coalesce(c.target_id, -1) AS target,
           if(c.source_id IS NULL, c.source, '') AS source_text, if(c.target_id IS NULL, c.target, '') AS target_text,
           c.rank, coalesce(c.imported_score, c.score::DOUBLE, 'NaN') AS score, coalesce(round(c.confidence::DOUBLE, 4), 'NaN') AS confidence
    FROM store.runs r JOIN corpora k ON k.id = r.corpus JOIN (FROM candidates WHERE run = $run) c ON true
    LEFT JOIN store.words s ON s.stage = r.vocabulary AND s.side = 0 AND s.id = c.source_id
    WHERE r.id = $run ORDER BY ${ORDER_SQL[order]}, c.rank)`
  return workspace.withConnection((connection) => readColumns(connection, relation, CANDIDATES, { run }))
}

/** Indexed by id. */
export function readStoredWords(workspace: Workspace, vocabulary: number, side: Side): Promise<Columns<typeof WORDS>> {
  const relation = '(FROM store.words WHERE stage = $vocabulary AND side = $side ORDER BY id)'
  return workspace.withConnection((connection) => readColumns(connection, relation, WORDS, { vocabulary, side }))
}

/** The forms in the text that differ from the word that they count as, with that word's id, in order of id. */
export function readInflectedForms(
  workspace: Workspace,
  vocabulary: number,
  side: Side
): Promise<Columns<typeof FORMS>> {
  const relation = `(
    SELECT DISTINCT y.form, w.word FROM vocabularies v JOIN store.type_words w ON w.stage = v.id
    JOIN store.token_types y ON y.stage = v.annotation AND y.part = w.tokens_part AND y.type = w.type
    JOIN store.words s ON s.stage = v.id AND s.side = $side AND s.id = w.word
    WHERE v.id = $vocabulary AND y.form <> s.word AND y.part IN (
      SELECT part FROM store.sentences WHERE stage = (SELECT annotation FROM vocabularies WHERE id = $vocabulary) AND side = $side)
    ORDER BY w.word, y.form)`
  return workspace.withConnection((connection) => readColumns(connection, relation, FORMS, { vocabulary, side }))
}

/** For each word's id, its first sentence among those with the lowest length penalty. */
export async function readExamples(workspace: Workspace, vocabulary: number, side: Side): Promise<Map<number, string>> {
  const rows = await workspace.query<{ word: number; example: string }>(
    `WITH best AS (
       SELECT o.word, v.corpus,
              unnest(min({lengthError: example_length_penalty(s.length, 20), document: s.document, start: s.start, length: s.length}))
       FROM vocabularies v
       JOIN store.occurrences o ON o.stage = v.id
       JOIN store.sentences s ON s.stage = v.annotation AND s.side = o.side AND s.document = o.document AND s.sentence = o.sentence
       WHERE v.id = $1 AND o.side = $2 AND s.length <= max_example_length() GROUP BY o.word, v.corpus)
     SELECT b.word, substr(d.text, b.start + 1, b.length) AS example
     FROM best b JOIN store.documents d ON d.stage = b.corpus AND d.side = $2 AND d.document = b.document`,
    [vocabulary, side]
  )
  return new Map(rows.map(({ word, example }) => [word, example.replace(/\s+/g, ' ').trim()]))
}
