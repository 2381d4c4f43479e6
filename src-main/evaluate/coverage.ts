import type { BySide } from '../core/sides'
import type { WordSet } from '../vocabulary/swapped-columns'
import type { Gold } from './gold'
import type { GoldStatus } from './tables'

/** A gold word is covered if it and at least one of its translations are in the vocabularies. */
export function getCoverageStatus(
  [source, translations]: Gold[number],
  [sources, targets]: BySide<WordSet>
): GoldStatus {
  if (!sources.has(source)) return 'source-missing'
  return translations.some((word) => targets.has(word)) ? 'covered' : 'translation-missing'
}
