import { groupBy } from '../core/group-by'
import { createUnknownNameError } from '../core/unknown-name-error'
import { applyHolmCorrection, computeMean, computeStandardDeviation } from '../math/statistics'
import { markSeedLexicon } from '../presentation/run-title'
import type { Cell, Gain } from '../presentation/table'
import { computeBootstrapIntervals, computeBootstrapPValues } from './bootstrap'
import type { Metric } from './metrics'
import type { Pivot } from './request'
import type { Scores, WordGroup } from './scores'
import { hasAlias, isSameValue, type System } from './systems'

export const SIGNIFICANCE_LEVEL = 0.05

/** The value of one metric for one system on one bucket of words, with its table cell. */
export interface Estimate {
  readonly system: System
  readonly bucket: WordGroup
  readonly metric: Metric
  readonly cell: { -readonly [Key in keyof Cell]: Cell[Key] }
  /** Each word's result, averaged over seeds. */
  getWordScores(): Float64Array
}

export function computeEstimate(
  scores: Scores,
  system: System,
  bucket: WordGroup,
  metric: Metric,
  pivot: Pivot
): Estimate {
  const { spread = 'seeds', decimals = metric.isRank ? 1 : 3 } = pivot
  const { words } = bucket
  const origin = {
    runs: system.scored.map(({ run }) => run),
    goldSet: system.goldSet,
    bucket: bucket.name,
    metric: metric.name
  }
  // `getWordScores` recomputes on demand, since storing them for a large grid would exhaust memory.
  const estimate = { system, bucket, metric, getWordScores: () => scores.computeScores(system, metric, words).byWord }
  if (system.scored.length === 0) {
    const [{ error, status }] = system.runs
    const problem = error ?? (status === 'done' ? 'Not scored on this gold set yet.' : 'Not finished yet.')
    return { ...estimate, cell: { ...origin, runs: system.runs.map(({ run }) => run), value: null, problem } }
  }
  if (words.length === 0) return { ...estimate, cell: { ...origin, value: null, n: 0 } }
  const { byWord, bySeed } = scores.computeScores(system, metric, words)
  if (system.cut < metric.depth) {
    // A null value keeps the cell out of bold, tests, gains, intervals and charts.
    const { cut } = system
    const mrrAtCut = metric.name.startsWith('mrr') ? computeMean(bySeed) : undefined
    return { ...estimate, cell: { ...origin, value: null, decimals, n: words.length, cut, mrrAtCut } }
  }
  const deviation =
    spread === 'folds'
      ? scores.computeFoldDeviation(byWord, words)
      : computeStandardDeviation(spread === 'seeds' ? bySeed : [])
  return { ...estimate, cell: { ...origin, value: computeMean(bySeed), decimals, deviation, n: words.length } }
}

function getOrientedValue({ cell, metric }: Estimate): number {
  return (metric.isRank ? -1 : 1) * (cell.value ?? NaN)
}

/** Groups the non-null estimates by metric and word set. */
export function groupIntoFamilies(estimates: readonly Estimate[]): Estimate[][] {
  const nonNull = estimates.filter(({ cell }) => typeof cell.value === 'number')
  return groupBy(nonNull, ({ system, bucket, metric }) => [system.corpus, system.goldSet, bucket.name, metric.name])
}

/** A method, optionally restricted to some setting values. */
interface Baseline {
  readonly title: string
  has(system: System): boolean
}

export function findBaseline(text: string, systems: readonly System[]): Baseline {
  const isAlias = systems.some((system) => hasAlias(system, text))
  const [name, ...assignments] = isAlias ? [text] : text.trim().split(/[\s,]+(?=[\w-]+=)/)
  const settings = assignments.map((assignment) => assignment.split('='))
  const matching = systems.filter(
    (system) => hasAlias(system, name) && settings.every(([key, value]) => isSameValue(system.settings.get(key), value))
  )
  if (matching.length === 0)
    throw createUnknownNameError('baseline', text, [
      ...new Set(systems.map(({ name, label, method }) => name ?? label ?? method))
    ])
  // A run with a seed lexicon is compared with its method's other runs, and is the baseline only if there are none.
  const unseededGoldSets = new Set(matching.flatMap(({ seedPairCount, goldSet }) => (seedPairCount > 0 ? [] : goldSet)))
  const members = new Set(
    matching.filter(({ seedPairCount, goldSet }) => seedPairCount === 0 || !unseededGoldSets.has(goldSet))
  )
  const names = new Set([...members].map(({ displayName }) => displayName))
  return {
    title: [[...names].join(' or '), ...settings.map((pair) => pair.join(' = '))].join(', '),
    has: (system) => members.has(system)
  }
}

/** The first method, with all its settings. */
export function getDefaultBaseline(systems: readonly System[]): Baseline {
  const { title, seedPairCount } = systems.find(({ isStandaloneImport }) => !isStandaloneImport) ?? systems[0]
  return findBaseline(markSeedLexicon(title, seedPairCount > 0), systems)
}

/** Pairs each estimate with the baseline estimate that shares the most settings; ties go to the best value. */
function pairWithBaseline(
  family: readonly Estimate[],
  baseline: Baseline,
  differing: readonly string[]
): [Estimate, Estimate][] {
  const bestFirst = family
    .filter(({ system }) => baseline.has(system))
    .sort((a, b) => getOrientedValue(b) - getOrientedValue(a))
  if (bestFirst.length === 0) return []
  return family
    .filter(({ system }) => !baseline.has(system))
    .map((estimate) => {
      const countShared = ({ system }: Estimate): number =>
        differing.filter((name) => system.settings.get(name) === estimate.system.settings.get(name)).length
      return [
        estimate,
        bestFirst.reduce((closest, next) => (countShared(next) > countShared(closest) ? next : closest))
      ]
    })
}

export function addGains(
  estimates: readonly Estimate[],
  baselines: readonly Baseline[],
  differing: readonly string[]
): void {
  for (const family of groupIntoFamilies(estimates)) {
    for (const baseline of baselines) {
      for (const [estimate, baselineEstimate] of pairWithBaseline(family, baseline, differing)) {
        if (baselines.some(({ has }) => has(estimate.system))) continue
        const reference = getOrientedValue(baselineEstimate)
        const value = reference === 0 ? null : (getOrientedValue(estimate) - reference) / Math.abs(reference)
        estimate.cell.gains = [...(estimate.cell.gains ?? []), { over: baseline.title, value } satisfies Gain]
      }
    }
  }
}

/** Groups families by word set, so that they can share resamples. */
function groupByWordSet(estimates: readonly Estimate[]): Estimate[][][] {
  return groupBy(groupIntoFamilies(estimates), ([{ system, bucket }]) => [system.goldSet, bucket.name])
}

/** An import outside any experiment is corrected separately, so that it changes no p-value of another system. */
export function getCorrectionKey({ system }: Estimate): unknown[] {
  return [system.isStandaloneImport]
}

/** Tests every estimate against the baseline, shown or not, so that no p-value depends on what a table shows. */
export async function addTests(
  estimates: readonly Estimate[],
  baseline: Baseline,
  differing: readonly string[],
  signal: AbortSignal
): Promise<void> {
  for (const group of groupByWordSet(estimates)) {
    const pairsByFamily = group.flatMap((family) =>
      groupBy(pairWithBaseline(family, baseline, differing), ([estimate]) => getCorrectionKey(estimate))
    )
    const differences = pairsByFamily.flat().map(([estimate, baselineEstimate]) => {
      const [scores, baselineScores] = [estimate.getWordScores(), baselineEstimate.getWordScores()]
      for (let word = 0; word < scores.length; word++) scores[word] -= baselineScores[word]
      return scores
    })
    const pValues = await computeBootstrapPValues(differences, signal)
    for (const pairs of pairsByFamily) {
      applyHolmCorrection(pValues.splice(0, pairs.length)).forEach((p, index) => {
        const [estimate, baselineEstimate] = pairs[index]
        estimate.cell.p = p
        if (p < SIGNIFICANCE_LEVEL)
          estimate.cell.significant =
            getOrientedValue(estimate) > getOrientedValue(baselineEstimate) ? 'better' : 'worse'
      })
    }
  }
}

export async function addIntervals(estimates: readonly Estimate[], signal: AbortSignal): Promise<void> {
  for (const group of groupByWordSet(estimates).map((list) => list.flat())) {
    const series = group.map(({ getWordScores }) => getWordScores())
    const intervals = await computeBootstrapIntervals(series, signal)
    group.forEach(({ cell }, index) => (cell.interval = intervals[index]))
  }
}

/** Values that are equal after rounding tie. A family of one, or a best value of 0, is not marked. */
export function markBest(estimates: readonly Estimate[]): void {
  for (const family of groupIntoFamilies(estimates).filter(({ length }) => length > 1)) {
    const rounded = family.map((estimate) => Number(getOrientedValue(estimate).toFixed(estimate.cell.decimals)))
    const best = Math.max(...rounded)
    family.forEach(({ cell }, index) => rounded[index] === best && best !== 0 && (cell.best = true))
  }
}
