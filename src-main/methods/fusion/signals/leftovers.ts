import { type BySide, mapSides, SOURCE } from '../../../core/sides'
import { CsrBuilder, type CsrMatrix, getRowCount } from '../../../math/csr-matrix'
import { binarise, mapValues, sumRows, transpose } from '../../../math/csr-operations'
import { computeDotProducts, gatherEntries, mapCandidates } from '../candidates'
import type { Signal } from '../signal'

/** Explaining away: co-occurrence with the target words that no other source word of the segment translates to. */
export const leftovers: Signal = {
  title: 'Unexplained words',
  description: 'Use the words of a document that no known translation accounts for',
  requiresLexicon: true,
  regime: 'paired',
  create() {
    return ({ segments: { counts }, lexicon }) => {
      const incidence = mapSides((side) => transpose(binarise(counts[side])))
      const residuals = transpose(computeResiduals(counts, lexicon))
      const totals = sumRows(residuals)
      return {
        computeFeatures(candidates) {
          const probabilities = gatherEntries(candidates, lexicon)
          const sharedCounts = computeDotProducts(candidates, incidence, probabilities)
          const sharedResiduals = computeDotProducts(candidates, [incidence[SOURCE], residuals])
          // The mass that the candidate itself explains is added back.
          const selfMass = mapValues(sharedCounts, (count, id) =>
            Math.max(0, Math.min(count - sharedResiduals[id], probabilities[id] * count))
          )
          const mass = mapValues(sharedResiduals, (residual, id) => residual + selfMass[id])
          return {
            residualCount: mapValues(mass, (count) => Math.log(1 + count)),
            residualFraction: mapCandidates(candidates, (_, word, id) => mass[id] / (totals[word] + selfMass[id] + 1))
          }
        }
      }
    }
  }
}

/** Segment × target word: 1 − Σ P(target | source) over the segment's source words, the sum of IBM model 1. */
function computeResiduals([sources, targets]: BySide<CsrMatrix>, lexicon: CsrMatrix): CsrMatrix {
  const residuals = new CsrBuilder(targets.columnCount)
  const explained = new Float32Array(targets.columnCount)
  for (let segment = 0; segment < getRowCount(sources); segment++) {
    const targetWords = targets.columns.subarray(targets.offsets[segment], targets.offsets[segment + 1])
    for (const target of targetWords) explained[target] = 0
    for (let index = sources.offsets[segment]; index < sources.offsets[segment + 1]; index++) {
      const source = sources.columns[index]
      for (let entry = lexicon.offsets[source]; entry < lexicon.offsets[source + 1]; entry++) {
        explained[lexicon.columns[entry]] += lexicon.values[entry]
      }
    }
    for (const target of targetWords) if (explained[target] < 0.99) residuals.push(target, 1 - explained[target])
    residuals.endRow()
  }
  return residuals.build()
}
