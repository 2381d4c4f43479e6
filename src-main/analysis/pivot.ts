import { InputError } from '../core/errors'
import { groupBy } from '../core/group-by'
import { createUnknownNameError } from '../core/unknown-name-error'
import { importedVectors } from '../methods/imported/vectors'
import { ALL_SETTINGS } from '../methods/settings'
import { markSeedLexicon } from '../presentation/run-title'
import type { Cell, Heading, TableModel } from '../presentation/table'
import type { Estimate } from './estimates'
import { parseMetric } from './metrics'
import type { Pivot } from './request'
import { hasAlias, isSameValue, type System } from './systems'

const TITLES: ReadonlyMap<string, string> = new Map([
  ['method', 'Method'],
  ['corpus', 'Corpus'],
  ['gold', 'Gold set'],
  ['bucket', 'Words'],
  ['metric', 'Metric'],
  ['run', 'Run']
])

const COLLATOR = new Intl.Collator('en', { numeric: true })

/** Compares numerically if both are numbers in any notation, and otherwise in natural sort order. */
export function compareByValue(a: string, b: string): number {
  return Number(a) - Number(b) || COLLATOR.compare(a, b)
}

export function checkDimension(name: string): void {
  const known = [...TITLES.keys(), 'settings', ...Object.keys({ ...ALL_SETTINGS, ...importedVectors.reader.settings })]
  if (!known.includes(name)) throw createUnknownNameError('dimension', name, known)
}

/** Undefined for a setting that the method does not have. */
function getHeading({ system, bucket, metric }: Estimate, dimension: string): Heading | undefined {
  const { displayName, method, corpus, gold, runs, settings, seedPairCount } = system
  const createHeading = (text: string, value: Heading['value'] = text): Heading => ({ dimension, text, value })
  if (dimension === 'method') return createHeading(displayName, method)
  if (dimension === 'corpus') return createHeading(corpus)
  if (dimension === 'gold') return createHeading(gold)
  if (dimension === 'bucket') return createHeading(bucket.name, bucket.order)
  if (dimension === 'metric') return createHeading(metric.title, metric.name)
  if (dimension === 'run') {
    const [{ name, run }] = runs
    // Several runs may share a label, so such a name is followed by the run's id.
    const isUnique = name !== null && system.hasUniqueName
    const text = name ? `${name} (run ${run})` : `Run ${run}`
    return createHeading(isUnique ? displayName : markSeedLexicon(text, seedPairCount > 0), run)
  }
  const text = settings.get(dimension)
  if (text === undefined) return undefined
  return createHeading(text, text !== '' && Number.isFinite(Number(text)) ? Number(text) : text)
}

/** Filters `items` by the conditions of `where` on `dimensions`. */
export function filterWhere<Item extends { readonly system: System } & Partial<Estimate>>(
  items: readonly Item[],
  where: Pivot['where'] = {},
  dimensions: readonly string[] = Object.keys(where)
): Item[] {
  let kept = [...items]
  for (const dimension of dimensions.filter((name) => Object.hasOwn(where, name))) {
    checkDimension(dimension)
    const getItemHeading = (item: Item): Heading | undefined => getHeading(item as Estimate, dimension)
    const matches = (item: Item, value: unknown): boolean => {
      if (dimension === 'method') return hasAlias(item.system, String(value))
      if (dimension === 'metric') return item.metric?.name === parseMetric(String(value)).name
      if (isSameValue(getItemHeading(item)?.text, value)) return true
      const [{ run, name }] = item.system.runs
      if (dimension !== 'run') return false
      return run === Number(value) || isSameValue(name ?? undefined, value) || isSameValue(`Run ${run}`, value)
    }
    const values = [where[dimension]].flat()
    const unknown = values.find((value) => !items.some((item) => matches(item, value)))
    if (unknown !== undefined)
      throw createUnknownNameError(dimension, String(unknown), [
        ...new Set(items.flatMap((item) => getItemHeading(item)?.text ?? []))
      ])
    kept = kept.filter((item) => !getItemHeading(item) || values.some((value) => matches(item, value)))
  }
  if (kept.length === 0) throw new InputError('No run meets all the conditions of "where". Drop one of them.')
  return kept
}

/** Assigns every varying dimension that `pivot` omits to an axis, so that each cell has at most one estimate. */
function assignAxes(estimates: readonly Estimate[], pivot: Pivot, differing: readonly string[]): [string[], string[]] {
  const requested = [...(pivot.rows ?? []), ...(pivot.columns ?? [])]
  requested.forEach(checkDimension)
  const duplicate = requested.find((name, index) => requested.indexOf(name) < index)
  if (duplicate) throw new InputError(`"${duplicate}" is named twice among the rows and columns. Name it once.`)

  // The method's heading says which rows have a seed lexicon, so a column is needed only to tell two lexicons apart.
  const seeded = estimates.map(({ system }) => system).filter(({ seedPairCount }) => seedPairCount > 0)
  const hasSeveralLexicons = groupBy(seeded, ({ corpus }) => [corpus]).some(
    (systems) => new Set(systems.map(({ settings }) => settings.get('seed-lexicon'))).size > 1
  )
  const settingsToShow = differing.filter((name) => name !== 'seed-lexicon' || hasSeveralLexicons)
  const settings = requested.includes('run') ? [] : settingsToShow.filter((name) => !requested.includes(name))
  const expandSettings = (names: readonly string[] = []): string[] =>
    names.flatMap((name) => (name === 'settings' ? settings : name))
  const [rows, columns] = [expandSettings(pivot.rows), expandSettings(pivot.columns)]
  const isUnassigned = (name: string): boolean => !rows.includes(name) && !columns.includes(name)
  const countDistinct = (...dimensions: string[]): number =>
    groupBy(estimates, (estimate) => dimensions.map((name) => getHeading(estimate, name)?.text)).length

  const methodCount = new Set(estimates.map(({ system }) => system.title)).size
  if (isUnassigned('method') && isUnassigned('run') && (!pivot.rows || methodCount > 1 || seeded.length > 0))
    rows.unshift('method')
  rows.push(...settings.filter(isUnassigned))
  const outer = [
    countDistinct('corpus') > 1 && 'corpus',
    countDistinct('corpus', 'gold') > countDistinct('corpus') && 'gold'
  ]
  columns.unshift(...outer.filter((name) => name !== false).filter(isUnassigned))
  if (isUnassigned('bucket') && pivot.buckets) columns.push('bucket')
  if (
    isUnassigned('metric') &&
    (countDistinct('metric') > 1 || (!pivot.columns && !pivot.buckets) || columns.length === 0)
  )
    columns.push('metric')
  if (rows.length === 0) rows.push(isUnassigned('method') ? 'method' : (columns.shift() as string))
  return [rows, columns.length > 0 ? columns : ['metric']]
}

type HeadingPath = readonly (Heading | undefined)[]

const getPathKey = (path: HeadingPath): string => JSON.stringify(path.map((heading) => heading?.text))

/** Deduplicates, and sorts settings and buckets by value. Other dimensions keep the order of the experiment. */
function sortPaths(paths: readonly HeadingPath[]): HeadingPath[] {
  const distinct = [...new Map(paths.map((path) => [getPathKey(path), path])).values()]
  const seen = distinct[0].map((_, level) => [...new Set(distinct.map((path) => path[level]?.text))])
  const compareHeadings = (a: Heading | undefined, b: Heading | undefined, level: number): number => {
    if (!a || !b) return Number(!a) - Number(!b)
    if (!TITLES.has(a.dimension ?? '')) return compareByValue(a.text, b.text)
    const byNumber = a.dimension === 'bucket' ? Number(a.value) - Number(b.value) : 0
    return byNumber || seen[level].indexOf(a.text) - seen[level].indexOf(b.text)
  }
  return distinct.sort((a, b) =>
    a.reduce((order, heading, level) => order || compareHeadings(heading, b[level], level), 0)
  )
}

/**
 * Each estimate's headings on one axis. A row that spans a setting's values holds several runs, and
 * keeps its method's title unless they all have one name.
 */
function getHeadings(
  estimates: readonly Estimate[],
  dimensions: readonly string[],
  otherAxis: readonly string[]
): HeadingPath[] {
  const headings = new Map(
    estimates.map((estimate) => [estimate, dimensions.map((name) => getHeading(estimate, name))])
  )
  const level = dimensions.indexOf('method')
  if (level < 0) return [...headings.values()]
  const lines = groupBy(headings, ([{ system }, path]) => [
    system.corpus,
    system.title,
    system.seedPairCount > 0 && !otherAxis.includes('seed-lexicon'),
    ...path.map((heading, index) => index !== level && heading?.text)
  ])
  for (const line of lines.filter((members) => new Set(members.map(([{ system }]) => system.displayName)).size > 1)) {
    const hasSeedLexicon = line.every(([{ system }]) => system.seedPairCount > 0)
    for (const [{ system }, path] of line)
      path[level] = { dimension: 'method', text: markSeedLexicon(system.title, hasSeedLexicon), value: system.method }
  }
  return [...headings.values()]
}

export function pivotEstimates(
  estimates: readonly Estimate[],
  pivot: Pivot,
  differing: readonly string[]
): Pick<TableModel, 'rowTitles' | 'columns' | 'rows'> {
  const [rowNames, columnNames] = assignAxes(estimates, pivot, differing)
  const rowPaths = getHeadings(estimates, rowNames, columnNames)
  const columnPaths = getHeadings(estimates, columnNames, rowNames)
  // A method that lacks a column's setting has the same estimate under each of its values.
  const covers = (path: HeadingPath, column: HeadingPath): boolean =>
    path.every((heading, level) => !heading || heading.text === column[level]?.text)
  const distinctPaths = sortPaths(columnPaths)
  const columns = distinctPaths.filter((path) => !distinctPaths.some((other) => other !== path && covers(path, other)))
  const targets = new Map(
    distinctPaths.map((path) => [
      getPathKey(path),
      columns.flatMap((column, columnIndex) => (covers(path, column) ? columnIndex : []))
    ])
  )

  const rows = new Map(
    sortPaths(rowPaths).map((path) => [getPathKey(path), { path, cells: columns.map((): Cell => ({})) }])
  )
  estimates.forEach(({ cell }, index) => {
    const { cells } = rows.get(getPathKey(rowPaths[index])) as { cells: Cell[] }
    for (const columnIndex of targets.get(getPathKey(columnPaths[index])) ?? []) cells[columnIndex] = cell
  })
  const labelHeading = (heading: Heading | undefined): Heading =>
    heading && !TITLES.has(heading.dimension ?? '')
      ? { ...heading, text: `${heading.dimension} = ${heading.text}` }
      : (heading ?? { text: '' })
  return {
    rowTitles: rowNames.map((name) => TITLES.get(name) ?? name),
    columns: columns.map((path) => path.map(labelHeading)),
    rows: [...rows.values()].map(({ path, cells }) => ({
      headings: path.map((heading) => heading ?? { text: '' }),
      cells
    }))
  }
}
