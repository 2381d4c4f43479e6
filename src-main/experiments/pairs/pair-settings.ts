import { existsSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Rows, Settings } from '../../core/setting'
import type { Session, Watcher } from '../../pipeline/session'
import { readLocations } from '../../workspace/corpus-locations'
import { type CorpusRecord, findVersion } from '../../workspace/corpus-versions'
import { readPairDecisions } from '../../workspace/pair-decisions'
import { findStage } from '../../workspace/stages'
import type { PlannedCorpus } from '../corpora/corpora'
import { findLineage } from '../corpora/corpus-versions'

export const PAIR_SETTING_NAMES: readonly string[] = ['confirmed-pairs', 'broken-pairs']

/** The id of a corpus that is not imported yet. */
const UNSTORED_ID = -1

/** The pair decisions of `lineage` as settings of the alignment stage. An empty list is omitted. */
export async function readPairSettings(connection: DuckDBConnection, lineage: number): Promise<Settings> {
  const decisions = await readPairDecisions(connection, lineage)
  const getRows = (name: string): Rows =>
    decisions.filter(({ status }) => name === `${status}-pairs`).map(({ source, target }) => [source, target])
  return Object.fromEntries(
    PAIR_SETTING_NAMES.flatMap((name) => (getRows(name).length > 0 ? [[name, getRows(name)]] : []))
  )
}

/**
 * The pair decisions of the lineage that `corpus` belongs to, or will continue once it is imported. A corpus that was
 * both moved and edited is recognised by its documents, so it is imported first, unless `watcher` is omitted.
 */
export async function resolvePairSettings(
  session: Session,
  corpus: PlannedCorpus,
  watcher?: Watcher
): Promise<Settings> {
  const { workspace } = session
  const { step, name, origin, identity } = corpus
  const record = { id: (await findStage(workspace, step.key))?.id ?? UNSTORED_ID, name, facts: step.corpus, origin }
  if (watcher && record.id === UNSTORED_ID && (await workspace.withConnection((c) => hasMovedDecisions(c, record))))
    record.id = (await session.job(watcher, (job) => job.runStep(step))).id
  return workspace.withConnection(async (connection) => {
    const lineage =
      (await findVersion(connection, record.id))?.lineage ??
      (identity && (await findLineage(connection, record, identity, await readLocations(connection, record))))
    return lineage === undefined ? {} : readPairSettings(connection, lineage)
  })
}

/** True if a corpus with the languages of `record` has pair decisions, and paths that no longer exist. */
async function hasMovedDecisions(connection: DuckDBConnection, record: CorpusRecord): Promise<boolean> {
  for (const { lineage, location } of await readLocations(connection, record)) {
    const isMissing = location.sources?.every(({ path }) => !existsSync(path))
    if (isMissing && (await readPairDecisions(connection, lineage)).length > 0) return true
  }
  return false
}
