import type { DuckDBConnection } from '@duckdb/node-api'
import type { CorpusSource } from '../corpus/source'
import type { CorpusRecord } from './corpus-versions'
import { selectRows } from './workspace'

/** The absolute paths that a corpus was read from, or the lineages that it was merged from. */
export interface CorpusLocation {
  readonly sources?: readonly Pick<CorpusSource, 'path' | 'targetPath' | 'pairsFile'>[]
  readonly lineages?: readonly number[]
}

export interface StoredLocation {
  readonly lineage: number
  readonly latest: number
  readonly name: string
  readonly givenNames: readonly string[]
  readonly location: CorpusLocation
}

/** The locations of all corpora with the languages of `record`, the most recently imported first. */
export async function readLocations(connection: DuckDBConnection, { facts }: CorpusRecord): Promise<StoredLocation[]> {
  const rows = await selectRows<Omit<StoredLocation, 'location'> & { location: string }>(
    connection,
    `SELECT c.lineage, c.id AS latest, c.name, coalesce(l.location, '{}') AS location,
            (SELECT list(given_name) FROM store.corpus_versions v WHERE v.lineage = c.lineage) AS givenNames
     FROM corpora c LEFT JOIN store.corpus_locations l USING (lineage)
     WHERE c.is_latest AND c.source_language = $1 AND c.target_language = $2 ORDER BY l.imported DESC, c.id DESC`,
    [...facts.languages]
  )
  return rows.map((row) => ({ ...row, location: JSON.parse(row.location) as CorpusLocation }))
}

/** The documents that two corpora have in common, as a share of the documents of the larger. */
export async function measureSharedDocuments(
  connection: DuckDBConnection,
  first: number,
  second: number
): Promise<number> {
  const [{ share }] = await selectRows<{ share: number }>(
    connection,
    `SELECT count(*) FILTER (in_first AND in_second) / greatest(count(*) FILTER (in_first), count(*) FILTER (in_second)) AS share
     FROM (SELECT bool_or(stage = $1) AS in_first, bool_or(stage = $2) AS in_second
           FROM store.documents WHERE stage IN ($1, $2) GROUP BY side, hash(text))`,
    [first, second]
  )
  return share
}

export async function saveLocation(
  connection: DuckDBConnection,
  lineage: number,
  location: CorpusLocation
): Promise<void> {
  const values = [lineage, JSON.stringify(location)]
  await connection.run('DELETE FROM store.corpus_locations WHERE lineage = $1 AND location::VARCHAR = $2', values)
  await connection.run('INSERT INTO store.corpus_locations VALUES ($1, $2, now())', values)
}
