import { InputError } from '../core/errors'

export interface Metric {
  /** The canonical form of the requested name. */
  readonly name: string
  readonly title: string
  /** The SQL expression for one word's score, in terms of `rank`. */
  readonly sql: string
  /** The highest rank that affects the score. The metric is undefined for a ranking with a lower cutoff. */
  readonly depth: number
  /** The mean rank: lower is better, and an unranked word gets the worst rank. */
  readonly isRank?: boolean
}

export const DEFAULT_METRICS = ['acc1', 'mrr', 'acc10']

export function parseMetric(text: string): Metric {
  const [, kind, digits] =
    /^(acc|mrr|meanrank)(?:@?([1-9]\d{0,6}))?$/.exec(text.toLowerCase().replace(/[\s_-]/g, '')) ?? []
  const depth = digits ? Number(digits) : Infinity
  if (kind === 'acc' && digits)
    return { name: `acc${digits}`, title: `Acc@${digits}`, sql: `hit(rank, ${digits})`, depth }
  if (kind === 'meanrank' && !digits)
    return { name: 'mean-rank', title: 'Mean rank', sql: 'coalesce(rank, 0)', depth, isRank: true }
  if (kind === 'mrr' && digits)
    return { name: `mrr@${digits}`, title: `MRR@${digits}`, sql: `reciprocal_rank_at(rank, ${digits})`, depth }
  if (kind === 'mrr') return { name: 'mrr', title: 'MRR', sql: 'reciprocal_rank(rank)', depth }
  throw new InputError(
    `Unknown metric "${text}". Choices: acc1, acc5 or any other k, mrr, mrr@5 or any other n, mean-rank.`
  )
}
