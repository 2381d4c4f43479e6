import { SOURCE, TARGET } from '../core/sides'
import type { Stage, Task } from '../core/stage'
import { selectTopK } from '../math/top-k'
import type { Method } from '../methods/method'
import { getMethodStageFields, scoreRows } from '../methods/score-rows'
import { buildWordIndexes, readWords } from '../vocabulary/read-vocabulary'
import { getCoverageStatus } from './coverage'
import type { Gold } from './gold'
import { computeGoldRank } from './gold-rank'
import { rankGoldWords } from './rank-gold-words'
import { type GoldRankColumns, goldRanksTable } from './tables'

export type EvaluationArgument = {
  readonly gold: Gold
  /** Source words of the run's seed lexicon. */
  readonly seeds: readonly string[]
}

/** Coverage is always that of the corpus. A `ListMethod` also gets ranks for words that are not covered. */
async function computeGoldRanks(method: Method, task: Task): Promise<GoldRankColumns> {
  const { gold, seeds } = task.argument as EvaluationArgument
  const words = await readWords(task)
  const ids = buildWordIndexes(words)
  const seedWords = new Set(seeds)
  const sourceIds = gold.map(([source]) => ids[SOURCE].get(source) ?? -1)
  const columns = {
    source: gold.map(([source]) => source),
    status: gold.map((entry) => (seedWords.has(entry[0]) ? 'seed' : getCoverageStatus(entry, ids))),
    frequency: Int32Array.from(sourceIds, (id) => words[SOURCE].frequency[id] ?? 0),
    ...rankGoldWords(gold, 'readLists' in method ? await method.readLists(task) : new Map())
  }
  if ('readLists' in method) return columns

  const coveredEntries = [...gold.keys()].filter((entry) => columns.status[entry] === 'covered')
  const sources = Int32Array.from(coveredEntries, (entry) => sourceIds[entry])
  for await (const [blockStart, rows] of scoreRows(method, task, words, sources)) {
    rows.forEach((row, index) => {
      const entry = coveredEntries[blockStart + index]
      const goldTargets = gold[entry][1].flatMap((word) => ids[TARGET].get(word) ?? [])
      const match = computeGoldRank(row, goldTargets)
      const answer = selectTopK(row.scores, 1).at(0)
      columns.rank[entry] = match?.rank ?? 0
      if (match) columns.translation[entry] = words[TARGET].word[match.target]
      if (answer !== undefined) columns.answer[entry] = words[TARGET].word[row.targets?.[answer] ?? answer]
    })
  }
  return columns
}

/** Computes the exact rank of each gold word's best translation, scoring only the gold words. */
export function createEvaluationStage(method: Method): Stage {
  const hasLists = 'readLists' in method
  return {
    ...getMethodStageFields(method),
    name: `evaluate:${method.name}`,
    version: hasLists ? 2 : 1,
    title: `Scoring ${hasLists ? 'an ' : ''}${method.title}`,
    outputs: [goldRanksTable],

    async run(task) {
      await task.write(goldRanksTable, await computeGoldRanks(method, task))
      return {}
    }
  }
}
