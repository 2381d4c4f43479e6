import { applyHolmCorrection } from '../math/statistics'
import type { Session, Watcher } from '../pipeline/session'
import { readTopHits } from '../workspace/word-lists'
import { computeBootstrapPValues } from './bootstrap'

/** The top-1 accuracy of one run, compared word by word with that of the first run. */
interface PairwiseResult {
  readonly run: number
  /** The number of words for which only the first run is correct. */
  readonly wins: number
  readonly losses: number
  /** From the paired bootstrap, with Holm's correction over the compared runs. */
  readonly p: number
}

/** Compares the first of `runs` with each of the others on their shared test words. */
export async function compareHeadToHead(
  { workspace }: Session,
  { runs, goldSet }: { readonly runs: readonly number[]; readonly goldSet: number },
  { signal }: Watcher
): Promise<PairwiseResult[]> {
  const [first, ...otherRuns] = await readTopHits(workspace, runs, goldSet)
  const differences = otherRuns.map((hits) => Float64Array.from(first, (hit, word) => hit - (hits[word] ?? 0)))
  const pValues = applyHolmCorrection(await computeBootstrapPValues(differences, signal))
  return differences.map((byWord, index) => ({
    run: runs[index + 1],
    wins: byWord.filter((difference) => difference > 0).length,
    losses: byWord.filter((difference) => difference < 0).length,
    p: pValues[index]
  }))
}
