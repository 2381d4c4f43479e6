import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../../core/errors'
import { METHODS } from '../../methods/registry'
import type { Session, Watcher } from '../../pipeline/session'
import { formatQuantity } from '../../presentation/numbers'
import { applyDeletionSet, type DeletionSet, findDeletionSet, readSideEffects } from '../../workspace/deletion'
import { type Entity, ENTITY_TABLES, type EntityKind, findEntities, KIND_NAMES } from '../../workspace/entities'
import { removeCorporaFromSpecs, removeGoldSetsFromSpecs } from './specs'

export interface EntitySelection {
  readonly kind: EntityKind
  readonly ids: readonly number[]
}

/** What a deletion removes, as noun phrases. */
export interface DeletionImpact {
  readonly subject: string
  readonly dependants: readonly string[]
}

const MAX_LISTED_NAMES = 3

function describeEntities(kind: EntityKind, entities: readonly Entity[]): string {
  const [singular, plural] = KIND_NAMES[kind]
  const [{ name, method }] = entities
  if (entities.length === 1 && name === null)
    return `a run of ${METHODS.find((candidate) => candidate.name === method)?.title ?? method}`
  if (entities.length > MAX_LISTED_NAMES || entities.some((entity) => entity.name === null))
    return formatQuantity(entities.length, singular, plural)
  return `the ${entities.length === 1 ? singular : plural} ${entities.map((entity) => `“${entity.name}”`).join(', ')}`
}

async function describeDeletion(connection: DuckDBConnection, { kind, ids }: EntitySelection): Promise<DeletionImpact> {
  const deletion = await resolveDeletionSet(connection, { kind, ids })
  const dependants: string[] = []
  for (const other of (Object.keys(ENTITY_TABLES) as EntityKind[]).filter(
    (key) => key !== kind && deletion[key].length > 0
  ))
    dependants.push(describeEntities(other, await findEntities(connection, other, deletion[other])))
  const effects = await readSideEffects(connection, deletion)
  if (effects.decisionCount > 0) dependants.push(formatQuantity(effects.decisionCount, 'review decision'))
  if (effects.pairDecisionCount > 0) dependants.push(formatQuantity(effects.pairDecisionCount, 'pair decision'))
  if (effects.modelCount > 0) dependants.push(formatQuantity(effects.modelCount, 'trained topic model'))
  if (effects.scoredRunCount > 0) dependants.push(`the scores of ${formatQuantity(effects.scoredRunCount, 'run')}`)
  if (effects.experiments.length > 0)
    dependants.push(`some results of ${describeEntities('experiment', effects.experiments)}`)
  const suffix = effects.keepsOtherVersions ? ', without its other versions' : ''
  return { subject: describeEntities(kind, await findEntities(connection, kind, ids)) + suffix, dependants }
}

async function resolveDeletionSet(connection: DuckDBConnection, { kind, ids }: EntitySelection): Promise<DeletionSet> {
  if ((await findEntities(connection, kind, ids)).length === 0) throw new InputError('Name something to delete.')
  return findDeletionSet(connection, kind, ids)
}

/** A dry run of `deleteEntities`. */
export function planDeletion({ workspace }: Session, selection: EntitySelection): Promise<DeletionImpact> {
  return workspace.withConnection((connection) => describeDeletion(connection, selection))
}

/** Deletes the selected entities, their dependants, and the stages that only they used. */
export function deleteEntities(session: Session, selection: EntitySelection, watcher: Watcher): Promise<void> {
  return session.job(watcher, ({ pipeline }) =>
    session.workspace.transaction(async (connection) => {
      const deletion = await resolveDeletionSet(connection, selection)
      await removeGoldSetsFromSpecs(connection, deletion.gold)
      await removeCorporaFromSpecs(connection, deletion.corpus)
      await applyDeletionSet(connection, deletion)
      // Checked last, so that a job that started meanwhile counts too.
      if (!pipeline.isOnlyJob)
        throw new InputError('A job is running, and may need this. Delete it when the job has ended.')
    })
  )
}
