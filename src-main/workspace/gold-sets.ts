import type { DuckDBConnection } from '@duckdb/node-api'
import { createTemporaryTable } from '../core/duckdb-columns'
import { hashJson } from '../core/hash'
import type { Json } from '../core/json'
import type { Gold, WordPair } from '../evaluate/gold'
import type { Folds } from '../evaluate/gold-samples'
import { classifySpelling } from '../evaluate/spelling-class'
import { makeUniqueName } from './entities'
import { allocateId, selectRows, type Workspace } from './workspace'

export interface GoldSetRecord {
  readonly corpus: number
  readonly name: string
  /** Not folded. */
  readonly gold: Gold
  readonly folds?: Folds
  /** The same set in lower case. If format 1 stored it, it is reused, so set it only if every run folds case. */
  readonly lowerCased?: Pick<GoldSetRecord, 'gold' | 'folds'>
  readonly origin: Json
}

function hashGold({ gold, folds }: Pick<GoldSetRecord, 'gold' | 'folds'>): string {
  return hashJson(folds ? [gold, folds] : gold)
}

/** Returns the gold set's id. A set with the same entries, folds and corpus is reused. */
export function saveGoldSet(
  workspace: Workspace,
  { corpus, name, gold, folds, lowerCased, origin }: GoldSetRecord
): Promise<number> {
  const hash = hashGold({ gold, folds })
  const legacyHash = lowerCased && hashGold(lowerCased)
  return workspace.transaction(async (connection) => {
    const goldSets = await selectRows<{ id: number; name: string; hash: string; isLegacy: boolean | null }>(
      connection,
      'SELECT id, name, hash, is_legacy AS isLegacy FROM store.gold_sets WHERE corpus = $1',
      [corpus]
    )
    const existing =
      goldSets.find((goldSet) => goldSet.hash === hash) ??
      goldSets.find((goldSet) => goldSet.isLegacy && goldSet.hash === legacyHash)
    if (existing) return existing.id
    const id = await allocateId(connection)
    const uniqueName = makeUniqueName(name, new Set(goldSets.map((goldSet) => goldSet.name)))
    await connection.run(
      'INSERT INTO store.gold_sets (id, corpus, name, hash, origin, created) VALUES ($1, $2, $3, $4, $5, now())',
      [id, corpus, uniqueName, hash, JSON.stringify(origin)]
    )
    await savePairs(connection, id, gold, folds)
    return id
  })
}

const NEW_PAIRS = { source: 'text', target: 'text', fold: 'int', spelling: 'text' } as const

async function savePairs(connection: DuckDBConnection, goldSet: number, gold: Gold, folds?: Folds): Promise<void> {
  const repeatPerPair = <Value>(wordValues: readonly Value[]): Value[] =>
    gold.flatMap(([, translations], index) => translations.map(() => wordValues[index]))
  await createTemporaryTable(connection, 'new_pairs', NEW_PAIRS, {
    source: repeatPerPair(gold.map(([word]) => word)),
    target: gold.flatMap(([, translations]) => translations),
    fold: repeatPerPair(folds?.ofWord ?? gold.map(() => 0)),
    spelling: repeatPerPair(gold.map((entry) => classifySpelling(...entry)))
  })
  await connection.run(
    `INSERT INTO store.gold_pairs BY NAME
     SELECT $1 AS gold_set, source, target, nullif(fold, 0) AS fold, spelling,
            CASE WHEN fold > $2 THEN 'test' WHEN fold > 0 THEN 'development' END AS split
     FROM new_pairs`,
    [goldSet, folds?.development ?? 0]
  )
}

export interface StoredGoldSet {
  readonly name: string
  readonly origin: string
  readonly pairs: readonly WordPair[]
  /** The fold of each pair; null if the set has no folds. */
  readonly folds: readonly (number | null)[]
  readonly development: number
}

export async function findGoldSet(workspace: Workspace, id: number): Promise<StoredGoldSet | undefined> {
  const found = await workspace.query<StoredGoldSet>(
    `SELECT s.name, s.origin, list([p.source, p.target]) AS pairs, list(p.fold) AS folds,
            coalesce(max(p.fold) FILTER (p.split = 'development'), 0) AS development
     FROM store.gold_sets s JOIN store.gold_pairs p ON p.gold_set = s.id WHERE s.id = $1 GROUP BY ALL`,
    [id]
  )
  return found.at(0)
}

export async function hasEvaluation(workspace: Workspace, run: number, goldSet: number): Promise<boolean> {
  return (await workspace.query('FROM store.evaluations WHERE run = $1 AND gold_set = $2', [run, goldSet])).length > 0
}

export async function saveEvaluation(workspace: Workspace, run: number, goldSet: number, stage: number): Promise<void> {
  await workspace.transaction(async (connection) => {
    const values = [run, goldSet, stage]
    const sql = 'FROM store.evaluations WHERE run = $1 AND gold_set = $2 AND stage = $3'
    if ((await selectRows(connection, sql, values)).length > 0) return
    await connection.run('DELETE FROM store.evaluations WHERE run = $1 AND gold_set = $2', [run, goldSet])
    await connection.run('INSERT INTO store.evaluations VALUES ($1, $2, $3)', values)
  })
}

/** The gold sets of the corpus of `run` on which it has no evaluation. */
export function listUnscoredGoldSets(workspace: Workspace, run: number): Promise<{ id: number; pairs: WordPair[] }[]> {
  return workspace.query(
    `SELECT g.id, list([p.source, p.target] ORDER BY p.source, p.target) AS pairs
     FROM store.runs r JOIN store.gold_sets g USING (corpus) JOIN store.gold_pairs p ON p.gold_set = g.id
     WHERE r.id = $1 AND g.id NOT IN (SELECT gold_set FROM store.evaluations WHERE run = $1) GROUP BY g.id`,
    [run]
  )
}
