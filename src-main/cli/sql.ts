import { query, toObjects } from '../api/queries'
import type { Json } from '../core/json'
import type { CliCommand } from './command'
import { formatTextTable, print, printJson } from './output'

function formatValue(value: Json): string {
  return value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value)
}

export function addSqlCommand(program: CliCommand): void {
  program
    .command('sql')
    .description('Run one read-only query on a workspace')
    .argument('<query>', 'a SELECT statement; docs/workspace.md lists the tables')
    .addWorkspaceOption()
    .option('--json', 'print an array with an object a row')
    .addExamples(
      'sql "SELECT method, acc1, mrr FROM metrics" --workspace study.crosslex',
      `sql "FROM candidates WHERE source = 'hoja'" --workspace study.crosslex --json`
    )
    .setWorkspaceAction(async (session, watcher, sql: string, { json }: { workspace: string; json?: boolean }) => {
      const { columns, rows } = await query(session, { sql }, watcher)
      if (json) return printJson(toObjects(columns, rows))
      const cells = rows.map((row) => row.map(formatValue))
      await print(formatTextTable(columns, cells))
    })
}
