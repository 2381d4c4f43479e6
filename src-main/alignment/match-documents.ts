import { type BySide, mapSides, SIDES, SOURCE, TARGET } from '../core/sides'
import type { DocumentSpace } from './document-space'

/** The neighbours whose mean cosine is a document's background similarity. */
const BACKGROUND_NEIGHBOURS = 4
/** Of the background. A neighbour with a lower cosine is no candidate. */
const MIN_RELATIVE_COSINE = 0.8

export interface Match {
  readonly pair: BySide<number>
  readonly cosine: number
  /** The highest cosine that either document has with any other. */
  readonly rivalCosine: number
}

function computeBackgrounds({ neighbours }: DocumentSpace): BySide<Float32Array> {
  return mapSides((side) => {
    const { offsets, values } = neighbours[side]
    return new Float32Array(offsets.length - 1).map((_, document) => {
      const nearest = values
        .slice(offsets[document], offsets[document + 1])
        .sort()
        .subarray(-BACKGROUND_NEIGHBOURS)
      return nearest.reduce((sum, cosine) => sum + cosine, 0) / BACKGROUND_NEIGHBOURS
    })
  })
}

/** A greedy one-to-one matching of neighbours for which `isAllowed` holds, by their cosine above the background. */
export function matchDocuments(space: DocumentSpace, isAllowed: (pair: BySide<number>) => boolean): Match[] {
  const backgrounds = computeBackgrounds(space)
  const candidates: { pair: BySide<number>; cosine: number; margin: number }[] = []
  for (const side of SIDES) {
    const { offsets, columns, values } = space.neighbours[side]
    for (let document = 0; document + 1 < offsets.length; document++) {
      for (let entry = offsets[document]; entry < offsets[document + 1]; entry++) {
        const pair: BySide<number> = side === SOURCE ? [document, columns[entry]] : [columns[entry], document]
        const background = (backgrounds[SOURCE][pair[SOURCE]] + backgrounds[TARGET][pair[TARGET]]) / 2
        const margin = values[entry] - background / 2
        if (values[entry] >= MIN_RELATIVE_COSINE * background && isAllowed(pair))
          candidates.push({ pair, cosine: values[entry], margin })
      }
    }
  }
  const isMatched = mapSides((side) => new Uint8Array(backgrounds[side].length))
  return candidates
    .sort((a, b) => b.margin - a.margin)
    .filter(({ pair }) => {
      if (SIDES.some((side) => isMatched[side][pair[side]])) return false
      for (const side of SIDES) isMatched[side][pair[side]] = 1
      return true
    })
    .map(({ pair, cosine }) => {
      const rivalCosine = Math.max(...SIDES.map((side) => space.listRivalCosines(side, pair).at(0) ?? 0))
      return { pair, cosine, rivalCosine }
    })
}
