/** Groups and their items are in order of first occurrence. */
export function groupBy<Item>(items: Iterable<Item>, getKey: (item: Item) => readonly unknown[]): Item[][] {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = JSON.stringify(getKey(item))
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item])
  }
  return [...groups.values()]
}

/** The indices at which each of `keys` occurs, in ascending order. */
export function groupIndices<Key>(keys: readonly Key[]): Map<Key, number[]> {
  const groups = new Map<Key, number[]>()
  for (const [index, key] of keys.entries()) if (groups.get(key)?.push(index) === undefined) groups.set(key, [index])
  return groups
}

/** The offset of each group in the rows sorted by `group`, followed by the row count. */
export function computeGroupOffsets(group: Int32Array, groupCount: number): Int32Array {
  const offsets = new Int32Array(groupCount + 1)
  for (let row = 0; row < group.length; row++) offsets[group[row] + 1]++
  for (let index = 0; index < groupCount; index++) offsets[index + 1] += offsets[index]
  return offsets
}
