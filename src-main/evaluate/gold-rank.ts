import type { ScoreRow } from '../methods/method'

/** The best-scored of `goldTargets` and its rank. A tie with an incorrect target counts against the method. */
export function computeGoldRank(
  { scores, targets }: Pick<ScoreRow, 'targets'> & { readonly scores: ArrayLike<number> },
  goldTargets: readonly number[]
): { readonly rank: number; readonly target: number } | undefined {
  const indexes = goldTargets.map((id) => targets?.indexOf(id) ?? id).filter((index) => scores[index] > -Infinity)
  if (indexes.length === 0) return undefined
  const bestIndex = indexes.reduce((a, b) => (scores[b] > scores[a] ? b : a))
  const bestScore = scores[bestIndex]
  let worstCaseRank = 0
  for (let index = 0; index < scores.length; index++) if (scores[index] >= bestScore) worstCaseRank++
  const goldTieCount = indexes.filter((index) => scores[index] === bestScore).length
  return { rank: worstCaseRank - goldTieCount + 1, target: targets?.[bestIndex] ?? bestIndex }
}
