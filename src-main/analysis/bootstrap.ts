import { setImmediate } from 'node:timers/promises'
import { CancelledError } from '../core/errors'
import { Kernel } from '../kernels/kernel'
import { computeMean } from '../math/statistics'

export const RESAMPLE_COUNT = 10_000
const BOOTSTRAP_SEED = 1

/** Series per kernel call. The event loop, which also serves the app's window, runs between batches. */
const BATCH_SIZE = 64
/** Tolerance for floating-point error when sums are compared. */
const EPSILON = 1e-7

interface BootstrapKernel {
  resample(...layout: number[]): void
}

/** Applies `summarise` to the resampled sums of each series. All series have one value per word and share resamples. */
async function resample<Result>(
  series: readonly Float64Array[],
  summarise: (sums: Float64Array, series: Float64Array) => Result,
  signal?: AbortSignal
): Promise<Result[]> {
  if (series.length === 0) return []
  const wordCount = series[0].length
  const capacity = Math.min(BATCH_SIZE, series.length)
  const kernel = await Kernel.load<BootstrapKernel>('bootstrap')
  const counts = kernel.allocate(Float64Array, 16 * wordCount)
  const starts = kernel.allocate(Uint32Array, capacity + 1)
  const indexes = kernel.allocate(Uint32Array, capacity * wordCount)
  const values = kernel.allocate(Float64Array, capacity * wordCount)
  const sums = kernel.allocate(Float64Array, capacity * RESAMPLE_COUNT)
  const inputs = [counts.byteOffset, wordCount, starts.byteOffset, indexes.byteOffset, values.byteOffset]

  const results: Result[] = []
  for (let batchStart = 0; batchStart < series.length; batchStart += BATCH_SIZE) {
    if (signal?.aborted) throw new CancelledError()
    const batch = series.slice(batchStart, batchStart + BATCH_SIZE)
    let entry = 0
    batch.forEach((wordScores, index) => {
      for (let word = 0; word < wordCount; word++) {
        if (wordScores[word] === 0) continue
        indexes[entry] = word
        values[entry++] = wordScores[word]
      }
      starts[index + 1] = entry
    })
    kernel.exports.resample(...inputs, batch.length, sums.byteOffset, RESAMPLE_COUNT, BOOTSTRAP_SEED)
    batch.forEach((wordScores, index) =>
      results.push(summarise(sums.slice(index * RESAMPLE_COUNT, (index + 1) * RESAMPLE_COUNT), wordScores))
    )
    await setImmediate()
  }
  return results
}

/** The 95% percentile interval of each series' mean. */
export function computeBootstrapIntervals(
  series: readonly Float64Array[],
  signal?: AbortSignal
): Promise<[number, number][]> {
  const summarise = (sums: Float64Array, { length }: Float64Array): [number, number] => {
    sums.sort()
    return [sums[0.025 * RESAMPLE_COUNT] / length, sums[0.975 * RESAMPLE_COUNT - 1] / length]
  }
  return resample(series, summarise, signal)
}

/** True if Bernstein's inequality bounds the probability that any resample is as extreme as the mean by 1e-6. */
function isTailNegligible(differences: Float64Array): boolean {
  const mean = computeMean(differences)
  let sumOfSquares = 0
  let maxDeviation = 0
  for (const difference of differences) {
    sumOfSquares += (difference - mean) ** 2
    maxDeviation = Math.max(maxDeviation, Math.abs(difference - mean))
  }
  const sum = Math.abs(mean) * differences.length
  return 2 * RESAMPLE_COUNT * Math.exp(-(sum ** 2) / (2 * sumOfSquares + (2 * maxDeviation * sum) / 3)) < 1e-6
}

/** For each series of paired differences, the two-sided p-value of a mean of 0. */
export async function computeBootstrapPValues(
  series: readonly Float64Array[],
  signal?: AbortSignal
): Promise<number[]> {
  const countExtremeSums = (sums: Float64Array, differences: Float64Array): number => {
    const observed = computeMean(differences) * differences.length
    let extremeCount = 0
    for (const sum of sums) if (Math.abs(sum - observed) >= Math.abs(observed) - EPSILON) extremeCount++
    return extremeCount
  }
  const undecided = series.filter((differences) => !isTailNegligible(differences))
  const extremeCounts = new Map(
    (await resample(undecided, countExtremeSums, signal)).map((count, index) => [undecided[index], count])
  )
  return series.map((differences) => {
    // The minimum p-value of an exact sign test. The bootstrap understates p when few differences are non-zero.
    const minP = 2 / 2 ** differences.reduce((count, difference) => count + Number(Math.abs(difference) > 1e-12), 0)
    return Math.min(1, Math.max(minP, (1 + (extremeCounts.get(differences) ?? 0)) / (1 + RESAMPLE_COUNT)))
  })
}
