export type Side = 0 | 1
export type BySide<T> = readonly [source: T, target: T]

export const SOURCE = 0
export const TARGET = 1
export const SIDES: BySide<Side> = [SOURCE, TARGET]
export const SIDE_NAMES: BySide<string> = ['source', 'target']

export function mapSides<T>(getValue: (side: Side) => T): BySide<T> {
  return [getValue(SOURCE), getValue(TARGET)]
}
