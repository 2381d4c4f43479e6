import { mapSides } from '../../../core/sides'
import { normaliseRows } from '../../../math/csr-operations'
import { computeDotProducts } from '../candidates'
import { weightByPmi } from '../context-counts'
import { getProfiles } from '../corpus'
import type { Signal } from '../signal'

/** Context vectors over the numbers and symbols that both languages write alike, which need no lexicon. */
export const numbers: Signal = {
  title: 'Numbers',
  description: 'On unpaired text, use the numbers and symbols near a word',
  regime: 'unpaired',
  create(corpus) {
    const vectors = mapSides((side) => normaliseRows(weightByPmi(getProfiles(corpus[side]).anchors)))
    return () => ({ computeFeatures: (candidates) => ({ cosine: computeDotProducts(candidates, vectors) }) })
  }
}
