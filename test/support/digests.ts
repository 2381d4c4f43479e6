import type { Workspace } from '../../src-main/workspace/workspace'

/** A hash of every task's rows in every table, by `name key part table`. Rows of no finished task are "orphan". */
export async function computeTaskDigests(workspace: Workspace) {
  const tables = await workspace.query<{ name: string; columns: string[] }>(
    `SELECT table_name AS name, list(column_name ORDER BY column_index) AS columns FROM duckdb_columns()
     WHERE database_name = 'workspace' AND schema_name = 'store' AND table_name <> 'tasks'
     GROUP BY ALL HAVING columns[:2] = ['stage', 'part'] ORDER BY name`
  )
  const buildDigestSql = ({ name, columns }: (typeof tables)[number]) =>
    `SELECT '${name}' AS "table", stage, part, count(*) || ':' || bit_xor(md5_number(concat_ws('|', "${columns.slice(2).join('", "')}"))) AS digest
     FROM store.${name} GROUP BY ALL`
  const rows = await workspace.query<{ task: string; digest: string }>(
    `SELECT coalesce(s.name || ' ' || s.key || ' ' || t.part, 'orphan') || ' ' || "table" AS task, digest
     FROM (${tables.map(buildDigestSql).join(' UNION ALL ')})
     LEFT JOIN store.tasks t USING (stage, part) LEFT JOIN store.stages s ON s.id = t.stage ORDER BY task`
  )
  return Object.fromEntries(rows.map(({ task, digest }) => [task, digest]))
}
