import { SOURCE } from '../core/sides'
import type { Report, Stage, Task } from '../core/stage'
import { selectTopK } from '../math/top-k'
import { readWords } from '../vocabulary/read-vocabulary'
import type { Method, RankedLists, ScoringMethod } from './method'
import { getMethodStageFields, scoreRows } from './score-rows'
import { candidatesTable } from './tables'

const rankingSettings = {
  top: { kind: 'integer', min: 1, max: 1_000_000, default: 10, description: 'Candidates kept for each source word' }
} as const

export function getMaxListLength(lists: RankedLists): number {
  return [...lists.values()].reduce((maxLength, { targets }) => Math.max(maxLength, targets.length), 0)
}

async function writeCandidates(method: ScoringMethod, task: Task): Promise<Report> {
  const words = await readWords(task)
  for await (const [blockStart, rows] of scoreRows(method, task, words, Int32Array.from(words[SOURCE].word.keys()))) {
    const [source, rank, target, score, confidence]: number[][] = [[], [], [], [], []]
    rows.forEach(({ scores, targets, confidences }, row) => {
      selectTopK(scores, Number(task.settings.top)).forEach((column, index) => {
        source.push(blockStart + row)
        rank.push(index + 1)
        target.push(targets?.[column] ?? column)
        score.push(scores[column])
        confidence.push(confidences?.[column] ?? NaN)
      })
    })
    await task.write(candidatesTable, { source, rank, target, score, confidence })
  }
  return {}
}

/** Its key identifies the run, so after a change of `version` stored runs cannot be scored on a new gold set. */
export function createRankingStage(method: Method): Stage {
  const fields = { ...getMethodStageFields(method), name: `rank:${method.name}`, version: 1 }
  if ('readLists' in method) {
    // The stored lists already are the run's candidates.
    const run: Stage['run'] = async (task) => ({ cut: getMaxListLength(await method.readLists(task)) })
    return { ...fields, title: `Storing an ${method.title}`, outputs: [], run }
  }
  return {
    ...fields,
    title: `Ranking by ${method.title}`,
    settings: { ...method.settings, ...rankingSettings },
    outputs: [candidatesTable],
    run: (task) => writeCandidates(method, task)
  }
}
