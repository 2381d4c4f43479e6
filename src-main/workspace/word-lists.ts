import type { Settings } from '../core/setting'
import type { BySide } from '../core/sides'
import { loadWordFolding, type WordFolding } from '../vocabulary/word-folding'
import type { Workspace } from './workspace'

export async function loadRunFolding(workspace: Workspace, run: number): Promise<WordFolding> {
  const [{ settings, languages }] = await workspace.query<{ settings: string; languages: BySide<string> }>(
    `SELECT r.settings, [c.source_language, c.target_language] AS languages
     FROM store.runs r JOIN store.corpora c ON c.id = r.corpus WHERE r.id = $1`,
    [run]
  )
  return loadWordFolding(JSON.parse(settings) as Settings, languages)
}

export interface RankedWord {
  /** As the run spells it. */
  readonly source: string
  readonly rank: number | null
  readonly translation: string | null
  /** The number of other runs that rank a translation first. */
  readonly otherHitCount: number
}

/** The shared gold words with one run's ranks, by descending frequency; identically spelt pairs come last. */
export function listRankedWords(
  workspace: Workspace,
  run: number,
  otherRuns: readonly number[],
  goldSet: number
): Promise<RankedWord[]> {
  return workspace.query(
    `SELECT min(run_source) FILTER (run = $1) AS source, min(rank) FILTER (run = $1) AS rank, min(translation) FILTER (run = $1) AS translation,
            count(*) FILTER (run <> $1 AND rank = 1) AS otherHitCount
     FROM shared_ranks($2::INTEGER[]) w WHERE gold_set = $3
     GROUP BY w.source, frequency, spelling ORDER BY spelling = 'identical', frequency DESC, w.source`,
    [run, JSON.stringify([run, ...otherRuns]), goldSet]
  )
}

/** `source` and the translations are folded as the candidates of `run` are. */
export async function listTranslations(
  workspace: Workspace,
  run: number,
  goldSet: number,
  source: string
): Promise<string[]> {
  const sql = 'SELECT target FROM run_gold_pairs([$1::INTEGER]) WHERE gold_set = $2 AND source = $3 ORDER BY target'
  return (await workspace.query<{ target: string }>(sql, [run, goldSet, source])).map(({ target }) => target)
}

export async function listTopCandidates(
  workspace: Workspace,
  run: number,
  source: string,
  top: number
): Promise<string[]> {
  const sql = 'SELECT target FROM candidates WHERE run = $1 AND source = $2 AND rank <= $3 ORDER BY rank'
  return (await workspace.query<{ target: string }>(sql, [run, source, top])).map(({ target }) => target)
}

interface Response {
  readonly word: string
  readonly side: 'source' | 'target'
  readonly value: number
}

/** The words of both languages that a cue evokes most strongly. */
export function listTopResponses(
  workspace: Workspace,
  run: number,
  cue: Omit<Response, 'value'>,
  top: number
): Promise<Response[]> {
  return workspace.query(
    `SELECT response AS word, split_part(space, '-', 1) AS side, value FROM word_vectors
     WHERE stage IN (SELECT unnest(stages) FROM runs WHERE id = $1) AND response IS NOT NULL AND word = $2 AND side = $3
     ORDER BY value DESC, response LIMIT $4`,
    [run, cue.word, cue.side, top]
  )
}

/** For each of `runs`, 1 or 0 per shared test word: whether its top candidate is correct. */
export async function readTopHits(workspace: Workspace, runs: readonly number[], goldSet: number): Promise<number[][]> {
  const sql = `SELECT run, list(hit(rank, 1) ORDER BY source) AS hits FROM shared_ranks($1::INTEGER[])
               WHERE gold_set = $2 AND split = 'test' GROUP BY run`
  const rows = await workspace.query<{ run: number; hits: number[] }>(sql, [JSON.stringify(runs), goldSet])
  return runs.map((id) => rows.find(({ run }) => run === id)?.hits ?? [])
}
