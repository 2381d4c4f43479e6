import { mapEntries, mapValues, sumColumns } from '../../../math/csr-operations'
import { gatherEntries, mapCandidates } from '../candidates'
import type { IndexedSide } from '../corpus'
import type { Signal } from '../signal'

/** An occurrence within this many tokens of the previous one is a repeat. */
const MAX_REPEAT_DISTANCE = 50

/** Differences in log relative frequency and in burstiness. */
export const frequency: Signal = {
  title: 'Frequency',
  description: 'Use how frequent and how bursty a word is',
  create(corpus) {
    const [sourceLogs, targetLogs] = corpus.map(({ frequency, text }) =>
      mapValues(frequency, (count) => Math.log((count + 0.5) / (text.word.length + 1)))
    )
    const getRatio = (source: number, target: number): number => Math.exp(sourceLogs[source] - targetLogs[target])
    const [sourceBurstiness, targetBurstiness] = corpus.map(computeBurstiness)
    return ({ lexicon }) => ({
      computeFeatures(candidates) {
        const logRatios = mapCandidates(candidates, (source, target) => targetLogs[target] - sourceLogs[source])
        const gaps = mapCandidates(candidates, (source, target) => sourceBurstiness[source] - targetBurstiness[target])
        // The fraction of a target's occurrences that other source words account for, under the lexicon.
        const claims = sumColumns(
          mapEntries(lexicon, (probability, source, target) => probability * getRatio(source, target))
        )
        const probabilities = gatherEntries(candidates, lexicon)
        return {
          targetExcess: mapValues(logRatios, (logRatio) => Math.max(0, logRatio)),
          sourceExcess: mapValues(logRatios, (logRatio) => Math.max(0, -logRatio)),
          burstinessGap: mapValues(gaps, Math.abs),
          claimedFraction: mapCandidates(candidates, (source, target, id) =>
            Math.min(1, claims[target] - probabilities[id] * getRatio(source, target))
          )
        }
      }
    })
  }
}

/** The square root of the smoothed fraction of each word's occurrences that are repeats. */
function computeBurstiness({ frequency, postings: { offsets, columns } }: IndexedSide): Float32Array {
  return mapValues(frequency, (count, word) => {
    let repeatCount = 0
    for (let posting = offsets[word] + 1; posting < offsets[word + 1]; posting++)
      repeatCount += +(columns[posting] - columns[posting - 1] <= MAX_REPEAT_DISTANCE)
    return Math.sqrt((repeatCount + 0.5) / (count + 4))
  })
}
