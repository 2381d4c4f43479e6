import { formatCount } from '../shared/format'
import type { PairCounts, PairStatus } from './pair-queries'

interface StatusLabel {
  readonly title: string
  readonly description: string
  readonly colour?: string
}

export const STATUS_LABELS: Readonly<Record<PairStatus, StatusLabel>> = {
  given: { title: 'Given', description: 'Your files pair these documents.' },
  inferred: { title: 'Inferred', description: 'These documents were paired by their content.', colour: 'primary' },
  confirmed: { title: 'Confirmed', description: 'You confirmed this pair.', colour: 'success' },
  rejected: {
    title: 'Set aside',
    description: 'Your files pair these documents, but they do not correspond. Both documents are still used.',
    colour: 'warning'
  },
  broken: { title: 'Broken', description: 'You broke this pair. Both documents are still used.', colour: 'error' },
  unpaired: { title: 'Unpaired', description: 'Choose “Pair with…” if you know this document’s partner.' }
}

/** "120 given, 3 inferred", without the statuses that no pair has. */
export function formatPairCounts(counts: PairCounts): string {
  const statuses = (['given', 'inferred', 'confirmed'] as const).filter((status) => counts[status] > 0)
  return statuses.map((status) => `${formatCount(counts[status])} ${status}`).join(', ')
}

/** The title with the name in parentheses, or only the name if the title adds nothing. */
export function formatDocumentLabel(name: string | null, title: string | null): string {
  return title && !name?.endsWith(title) ? `${title} (${name})` : (name ?? '')
}
