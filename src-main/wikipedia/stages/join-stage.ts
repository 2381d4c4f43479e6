import path from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { appendColumns, readColumns } from '../../core/duckdb-columns'
import { quoteSqlString } from '../../core/duckdb-sql'
import { countDropReasons } from '../drop-reasons'
import { type Domain, hasDomain } from '../plan'
import DOMAIN from './domain.sql?raw'
import JOIN from './join.sql?raw'
import { defineMiningStage, formatPartScan } from './mining-stage'

const EMPTY_LINKS = `(SELECT 0 AS side, 0 AS from_id, '' AS from_title, '' AS to_title, '' AS fault LIMIT 0)`
const MAX_LISTED_NAMES = 5

/** Resolves the links to pairs of articles, and lists those whose text the scan did not keep. */
export const joinStage = defineMiningStage({
  step: 'join',
  version: 1,
  title: 'Joining the links',

  async run({ plan, directory, database, progress }) {
    const links = plan.links.length > 0 ? formatPartScan(plan, 'links', plan.links.keys(), 'links') : EMPTY_LINKS
    await database.run(`SET preserve_insertion_order = false;
      CREATE VIEW pages AS FROM ${formatPartScan(plan, 'scan', plan.dumps.keys(), 'pages')};
      CREATE VIEW file_links AS SELECT *, fault AS drop_reason FROM ${links}`)
    await database.run(JOIN)
    progress(3, 4)
    const notes = hasDomain(plan.domain) ? await restrictToDomain(database, plan.domain) : []

    const quotePath = (name: string): string => quoteSqlString(path.join(directory, `${name}.parquet`))
    await database.run(`CREATE VIEW pairs AS SELECT source, target FROM checked_links WHERE drop_reason = '';
      CREATE TABLE missing AS
        SELECT piece, position, title FROM pages
        SEMI JOIN (SELECT 0 AS side, source AS title FROM pairs UNION ALL SELECT 1, target FROM pairs) USING (side, title)
        WHERE text_start < 0;
      COPY pairs TO ${quotePath('pairs')};
      COPY missing TO ${quotePath('missing')}`)
    const shardQuery = '(SELECT DISTINCT piece FROM missing ORDER BY piece)'
    const { piece } = await readColumns(database, shardQuery, { piece: 'int' })
    return { ...(await countDropReasons(database, 'checked_links')), revisit: [...piece], notes }
  }
})

/** Drops the links outside `domain`. Returns notes on the titles and categories that the wikis lack. */
async function restrictToDomain(database: DuckDBConnection, domain: Domain): Promise<string[]> {
  const schema = { side: 'byte', title: 'text' } as const
  for (const kind of ['titles', 'categories'] as const) {
    await database.run(`CREATE TABLE named_${kind} (side UTINYINT, title VARCHAR)`)
    const columns = { side: domain[kind].map(([side]) => side), title: domain[kind].map(([, title]) => title) }
    await appendColumns(database, `named_${kind}`, schema, columns)
  }
  await database.run(`SET VARIABLE depth = ${domain.depth}; ${DOMAIN}`)

  const unmatchedByProblem = {
    'Titles that are not in the dumps': 'named_titles ANTI JOIN pages USING (side, title)',
    'Categories that no page names':
      'named_categories ANTI JOIN (SELECT side, category AS title FROM category_links) USING (side, title)'
  }
  const notes: string[] = []
  for (const [problem, relation] of Object.entries(unmatchedByProblem)) {
    const { title } = await readColumns(database, `(FROM ${relation} ORDER BY ALL)`, { title: 'text' })
    if (title.length > 0) notes.push(`${problem}: ${title.length} (${title.slice(0, MAX_LISTED_NAMES).join(', ')}).`)
  }
  return notes
}
