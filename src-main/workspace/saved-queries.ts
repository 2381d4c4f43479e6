import { InputError } from '../core/errors'
import { createUnknownNameError } from '../core/unknown-name-error'
import type { Workspace } from './workspace'

/** The part of a session that these operations use. */
type Context = { readonly workspace: Workspace }

export interface SavedQuery {
  readonly name: string
  readonly sql: string
}

export function listSavedQueries({ workspace }: Context): Promise<SavedQuery[]> {
  return workspace.query('SELECT name, sql FROM saved_queries ORDER BY lower(name)')
}

export async function findSavedQuery(context: Context, name: string): Promise<SavedQuery> {
  const queries = await listSavedQueries(context)
  const names = queries.map((saved) => saved.name)
  if (!names.includes(name)) throw createUnknownNameError('saved query', name, names)
  return queries[names.indexOf(name)]
}

/** Throws if the name is in use, unless `replace` is true. */
export async function saveQuery(context: Context, request: SavedQuery & { readonly replace?: boolean }): Promise<void> {
  const name = request.name.trim()
  if (name === '') throw new InputError('A saved query needs a name.')
  await context.workspace.transaction(async (connection) => {
    const { rowsChanged } = await connection.run('DELETE FROM store.saved_queries WHERE name = $1', [name])
    if (rowsChanged > 0 && !request.replace)
      throw new InputError(`A query is saved as "${name}" already. Choose another name.`)
    await connection.run('INSERT INTO store.saved_queries VALUES ($1, $2)', [name, request.sql])
  })
}

export async function deleteQuery(context: Context, { name }: { readonly name: string }): Promise<void> {
  await findSavedQuery(context, name)
  await context.workspace.transaction((connection) =>
    connection.run('DELETE FROM store.saved_queries WHERE name = $1', [name])
  )
}
