import type { Progress } from '../../../core/stage'
import { loadCheckpoint, saveCheckpoint, type TrainingLog } from './checkpoint'
import type { Sampler } from './sampler'

interface TrainingOptions {
  readonly sweeps: number
  readonly seed: number
  readonly directory: string
  readonly secondsBetweenCheckpoints: number
  progress(progress: Progress): void
}

const SWEEPS_BETWEEN_LIKELIHOODS = 10

/** Samples to the last sweep, resuming from a checkpoint in `directory` if there is one. */
export async function trainSampler(
  createSampler: () => Promise<Sampler>,
  options: TrainingOptions
): Promise<[Sampler, TrainingLog]> {
  let sampler = await createSampler()
  const checkpoint = await loadCheckpoint(options.directory, sampler.state)
  if (checkpoint === 'corrupt') sampler = await createSampler()
  if (typeof checkpoint === 'string') sampler.initialiseTopics(options.seed)
  const log: TrainingLog = typeof checkpoint === 'string' ? { sweeps: 0, seconds: 0, trace: [] } : checkpoint

  const total = options.sweeps
  for (const trace of log.trace) options.progress({ done: log.sweeps, total, trace })
  let checkpointSeconds = log.seconds
  while (log.sweeps < total) {
    const startTime = performance.now()
    sampler.runSweep(++log.sweeps)
    log.seconds += (performance.now() - startTime) / 1000

    const isTraced = log.sweeps === 1 || log.sweeps === total || log.sweeps % SWEEPS_BETWEEN_LIKELIHOODS === 0
    if (isTraced) log.trace.push([log.sweeps, assertFinite(sampler.computeLogLikelihood())])
    options.progress({ done: log.sweeps, total, trace: isTraced ? log.trace.at(-1) : undefined })
    if (log.sweeps < total && log.seconds - checkpointSeconds >= options.secondsBetweenCheckpoints) {
      await saveCheckpoint(options.directory, sampler.state, log)
      checkpointSeconds = log.seconds
    }
  }
  return [sampler, log]
}

function assertFinite(logLikelihood: number): number {
  if (!Number.isFinite(logLikelihood)) throw new Error('The log-likelihood is not a finite number. Try larger priors.')
  return logLikelihood
}
