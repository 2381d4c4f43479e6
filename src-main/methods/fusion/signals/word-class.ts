import { type BySide, mapSides } from '../../../core/sides'
import { type CsrMatrix, getRowCount } from '../../../math/csr-matrix'
import { type Candidates, mapCandidates } from '../candidates'
import type { IndexedSide } from '../corpus'
import type { Signal } from '../signal'
import { assignIds } from '../token-profiles'

const PSEUDOCOUNT = 2

/** The association of word classes in the lexicon: nouns with nouns, names with names, `-mente` with `-ly`. */
export const wordClass: Signal = {
  title: 'Word class',
  description: "Use a word's ending, length, case and part of speech",
  requiresLexicon: true,
  create(corpus) {
    const classifyWords = (getLabel: (side: IndexedSide, id: number) => string): BySide<Int32Array> =>
      mapSides((side) => encodeLabels(corpus[side].word.map((_, id) => getLabel(corpus[side], id))))
    const suffixes = classifyWords(({ word }, id) => word[id].slice(-2))
    const lengths = classifyWords(({ word }, id) => String(Math.round(3 * Math.log(word[id].length))))
    const categories = classifyWords(({ word, display, pos }, id) =>
      [pos[id], display[id] === display[id].toLowerCase(), word[id].includes(' ')].join()
    )
    return ({ matching }) => ({
      computeFeatures: (candidates) => ({
        suffix: computeClassPmi(suffixes, matching, candidates),
        length: computeClassPmi(lengths, matching, candidates),
        category: computeClassPmi(categories, matching, candidates)
      })
    })
  }
}

function encodeLabels(labels: readonly string[]): Int32Array {
  const ids = assignIds(labels)
  return Int32Array.from(labels, (label) => ids.get(label) ?? 0)
}

/** The smoothed PMI of each candidate's two classes in `matching`, leaving out the source word's own match. */
function computeClassPmi(classes: BySide<Int32Array>, matching: CsrMatrix, candidates: Candidates): Float32Array {
  const [sourceClasses, targetClasses] = classes
  const jointCounts = new Map<number, number>()
  const [sourceCounts, targetCounts] = classes.map(({ length }) => new Int32Array(length))
  const matchedClasses = new Int32Array(sourceClasses.length).fill(-1)
  for (let source = 0; source < getRowCount(matching); source++) {
    if (matching.offsets[source] === matching.offsets[source + 1]) continue
    matchedClasses[source] = targetClasses[matching.columns[matching.offsets[source]]]
    const key = sourceClasses[source] * targetClasses.length + matchedClasses[source]
    jointCounts.set(key, (jointCounts.get(key) ?? 0) + 1)
    sourceCounts[sourceClasses[source]]++
    targetCounts[matchedClasses[source]]++
  }
  return mapCandidates(candidates, (source, target) => {
    const heldOut = +(matchedClasses[source] === targetClasses[target])
    const observed =
      (jointCounts.get(sourceClasses[source] * targetClasses.length + targetClasses[target]) ?? 0) - heldOut
    const sourceCount = sourceCounts[sourceClasses[source]] - +(matchedClasses[source] >= 0)
    const expected = (sourceCount * (targetCounts[targetClasses[target]] - heldOut)) / (1 + matching.columns.length)
    return Math.log((observed + PSEUDOCOUNT) / (expected + PSEUDOCOUNT))
  })
}
