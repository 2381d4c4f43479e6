import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../core/errors'
import type { Row } from './rows'
import { selectRows, type Workspace } from './workspace'

/** The table of each kind of entity that a user can rename, annotate and delete. */
export const ENTITY_TABLES = { corpus: 'corpora', gold: 'gold_sets', experiment: 'experiments', run: 'runs' } as const
export type EntityKind = keyof typeof ENTITY_TABLES

export const KIND_NAMES: Readonly<Record<EntityKind, readonly [singular: string, plural: string]>> = {
  corpus: ['corpus', 'corpora'],
  gold: ['gold set', 'gold sets'],
  experiment: ['experiment', 'experiments'],
  run: ['run', 'runs']
}

const SUMMARY_QUERIES: Readonly<Record<EntityKind, string>> = {
  corpus: `SELECT id, name, source_language AS source, target_language AS target, pairs, source_documents, target_documents
           FROM corpora`,
  gold: `SELECT g.id, g.name, c.name AS corpus, (SELECT count(DISTINCT source) FROM gold_pairs WHERE gold_set = g.id) AS words
         FROM gold_sets g JOIN corpora c ON c.id = g.corpus`,
  experiment:
    'SELECT id, name, (SELECT count(DISTINCT run) FROM experiment_runs WHERE experiment = id) AS runs FROM experiments',
  run: 'SELECT r.id, r.display_name AS name, c.name AS corpus, r.method, r.seed, r.status FROM runs r JOIN corpora c ON c.id = r.corpus'
}

export interface Entity {
  readonly id: number
  /** Null for an unnamed run. */
  readonly name: string | null
  readonly corpus?: number
  readonly method?: string
}

/** The operand of an SQL `IN`. Non-integers are dropped, so it is safe to interpolate. */
export function formatIdList(ids: readonly number[]): string {
  return `(${[-1, ...ids.filter(Number.isInteger)].join(', ')})`
}

export async function findEntities(
  connection: DuckDBConnection,
  kind: EntityKind,
  ids: readonly number[]
): Promise<Entity[]> {
  if (!Object.hasOwn(ENTITY_TABLES, kind)) throw new InputError(`The workspace has nothing of the kind "${kind}".`)
  const columns = `COLUMNS('^(id|name|corpus|method)$')`
  const found = await selectRows<Entity>(
    connection,
    `SELECT ${columns} FROM store.${ENTITY_TABLES[kind]} WHERE id IN ${formatIdList(ids)} ORDER BY id`
  )
  const missing = ids.find((id) => !found.some((entity) => entity.id === id))
  if (missing !== undefined) throw new InputError(`The workspace has no ${KIND_NAMES[kind][0]} ${missing}.`)
  return found
}

export function readEntitySummaries(
  workspace: Workspace,
  kind: EntityKind
): Promise<(Row & Pick<Entity, 'id' | 'name'>)[]> {
  return workspace.query(`FROM (${SUMMARY_QUERIES[kind]}) LEFT JOIN notes USING (id) ORDER BY id`)
}

/** Throws if another entity of `kind` on the same corpus has `name`. */
export async function renameEntity(
  connection: DuckDBConnection,
  kind: EntityKind,
  entity: Entity,
  name: string
): Promise<void> {
  const values = [entity.id, name]
  const duplicates = await selectRows<Entity>(
    connection,
    `FROM store.${ENTITY_TABLES[kind]} WHERE id <> $1 AND name = $2`,
    values
  )
  if (duplicates.some(({ corpus }) => corpus === entity.corpus))
    throw new InputError(`Another ${KIND_NAMES[kind][0]} is called "${name}". Choose another name.`)
  await connection.run(`UPDATE store.${ENTITY_TABLES[kind]} SET name = $2 WHERE id = $1`, values)
}

export function saveNote(workspace: Workspace, kind: EntityKind, id: number, note: string | null): Promise<void> {
  return workspace.transaction(async (connection) => {
    await findEntities(connection, kind, [id])
    await connection.run('DELETE FROM store.notes WHERE id = $1', [id])
    if (kind === 'run') await connection.run('UPDATE store.runs SET note = $2 WHERE id = $1', [id, note])
    else if (note) await connection.run('INSERT INTO store.notes VALUES ($1, $2)', [id, note])
  })
}

export function makeUniqueName(name: string, existingNames: ReadonlySet<unknown>): string {
  let uniqueName = name
  for (let suffix = 2; existingNames.has(uniqueName); suffix++) uniqueName = `${name} (${suffix})`
  return uniqueName
}
