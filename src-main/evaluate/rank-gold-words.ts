import type { RankedLists } from '../methods/method'
import type { Gold } from './gold'
import { computeGoldRank } from './gold-rank'
import type { GoldRankColumns } from './tables'

/** Ranks each word of `gold` in a system's own lists, independently of any vocabulary. */
export function rankGoldWords(
  gold: Gold,
  lists: RankedLists
): Pick<GoldRankColumns, 'rank' | 'translation' | 'answer'> {
  const rows = gold.map(([source, translations]) => {
    const { targets = [], levels = [] } = lists.get(source) ?? {}
    const goldIndexes = translations.map((word) => targets.indexOf(word))
    const match = computeGoldRank({ scores: levels }, goldIndexes)
    return { rank: match?.rank ?? 0, translation: match ? targets[match.target] : '', answer: targets.at(0) ?? '' }
  })
  return {
    rank: Int32Array.from(rows, ({ rank }) => rank),
    translation: rows.map(({ translation }) => translation),
    answer: rows.map(({ answer }) => answer)
  }
}
