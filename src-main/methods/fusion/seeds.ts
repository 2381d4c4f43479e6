import type { Rows } from '../../core/setting'
import { type BySide, mapSides, SOURCE, TARGET } from '../../core/sides'
import type { CsrMatrix } from '../../math/csr-matrix'
import { binarise, buildCountMatrix } from '../../math/csr-operations'

/** Source × target: 1 for each of the folded pairs in `rows` whose two words are in the vocabularies. */
export function buildSeedMatrix(rows: Rows, words: BySide<readonly string[]>): CsrMatrix {
  const ids = mapSides((side) => new Map(words[side].map((word, id) => [word, id])))
  const targetsBySource = words[SOURCE].map((): number[] => [])
  for (const row of rows) {
    const [source, target] = mapSides((side) => ids[side].get(row[side]))
    if (source !== undefined && target !== undefined) targetsBySource[source].push(target)
  }
  const sortedTargets = targetsBySource.map((targets) => Int32Array.from(targets).sort())
  return binarise(buildCountMatrix(sortedTargets, words[TARGET].length))
}
