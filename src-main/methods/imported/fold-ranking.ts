import { SOURCE, TARGET } from '../../core/sides'
import type { RankedList } from '../../io/read-ranking'
import type { WordFolding } from '../../vocabulary/word-folding'

type ScoredList = Pick<RankedList, 'targets' | 'levels' | 'scores'>

/** Of targets that fold to one word, keeps the top-ranked; of such sources, the one in folded form, else the first. */
export function foldRanking(ranking: ReadonlyMap<string, ScoredList>, foldWord: WordFolding): Map<string, ScoredList> {
  const folded = new Map<string, ScoredList>()
  for (const [spelling, list] of ranking) {
    const source = foldWord(spelling, SOURCE)
    if (folded.has(source) && source !== spelling) continue
    const indexes = new Map<string, number>()
    list.targets.forEach((word, index) => {
      const target = foldWord(word, TARGET)
      if (!indexes.has(target)) indexes.set(target, index)
    })
    const keepValues = (values: readonly number[]): number[] => Array.from(indexes.values(), (index) => values[index])
    folded.set(source, {
      targets: [...indexes.keys()],
      levels: keepValues(list.levels),
      scores: keepValues(list.scores)
    })
  }
  return folded
}
