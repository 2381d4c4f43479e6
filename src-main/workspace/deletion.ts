import type { DuckDBConnection } from '@duckdb/node-api'
import { promoteRemainingVersions } from './corpus-versions'
import { type Entity, ENTITY_TABLES, type EntityKind, formatIdList } from './entities'
import { deleteStages } from './stages'
import { selectRows } from './workspace'

/** The ids of everything that a deletion cascades to, by kind. */
export type DeletionSet = Readonly<Record<EntityKind, readonly number[]>> & {
  readonly stages: readonly number[]
  /** The lineages that lose their last version, and therefore their decisions. */
  readonly lineages: readonly number[]
}

interface StageNode {
  readonly id: number
  readonly name: string
  readonly inputs: readonly number[]
}

/** The corpus screen shows these stages, so they are deleted only with their corpus. */
const CORPUS_STAGES = ['import', 'merge', 'annotate', 'vocabulary', 'alignment']

async function selectIds(connection: DuckDBConnection, sql: string): Promise<number[]> {
  return (await selectRows<{ id: number }>(connection, sql)).map(({ id }) => id)
}

export async function findDeletionSet(
  connection: DuckDBConnection,
  kind: EntityKind,
  ids: readonly number[]
): Promise<DeletionSet> {
  const formatIds = (selectedKind: EntityKind): string => formatIdList(kind === selectedKind ? ids : [])
  const findIds = (tableKind: EntityKind, condition: string): Promise<number[]> =>
    selectIds(
      connection,
      `SELECT id FROM store.${ENTITY_TABLES[tableKind]} WHERE id IN ${formatIds(tableKind)} OR ${condition} ORDER BY id`
    )
  const corpus = await findIds('corpus', 'false')
  const gold = await findIds('gold', `corpus IN ${formatIds('corpus')}`)
  const experiment = await findIds(
    'experiment',
    `id IN (SELECT m.experiment FROM store.experiment_runs m JOIN store.runs r ON r.id = m.run
            GROUP BY ALL HAVING bool_and(r.corpus IN ${formatIds('corpus')}))`
  )
  const run = await findIds(
    'run',
    `corpus IN ${formatIds('corpus')} OR
     id IN (SELECT run FROM store.experiment_runs GROUP BY run HAVING bool_and(experiment IN ${formatIds('experiment')}))`
  )
  const lineages = await selectIds(
    connection,
    `SELECT lineage AS id FROM store.corpus_versions GROUP BY lineage HAVING bool_and(corpus IN ${formatIds('corpus')})`
  )
  return {
    corpus,
    gold,
    experiment,
    run,
    lineages,
    stages: await findOrphanedStages(connection, { corpus, gold, run })
  }
}

/** The stages that only the deleted entities use, and all their downstream stages. */
async function findOrphanedStages(
  connection: DuckDBConnection,
  deletion: Pick<DeletionSet, 'corpus' | 'gold' | 'run'>
): Promise<number[]> {
  const [runs, golds] = [formatIdList(deletion.run), formatIdList(deletion.gold)]
  const unused = await selectIds(
    connection,
    `SELECT id FROM (
       SELECT unnest(stages) AS id, runs.id IN ${runs} AS is_deleted FROM store.runs
       UNION ALL SELECT stage, run IN ${runs} OR gold_set IN ${golds} FROM store.evaluations)
     GROUP BY id HAVING bool_and(is_deleted)`
  )
  const stages = await selectRows<StageNode>(connection, 'SELECT id, name, inputs FROM store.stages ORDER BY id')
  const [isUnused, orphaned] = [new Set(unused), new Set(deletion.corpus)]
  // A stage is numbered after its inputs. A merged corpus has a copy of their documents.
  for (const { id, name, inputs } of stages) {
    const hasDeletedInput = name !== 'merge' && inputs.some((input) => orphaned.has(input))
    if (hasDeletedInput || (isUnused.has(id) && !CORPUS_STAGES.includes(name))) orphaned.add(id)
  }
  return [...orphaned]
}

export async function applyDeletionSet(connection: DuckDBConnection, deletion: DeletionSet): Promise<void> {
  const [corpora, golds, experiments, runs] = [deletion.corpus, deletion.gold, deletion.experiment, deletion.run].map(
    formatIdList
  )
  const lineages = formatIdList(deletion.lineages)
  await promoteRemainingVersions(connection, deletion.corpus)
  const targets = [
    `evaluations WHERE run IN ${runs} OR gold_set IN ${golds}`,
    `experiment_runs WHERE run IN ${runs} OR experiment IN ${experiments}`,
    `experiment_gold WHERE gold_set IN ${golds} OR experiment IN ${experiments}`,
    `gold_pairs WHERE gold_set IN ${golds}`,
    `reruns WHERE run IN ${runs}`,
    `decisions WHERE corpus IN ${lineages}`,
    `pair_decisions WHERE lineage IN ${lineages}`,
    `corpus_locations WHERE lineage IN ${lineages}`,
    `vocabulary_choices WHERE lineage IN ${lineages}`,
    `corpus_versions WHERE corpus IN ${corpora}`,
    `notes WHERE id IN ${corpora} OR id IN ${golds} OR id IN ${experiments}`,
    ...Object.entries(ENTITY_TABLES).map(
      ([kind, table]) => `${table} WHERE id IN ${formatIdList(deletion[kind as EntityKind])}`
    )
  ]
  for (const target of targets) await connection.run(`DELETE FROM store.${target}`)
  await deleteStages(connection, deletion.stages)
}

interface SideEffects {
  readonly modelCount: number
  readonly decisionCount: number
  readonly pairDecisionCount: number
  /** The remaining runs that lose an evaluation. */
  readonly scoredRunCount: number
  /** The remaining experiments that lose a member. */
  readonly experiments: readonly Entity[]
  readonly keepsOtherVersions: boolean
}

export async function readSideEffects(connection: DuckDBConnection, deletion: DeletionSet): Promise<SideEffects> {
  const formatIds = (key: keyof DeletionSet): string => formatIdList(deletion[key])
  const [sideEffects] = await selectRows<SideEffects>(
    connection,
    `SELECT (SELECT count(*) FROM store.stages WHERE name = 'model' AND id IN ${formatIds('stages')}) AS modelCount,
            (SELECT count(*) FROM store.decisions WHERE corpus IN ${formatIds('lineages')}) AS decisionCount,
            (SELECT count(*) FROM store.pair_decisions WHERE lineage IN ${formatIds('lineages')}) AS pairDecisionCount,
            (SELECT count(DISTINCT run) FROM store.evaluations
             WHERE gold_set IN ${formatIds('gold')} AND run NOT IN ${formatIds('run')}) AS scoredRunCount,
            (SELECT coalesce(list({id: id, name: name} ORDER BY id), []) FROM store.experiments
             WHERE id NOT IN ${formatIds('experiment')}
               AND id IN (SELECT experiment FROM store.experiment_runs WHERE run IN ${formatIds('run')}
                          UNION SELECT experiment FROM store.experiment_gold WHERE gold_set IN ${formatIds('gold')})) AS experiments,
            EXISTS (FROM store.corpus_versions
                    WHERE corpus IN ${formatIds('corpus')} AND lineage NOT IN ${formatIds('lineages')}) AS keepsOtherVersions`
  )
  return sideEffects
}
