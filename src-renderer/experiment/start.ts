import type { ExperimentSpec } from '../../src-main/experiments/experiment'
import { call } from '../shared/bridge'
import { startJob } from '../shared/jobs'
import { navigateTo } from '../shared/view-state'

/** Runs a new experiment, or resumes the one of that name. */
export function startExperiment(experiment: ExperimentSpec | string): void {
  const request = { experiment }
  void startJob(typeof experiment === 'string' ? experiment : experiment.name, 'runExperiment', request, {
    label: 'See the results',
    open: (outcome) => navigateTo('grid', { scope: outcome.experiment, gridTab: 'table' }),
    failures: ({ failures }) =>
      failures.map(({ corpus, title, error }) => `${title ? `${title} on ` : ''}${corpus}: ${error}`)
  })
}

export async function startFromFile(): Promise<void> {
  const [file] = await call('chooseFiles', { title: 'Experiment file', kind: 'file' })
  if (file) startExperiment(await call('readExperimentFile', { file }))
}
