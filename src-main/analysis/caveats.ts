import { type AlignmentCounts, countActivePairs } from '../alignment/alignment-report'
import { groupBy } from '../core/group-by'
import type { SeedWordCount } from '../workspace/seed-words'
import { LIST_FORMAT } from './caption'
import type { Estimate } from './estimates'
import type { Pivot } from './request'
import type { Scores } from './scores'
import type { System } from './systems'

/** One sentence per ranking cutoff that is less than the depth of a shown metric. */
export function describeCuts(shown: readonly Estimate[]): string[] {
  const truncated = shown.filter(({ cell }) => cell.cut !== undefined)
  return groupBy(truncated, ({ cell }) => [cell.cut]).map((estimates) => {
    const { cut } = estimates[0].cell
    const names = new Set(estimates.map(({ system }) => system.displayName))
    return (
      `${LIST_FORMAT.format(names)} ${names.size > 1 ? 'list' : 'lists'} at most ${cut} candidate${cut === 1 ? '' : 's'} a word, ` +
      'so figures that depend on later ranks are left out' +
      (estimates.some(({ cell }) => cell.mrrAtCut !== undefined) ? `; MRR@${cut} is not comparable with MRR.` : '.')
    )
  })
}

/** Which of `inScope` have a seed lexicon, shown or not, and by how many words it reduces n on each shown gold set. */
export function describeSeedLexicons(
  shown: readonly System[],
  inScope: readonly System[],
  scores: Scores,
  counts: readonly SeedWordCount[],
  { split = 'test', words }: Pivot
): string[] {
  const targets = groupBy(shown, ({ corpus, goldSet }) => [corpus, goldSet]).map(([system]) => system)
  return targets.flatMap(({ corpus, gold, goldSet }) => {
    const seeded = inScope.filter(
      (system) => system.goldSet === goldSet && system.seedPairCount > 0 && system.scored.length > 0
    )
    if (seeded.length === 0) return []
    const subjects = new Set(
      seeded.map((system) => {
        const { name, title, seedPairCount } = system
        const details = `${seedPairCount} pair${seedPairCount === 1 ? '' : 's'}${shown.includes(system) ? '' : ', not shown'}`
        return `${name ?? title} (${details})`
      })
    )
    const excludedCount = counts
      .filter((count) => count.goldSet === goldSet && (split === 'all' || count.split === split))
      .reduce((sum, count) => sum + (words === 'all' ? count.wordCount : count.coveredCount), 0)
    const wordCount = scores.listWordRows(goldSet, split).length
    const hasSeveralGoldSets = targets.filter((target) => target.corpus === corpus).length > 1
    const scope = targets.length > 1 ? ` on ${corpus}${hasSeveralGoldSets ? `, ${gold}` : ''}` : ''
    const effect =
      excludedCount > 0
        ? `Its words are left out for all rows, so n falls by ${excludedCount}, from ${wordCount + excludedCount} to ${wordCount}.`
        : 'It has none of the words that count, so n is unchanged.'
    return `A seed lexicon was given to ${LIST_FORMAT.format(subjects)}${scope}. ${effect}`
  })
}

/** One sentence per corpus and alignment whose pairs are not simply the given ones. */
export function describeAlignments(shown: readonly System[]): string[] {
  const hasSeveralCorpora = shown.some(({ corpus }) => corpus !== shown[0].corpus)
  const getReport = ({ scored }: System): string | null => scored.at(0)?.alignmentReport ?? null
  const sentences = groupBy(shown, (system) => [system.corpus, getReport(system)]).flatMap((systems) => {
    const report = getReport(systems[0])
    if (report === null) return []
    const counts = JSON.parse(report) as AlignmentCounts
    const { inferredPairs, rejectedPairs } = counts
    if (inferredPairs + rejectedPairs === 0) return []
    const pairCount = countActivePairs(counts)
    const names = LIST_FORMAT.format(new Set(systems.map(({ displayName }) => displayName)))
    const mode = systems[0].settings.get('alignment')
    const hasSeveralModes = shown.some(({ settings }) => (settings.get('alignment') ?? mode) !== mode)
    return [
      `${names}${hasSeveralModes ? ` with alignment ${mode}` : ''}${hasSeveralCorpora ? ` on ${systems[0].corpus}` : ''}`,
      ` used ${pairCount} document pair${pairCount === 1 ? '' : 's'}`,
      inferredPairs > 0 ? `, ${inferredPairs === pairCount ? 'all' : inferredPairs} of them inferred from content` : '',
      rejectedPairs > 0 ? `; ${rejectedPairs} given pair${rejectedPairs === 1 ? ' was' : 's were'} set aside.` : '.'
    ].join('')
  })
  return [...new Set(sentences)]
}
