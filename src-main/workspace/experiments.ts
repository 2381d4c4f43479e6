import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../core/errors'
import { createUnknownNameError } from '../core/unknown-name-error'
import { allocateId, selectRows, type Workspace } from './workspace'

export interface StoredExperiment {
  readonly id: number
  readonly name: string
  /** JSON. */
  readonly spec: string
}

export function listExperiments(workspace: Workspace): Promise<StoredExperiment[]> {
  return workspace.query('SELECT id, name, spec FROM store.experiments ORDER BY id')
}

export async function findExperiment(workspace: Workspace, idOrName: number | string): Promise<StoredExperiment> {
  const experiments = await listExperiments(workspace)
  const found = experiments.find(({ id, name }) => idOrName === id || idOrName === name)
  if (found) return found
  if (typeof idOrName === 'number') throw new InputError(`The workspace has no experiment ${idOrName}.`)
  const names = experiments.map(({ name }) => name)
  throw createUnknownNameError('experiment', idOrName, names)
}

/** Inserts the experiment, or replaces the spec of the one called `name`. Returns its id. */
export function saveExperiment(workspace: Workspace, name: string, spec: object): Promise<number> {
  return workspace.transaction(async (connection) => {
    const sql = 'UPDATE store.experiments SET spec = $2 WHERE name = $1 RETURNING id'
    const existing = await selectRows<{ id: number }>(connection, sql, [name, JSON.stringify(spec)])
    if (existing.length > 0) return existing[0].id
    const id = await allocateId(connection)
    await connection.run('INSERT INTO store.experiments VALUES ($1, $2, $3, now())', [id, name, JSON.stringify(spec)])
    return id
  })
}

export async function updateSpec<Spec>(
  connection: DuckDBConnection,
  id: number,
  update: (spec: Spec) => Spec
): Promise<void> {
  const [{ spec }] = await selectRows<{ spec: string }>(connection, 'FROM store.experiments WHERE id = $1', [id])
  const updated = JSON.stringify(update(JSON.parse(spec) as Spec))
  await connection.run('UPDATE store.experiments SET spec = $2 WHERE id = $1', [id, updated])
}
