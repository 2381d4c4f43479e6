import type { BySide } from '../core/sides'

export type WordSet = Pick<ReadonlySet<string>, 'has'>

/** Whether the vocabularies would cover far more of `lexicon` with its source and target columns swapped. */
export function hasSwappedColumns(
  lexicon: readonly (readonly [source: string, translations: readonly string[]])[],
  [sources, targets]: BySide<WordSet>
): boolean {
  // Identically spelt words are covered in both directions.
  const pairs = lexicon.flatMap(([source, words]) => words.flatMap((word) => (word === source ? [] : [[source, word]])))
  const forwardCount = pairs.filter(([source, target]) => sources.has(source) && targets.has(target)).length
  const swappedCount = pairs.filter(([source, target]) => sources.has(target) && targets.has(source)).length
  return swappedCount > 3 * forwardCount && swappedCount >= Math.min(5, pairs.length / 2)
}
