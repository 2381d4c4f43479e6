import type { DuckDBConnection } from '@duckdb/node-api'

/** Reasons why a link yields no pair, in the order of the checks. */
export const DROP_REASONS = {
  namespace: 'not between two articles',
  section: 'to a section of an article',
  missing: 'to or from a page that is not in the dumps',
  many: 'from several articles to one',
  domain: 'outside the chosen titles and categories',
  disambiguation: 'to or from a disambiguation page',
  empty: 'with no prose on one side',
  short: 'with too few words on one side',
  ratio: 'too unequal in length',
  sample: 'not drawn for the sample'
} as const

type DropReason = keyof typeof DROP_REASONS

export type DropCounts = {
  readonly kept: number
  readonly dropped: Readonly<Partial<Record<DropReason, number>>>
}

/** Counts the rows of `table` by its column `drop_reason`, which is '' for a kept row. */
export async function countDropReasons(database: DuckDBConnection, table: string): Promise<DropCounts> {
  const result = await database.runAndReadAll(`SELECT drop_reason, count(*)::INTEGER FROM ${table} GROUP BY ALL`)
  const { '': kept = 0, ...dropped } = Object.fromEntries(result.getRows()) as Record<string, number>
  return { kept, dropped }
}

export function describeDropReasons(dropped: DropCounts['dropped']): [count: string, reason: string][] {
  return (Object.keys(DROP_REASONS) as DropReason[]).flatMap((reason) => {
    const count = dropped[reason]
    return count ? [[count.toLocaleString('en'), DROP_REASONS[reason]]] : []
  })
}
