import { groupBy } from '../core/group-by'
import { NO_RESULT, SIGNIFICANCE_MARKS } from '../presentation/cell-text'
import type { Heading } from '../presentation/table'
import { RESAMPLE_COUNT } from './bootstrap'
import { type Estimate, getCorrectionKey, groupIntoFamilies, SIGNIFICANCE_LEVEL } from './estimates'
import type { Pivot } from './request'
import type { Scores } from './scores'
import type { System } from './systems'

export const LIST_FORMAT = new Intl.ListFormat('en-GB')
const BUCKET_NAMES = { frequency: 'corpus frequency', pos: 'part of speech', spelling: 'likeness of spelling' }
const MAX_LISTED = 6

function listDistinct<Item>(items: readonly Item[], text: (item: Item) => string): string[] {
  return [...new Set(items.map(text))]
}

function formatRange(numbers: readonly number[]): string {
  const min = numbers.reduce((a, b) => Math.min(a, b))
  const max = numbers.reduce((a, b) => Math.max(a, b))
  return min === max ? String(min) : `${min} to ${max}`
}

export function formatCaption(shown: readonly Estimate[], { buckets }: Pivot): string {
  const metrics = listDistinct(shown, ({ metric }) => metric.title)
  const corpora = listDistinct(shown, ({ system }) => system.corpus)
  const goldNames = listDistinct(shown, ({ system }) => system.gold)
  return [
    metrics.length > MAX_LISTED ? 'Results' : LIST_FORMAT.format(metrics),
    corpora.length === 1 ? ` on ${corpora[0]}` : '',
    goldNames.length === 1 ? `, against the gold set ${goldNames[0]}` : '',
    buckets ? `, by ${BUCKET_NAMES[buckets.by]} of the source word.` : '.'
  ].join('')
}

export function formatWordsNote(shown: readonly Estimate[], scores: Scores, { words, split = 'test' }: Pivot): string {
  const goldSets = [...new Set(shown.map(({ system }) => system.goldSet))]
  const hasFolds = split !== 'all' && goldSets.some((id) => scores.listWordRows(id, 'development').length > 0)
  const splitClause = hasFolds ? ` in the ${split} folds` : ''
  const hasRanking = shown.some(({ system }) => system.runs[0].method === 'imported-ranking')
  const exception = hasRanking ? ', except for an imported ranking, which is scored on its own output' : ''
  if (words === 'all') return `n counts all gold words${splitClause}; one that is not covered is wrong${exception}.`
  const coverage = goldSets.map(
    (id) => `${scores.listWordRows(id, 'all').length} of ${scores.shared.goldWords.get(id) ?? 0}`
  )
  return `n counts the covered gold words${splitClause}${goldSets.length > MAX_LISTED ? '' : ` (coverage ${LIST_FORMAT.format(coverage)})`}.`
}

/** Mentions the run names that appear in no heading, such as one seed of several. */
export function describeRunNames(systems: readonly System[], headings: readonly Heading[]): string {
  const texts = new Set(headings.map(({ text }) => text))
  const sentences = systems.flatMap(({ runs, title, name: sharedName, displayName }) =>
    sharedName !== null && texts.has(displayName)
      ? []
      : runs.flatMap(({ name, label, method }) =>
          name === null || name === label || method.startsWith('imported-')
            ? []
            : `${title} includes the run “${name}”.`
        )
  )
  return [...new Set(sentences)].join(' ')
}

/** For a chart, which shows the spread without the table's notation. */
export function describeErrorBars(shown: readonly Estimate[], { spread }: Pivot): string | undefined {
  if (shown.some(({ cell }) => cell.interval)) return 'Error bars show 95% bootstrap intervals over words.'
  const seedCounts = shown.flatMap(({ cell, system }) => (cell.deviation === undefined ? [] : system.scored.length))
  if (seedCounts.length === 0) return undefined
  return `Error bars show ± one standard deviation over ${spread === 'folds' ? 'folds' : `${formatRange(seedCounts)} seeds`}.`
}

export function formatChoiceNote(chosen: readonly System[], setting: string, metric: string): string {
  const varyingKeys = (['title', 'corpus', 'gold'] as const).filter((key) =>
    chosen.some((system) => system[key] !== chosen[0][key])
  )
  const values = chosen.map((system) =>
    [system.settings.get(setting), varyingKeys.map((key) => system[key]).join(', ')].filter(Boolean).join(' for ')
  )
  return chosen.length === 0 ? '' : `${setting} is chosen by ${metric} on the development folds: ${values.join('; ')}.`
}

export function formatStatisticsNotes(
  shown: readonly Estimate[],
  allEstimates: readonly Estimate[],
  { spread }: Pivot,
  baseline: string
): string[] {
  const hasCell = (test: (cell: Estimate['cell']) => unknown): boolean => shown.some(({ cell }) => test(cell))
  const multiSeed = shown.map(({ system }) => system).filter(({ runs, scored }) => runs.length > 1 && scored.length > 0)
  const means = multiSeed.length > 0 ? `over ${formatRange(multiSeed.map(({ scored }) => scored.length))} seeds` : ''
  const isOverSeeds = hasCell((cell) => cell.deviation !== undefined) && spread !== 'folds'
  const testCounts = groupIntoFamilies(allEstimates)
    .flatMap((family) => groupBy(family, getCorrectionKey))
    .map((family) => family.filter(({ cell }) => cell.p !== undefined).length)
    .filter(Boolean)
  const gains = new Set(shown.flatMap(({ cell }) => cell.gains ?? []).map(({ over }) => over))
  const notes = [
    means && `${isOverSeeds ? 'Mean ± standard deviation' : 'Mean'} ${means}, for methods that have a seed.`,
    spread === 'folds' && hasCell((cell) => cell.deviation !== undefined) && '± is the standard deviation over folds.',
    hasCell((cell) => cell.interval) && 'With 95% bootstrap intervals over words.',
    hasCell((cell) => cell.best) && 'The best is in bold.',
    gains.size > 0 && `In parentheses, the relative gain over ${LIST_FORMAT.format(gains)}.`,
    hasCell((cell) => cell.p !== undefined) &&
      `${SIGNIFICANCE_MARKS.better} better and ${SIGNIFICANCE_MARKS.worse} worse than ${baseline} at p < ${SIGNIFICANCE_LEVEL} (paired bootstrap ` +
        `over words, ${RESAMPLE_COUNT.toLocaleString('en')} resamples; Holm's correction over the ${formatRange(testCounts)} ` +
        `comparison${formatRange(testCounts) === '1' ? '' : 's'} with it for each word set and metric).`,
    hasCell((cell) => cell.problem) && `${NO_RESULT} marks a run with no result.`,
    multiSeed.some(({ runs, scored }) => scored.length < runs.length) && 'Some seeds have no result, and are left out.'
  ]
  return notes.filter((note): note is string => Boolean(note))
}
