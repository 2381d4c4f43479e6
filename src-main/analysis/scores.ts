import { groupBy } from '../core/group-by'
import { compareWords } from '../core/word-form'
import { computeMean, computeStandardDeviation } from '../math/statistics'
import { type ComparedRun, computeValuesByRank, readSharedRanks, type SharedRanks } from '../workspace/comparison'
import type { Workspace } from '../workspace/workspace'
import type { Metric } from './metrics'
import type { Buckets, Pivot } from './request'
import type { System } from './systems'

/** A subset of the words of one gold set. */
export interface WordGroup {
  readonly name: string
  readonly order: number
  /** Rows of the shared words. */
  readonly words: readonly number[]
}

function getBucketArguments(buckets: Buckets | undefined): [kind: string, numbers: readonly number[]] {
  if (buckets?.by !== 'frequency') return [buckets?.by ?? 'none', []]
  return buckets.quantiles ? ['quantiles', [buckets.quantiles]] : ['frequency', buckets.edges ?? [50]]
}

/** The rank of every shared word in every compared run, and the metric values derived from these. */
export class Scores {
  private readonly rowsByGoldSet = new Map<number, number[]>()
  /** By stage, and then by a word's index in its gold set. */
  private readonly ranks = new Map<number | null, Int32Array>()

  private constructor(
    readonly shared: SharedRanks,
    scored: readonly ComparedRun[],
    private readonly scoresByRank: ReadonlyMap<Metric, Float64Array>
  ) {
    const { words, ranks } = shared
    for (const rows of groupBy(words.gold_set.keys(), (row) => [words.gold_set[row]]))
      this.rowsByGoldSet.set(words.gold_set[rows[0]], rows)
    const wordIndexes = Int32Array.from(words.gold_set, (goldSet, row) => row - this.getFirstRow(goldSet))
    // Gold sets that differ only in their folds share a stage, so its ranks may be written twice, to the same indexes.
    for (const { stage, goldSet } of scored)
      this.ranks.set(stage, new Int32Array(this.rowsByGoldSet.get(goldSet)?.length ?? 0))
    for (let row = 0; row < ranks.rank.length; row++) {
      const stageRanks = this.ranks.get(ranks.stage[row]) as Int32Array
      stageRanks[wordIndexes[ranks.word[row]]] = ranks.rank[row]
    }
  }

  /** The word set is determined by `allRuns`, whichever `systems` are loaded. */
  static async load(
    workspace: Workspace,
    allRuns: readonly ComparedRun[],
    systems: readonly System[],
    metrics: readonly Metric[],
    pivot: Pivot
  ): Promise<Scores> {
    const scored = systems.flatMap((system) => system.scored)
    const runs = [...new Set(allRuns.map(({ run }) => run))]
    const request = { runs, scored, buckets: getBucketArguments(pivot.buckets), allWords: pivot.words === 'all' }
    const shared = await readSharedRanks(workspace, request)
    const maxObservedRank = shared.ranks.rank.reduce((max, rank) => (rank > max ? rank : max), 0)
    const maxRank = scored.reduce((max, { targets }) => Math.max(max, targets ?? 0), maxObservedRank)
    const values = await Promise.all(metrics.map(({ sql }) => computeValuesByRank(workspace, sql, maxRank)))
    return new Scores(shared, scored, new Map(metrics.map((metric, index) => [metric, values[index]])))
  }

  listWordRows(goldSet: number, split: Pivot['split']): number[] {
    const isKept = (row: number): boolean =>
      split === 'all' || (split === 'development') === (this.shared.words.development[row] === 1)
    return (this.rowsByGoldSet.get(goldSet) ?? []).filter(isKept)
  }

  /** A gold set with no word still has one group, so that the table shows it. */
  listBuckets(goldSet: number, split: Pivot['split']): WordGroup[] {
    const { bucket, bucket_number } = this.shared.words
    const groups = groupBy(this.listWordRows(goldSet, split), (row) => [bucket[row]])
      .map((words) => ({ name: bucket[words[0]], order: bucket_number[words[0]], words }))
      .sort((a, b) => a.order - b.order || compareWords(a.name, b.name))
    return groups.length > 0 ? groups : [{ name: 'all', order: 0, words: [] }]
  }

  /** Each word's result averaged over the seeds, and each seed's mean over the words. */
  computeScores(system: System, metric: Metric, words: readonly number[]): { byWord: Float64Array; bySeed: number[] } {
    const [values, first] = [this.scoresByRank.get(metric) as Float64Array, this.getFirstRow(system.goldSet)]
    const byWord = new Float64Array(words.length)
    const bySeed = system.scored.map(({ stage, targets }) => {
      const ranks = this.ranks.get(stage) as Int32Array
      const unranked = metric.isRank ? (targets ?? 0) : 0
      let sum = 0
      for (let index = 0; index < words.length; index++) {
        const value = values[ranks[words[index] - first] || unranked]
        byWord[index] += value
        sum += value
      }
      return sum / words.length
    })
    for (let index = 0; index < byWord.length; index++) byWord[index] /= bySeed.length
    return { byWord, bySeed }
  }

  computeFoldDeviation(byWord: Float64Array, words: readonly number[]): number | undefined {
    const folds = groupBy(words.keys(), (index) => [this.shared.words.fold[words[index]]])
    return computeStandardDeviation(folds.map((indexes) => computeMean(indexes.map((index) => byWord[index]))))
  }

  private getFirstRow(goldSet: number): number {
    return this.rowsByGoldSet.get(goldSet)?.[0] ?? 0
  }
}
