import { query, toObjects } from '../api/queries'
import { deleteQuery, findSavedQuery, listSavedQueries, saveQuery } from '../api/saved-queries'
import type { CliCommand, WorkspaceOptions } from './command'
import { printRows } from './output'

export function addQueriesCommand(program: CliCommand): void {
  const queries = program
    .command('queries')
    .description("Save, list, run or delete a workspace's named queries")
    .addExamples(
      'queries save scores "FROM metrics" --workspace study.crosslex',
      'queries run scores --workspace study.crosslex'
    )

  queries
    .addWorkspaceCommand('list', 'List them')
    .option('--json', 'print an array with an object a row')
    .setWorkspaceAction(async (session, _, options: WorkspaceOptions) =>
      printRows(await listSavedQueries(session), options)
    )

  queries
    .addWorkspaceCommand('save', 'Save one')
    .argument('<name>')
    .argument('<query>')
    .option('--replace', 'replace a query of that name')
    .setWorkspaceAction((session, _, name: string, sql: string, options: WorkspaceOptions & { replace?: boolean }) =>
      saveQuery(session, { name, sql, replace: options.replace })
    )

  queries
    .addWorkspaceCommand('run', 'Run one')
    .argument('<name>')
    .option('--json', 'print an array with an object a row')
    .setWorkspaceAction(async (session, watcher, name: string, options: WorkspaceOptions) => {
      const { columns, rows } = await query(session, await findSavedQuery(session, name), watcher)
      await printRows(toObjects(columns, rows), options)
    })

  queries
    .addWorkspaceCommand('delete', 'Delete one')
    .argument('<name>')
    .setWorkspaceAction((session, _, name: string) => deleteQuery(session, { name }))
}
