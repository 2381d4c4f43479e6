import type { DuckDBConnection } from '@duckdb/node-api'
import type { CorpusMetadata } from '../core/corpus-metadata'
import type { Json } from '../core/json'
import { formatIdList, makeUniqueName } from './entities'
import { movePairDecisions } from './pair-decisions'
import { allocateId, selectRows } from './workspace'

export interface CorpusRecord {
  /** The id of the stage that stores its documents. */
  readonly id: number
  readonly name: string
  readonly facts: CorpusMetadata
  readonly origin: Json
}

export interface CorpusVersion {
  readonly id: number
  readonly name: string
  readonly lineage: number
  readonly version: number
  readonly isLatest: boolean
}

const VERSIONS = `SELECT c.id, c.name, v.lineage, v.version, v.is_latest AS isLatest
                  FROM store.corpora c JOIN store.corpus_versions v ON v.corpus = c.id`

export async function findVersion(connection: DuckDBConnection, corpus: number): Promise<CorpusVersion | undefined> {
  return (await selectRows<CorpusVersion>(connection, `${VERSIONS} WHERE c.id = $1`, [corpus])).at(0)
}

export async function getLatestVersion(connection: DuckDBConnection, lineage: number): Promise<CorpusVersion> {
  return (await selectRows<CorpusVersion>(connection, `${VERSIONS} WHERE v.lineage = $1 AND v.is_latest`, [lineage]))[0]
}

/** Inserts the first version of a new lineage, or a further version of `lineage` that is not yet its latest. */
export async function insertCorpus(
  connection: DuckDBConnection,
  { id, name, facts, origin }: CorpusRecord,
  lineage: number = id
): Promise<void> {
  await connection.run('INSERT INTO store.corpora VALUES ($1, $2, $3, $4, $5, $6, now())', [
    id,
    await makeUniqueCorpusName(connection, name),
    ...facts.languages,
    facts.annotation,
    JSON.stringify(origin)
  ])
  await connection.run(
    `INSERT INTO store.corpus_versions
     SELECT $1, $2, coalesce(max(version), 0) + 1, count(*) = 0, $3 FROM store.corpus_versions WHERE lineage = $2`,
    [id, lineage, name]
  )
}

/** Moves the corpus's name to `next`. The previous version gets a version suffix, so names stay unique. */
export async function setLatestVersion(connection: DuckDBConnection, next: CorpusVersion): Promise<void> {
  const previous = await getLatestVersion(connection, next.lineage)
  await setCorpusName(connection, next.id, previous.name)
  await setVersionName(connection, previous, previous.name)
  await connection.run('UPDATE store.corpus_versions SET is_latest = (corpus = $1) WHERE lineage = $2', [
    next.id,
    next.lineage
  ])
}

/** After `corpus` was renamed from `oldName`, renames the other versions whose names were derived from it. */
export async function renameOtherVersions(
  connection: DuckDBConnection,
  corpus: number,
  oldName: string
): Promise<void> {
  const renamed = await findVersion(connection, corpus)
  if (!renamed?.isLatest) return
  for (const other of await selectRows<CorpusVersion>(connection, `${VERSIONS} WHERE v.lineage = $1`, [
    renamed.lineage
  ])) {
    if (!other.isLatest && other.name === formatVersionName(oldName, other.version) && oldName !== renamed.name)
      await setVersionName(connection, other, renamed.name)
  }
}

/** Before `corpora` are deleted, makes the highest remaining version of each lineage its latest. */
export async function promoteRemainingVersions(
  connection: DuckDBConnection,
  corpora: readonly number[]
): Promise<void> {
  const successors = await selectRows<CorpusVersion>(
    connection,
    `${VERSIONS} WHERE c.id NOT IN ${formatIdList(corpora)}
       AND v.lineage IN (SELECT lineage FROM store.corpus_versions WHERE is_latest AND corpus IN ${formatIdList(corpora)})
     QUALIFY v.version = max(v.version) OVER (PARTITION BY v.lineage)`
  )
  for (const successor of successors) await setLatestVersion(connection, successor)
}

/** Appends the versions of lineage `other` to `lineage`. Of two decisions on one pair, the later is kept. */
export async function joinLineages(connection: DuckDBConnection, lineage: number, other: number): Promise<void> {
  await movePairDecisions(connection, other, lineage)
  const statements = [
    `UPDATE store.corpus_versions SET lineage = $1, is_latest = false,
       version = version + (SELECT max(version) FROM store.corpus_versions WHERE lineage = $1) WHERE lineage = $2`,
    `DELETE FROM store.decisions d WHERE corpus IN ($1, $2) AND EXISTS (
       FROM store.decisions l WHERE l.corpus IN ($1, $2) AND l.source = d.source AND l.target = d.target
         AND (l.decided, l.corpus) > (d.decided, d.corpus))`,
    'UPDATE store.decisions SET corpus = $1 WHERE corpus = $2',
    'UPDATE store.corpus_locations SET lineage = $1 WHERE lineage = $2',
    'DELETE FROM store.vocabulary_choices WHERE lineage = $2 AND $1 IN (SELECT lineage FROM store.vocabulary_choices)',
    'UPDATE store.vocabulary_choices SET lineage = $1 WHERE lineage = $2'
  ]
  for (const statement of statements) await connection.run(statement, [lineage, other])
}

/** Copies the note and the gold sets to a new version, except gold sets that were derived from the old text. */
export async function copyNoteAndGoldSets(connection: DuckDBConnection, from: number, to: number): Promise<void> {
  const copyRows = (table: string, column: string, ids: [from: number, to: number]): Promise<unknown> =>
    connection.run(
      `INSERT INTO store.${table} SELECT * REPLACE ($2::INTEGER AS ${column}) FROM store.${table} t WHERE t.${column} = $1`,
      ids
    )
  await copyRows('notes', 'id', [from, to])
  const goldSets = await selectRows<{ id: number }>(
    connection,
    `SELECT id FROM store.gold_sets
     WHERE corpus = $1 AND coalesce(origin ->> 'titles', 'false') = 'false' AND (origin ->> 'sample') IS NULL ORDER BY id`,
    [from]
  )
  for (const { id } of goldSets) {
    const copy = await allocateId(connection)
    await copyRows('gold_sets', 'id', [id, copy])
    await connection.run('UPDATE store.gold_sets SET corpus = $2 WHERE id = $1', [copy, to])
    await copyRows('gold_pairs', 'gold_set', [id, copy])
    await copyRows('notes', 'id', [id, copy])
  }
}

function formatVersionName(name: string, version: number): string {
  return `${name} (version ${version})`
}

async function setVersionName(
  connection: DuckDBConnection,
  { id, version }: CorpusVersion,
  name: string
): Promise<void> {
  await setCorpusName(connection, id, await makeUniqueCorpusName(connection, formatVersionName(name, version)))
}

async function setCorpusName(connection: DuckDBConnection, id: number, name: string): Promise<void> {
  await connection.run('UPDATE store.corpora SET name = $2 WHERE id = $1', [id, name])
}

async function makeUniqueCorpusName(connection: DuckDBConnection, name: string): Promise<string> {
  const corpora = await selectRows(connection, 'SELECT name FROM store.corpora')
  return makeUniqueName(name, new Set(corpora.map((corpus) => corpus.name)))
}
