import { InputError } from '../../core/errors'
import { createUnknownNameError } from '../../core/unknown-name-error'
import type { Session } from '../../pipeline/session'
import { renameOtherVersions } from '../../workspace/corpus-versions'
import {
  type EntityKind,
  findEntities,
  KIND_NAMES,
  readEntitySummaries,
  renameEntity,
  saveNote
} from '../../workspace/entities'
import { updateSpec } from '../../workspace/experiments'
import type { Row } from '../../workspace/rows'
import { normaliseName, renameRun } from '../../workspace/run-names'
import type { ExperimentSpec } from '../definition/spec'
import { renameCorpusInSpecs, renameGoldSetInSpecs } from './specs'

interface EntityKey {
  readonly kind: EntityKind
  readonly id: number
}

export function listEntities({ workspace }: Session, kind: EntityKind): Promise<Row[]> {
  return readEntitySummaries(workspace, kind)
}

/** A name takes precedence over an id. */
export async function resolveId({ workspace }: Session, kind: EntityKind, nameOrId: string): Promise<number> {
  const [singular, plural] = KIND_NAMES[kind]
  const entities = await readEntitySummaries(workspace, kind)
  const ids = entities.filter(({ name }) => name === nameOrId.normalize('NFC')).map(({ id }) => id)
  if (ids.length > 1)
    throw new InputError(`Several ${plural} are called "${nameOrId}". Give the id: ${ids.join(' or ')}.`)
  const found = ids.at(0) ?? entities.find(({ id }) => String(id) === nameOrId)?.id
  if (found !== undefined) return found
  const names = entities.map(({ id, name }) => name ?? String(id))
  throw createUnknownNameError(singular, nameOrId, names)
}

/** An empty `name` resets a run's name to its experiment's label or its method's title. */
export async function rename({ workspace }: Session, request: EntityKey & { readonly name: string }): Promise<void> {
  const { kind, id } = request
  const name = normaliseName(request.name)
  await workspace.transaction(async (connection) => {
    const [entity] = await findEntities(connection, kind, [id])
    const oldName = entity.name ?? ''
    if (kind === 'run') return renameRun(connection, id, name)
    if (name === '') throw new InputError('The name is empty. Type one.')
    await renameEntity(connection, kind, entity, name)
    if (kind === 'corpus') {
      await renameCorpusInSpecs(connection, id, oldName, name)
      await renameOtherVersions(connection, id, oldName)
    }
    if (kind === 'gold') await renameGoldSetInSpecs(connection, id, oldName, name)
    if (kind === 'experiment') await updateSpec<ExperimentSpec>(connection, id, (spec) => ({ ...spec, name }))
  })
}

/** An empty `note` deletes the stored one. */
export async function setNote({ workspace }: Session, request: EntityKey & { readonly note: string }): Promise<void> {
  await saveNote(workspace, request.kind, request.id, request.note.trim() || null)
}
