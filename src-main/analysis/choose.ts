import { InputError } from '../core/errors'
import { groupBy } from '../core/group-by'
import { createUnknownNameError } from '../core/unknown-name-error'
import { computeMean } from '../math/statistics'
import type { Metric } from './metrics'
import { compareByValue } from './pivot'
import type { Scores } from './scores'
import { findDifferingSettings, type System } from './systems'

interface Choice {
  readonly systems: System[]
  /** The systems selected from a group of two or more. */
  readonly chosen: readonly System[]
}

/** Keeps, of systems that differ only in `setting`, the best on the development folds. The lowest value wins a tie. */
export function chooseSetting(systems: readonly System[], scores: Scores, setting: string, metric: Metric): Choice {
  if (!systems.some(({ settings }) => settings.has(setting)))
    throw createUnknownNameError('setting to choose', setting, findDifferingSettings(systems))
  const otherSettings = findDifferingSettings(systems, [setting])
  const groups = groupBy(systems, ({ corpus, goldSet, title, settings }) => [
    corpus,
    goldSet,
    title,
    ...otherSettings.map((name) => settings.get(name))
  ])
  const selectBest = (group: System[]): System => {
    const words = scores.listWordRows(group[0].goldSet, 'development')
    if (words.length === 0) {
      throw new InputError(
        `"${setting}" is chosen on development folds, and the gold set "${group[0].gold}" of ${group[0].corpus} has ` +
          'none. Give it "folds: 10" and "development: 5".'
      )
    }
    const computeObjective = (system: System): number =>
      system.scored.length > 0
        ? (metric.isRank ? -1 : 1) * computeMean(scores.computeScores(system, metric, words).bySeed)
        : -Infinity
    const ascending = group.toSorted((a, b) =>
      compareByValue(a.settings.get(setting) ?? '', b.settings.get(setting) ?? '')
    )
    return ascending.reduce((best, system) =>
      computeObjective(system) > computeObjective(best) + 1e-12 ? system : best
    )
  }
  const chosen = groups.filter(({ length }) => length > 1).map(selectBest)
  const kept = new Set([...chosen, ...groups.filter(({ length }) => length === 1).flat()])
  return { systems: systems.filter((system) => kept.has(system)), chosen }
}
