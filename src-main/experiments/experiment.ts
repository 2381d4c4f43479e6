import { awaitAllSettled, type Job } from '../pipeline/job'
import type { Session, Watcher } from '../pipeline/session'
import { pruneMembers } from '../workspace/experiment-members'
import { findExperiment, saveExperiment } from '../workspace/experiments'
import { recordInputFiles } from '../workspace/input-files'
import { listTablePaths } from './definition/paths'
import type { ExperimentSpec } from './definition/spec'
import { expandGrid } from './grid/expand'
import { describePlan, type ExperimentPlan } from './grid/plan'
import { type Failure, runCorpus } from './grid/run-corpus'
import { getThreadLimit } from './settings'

export type { ExperimentPlan, PlanRun, CacheCounts } from './grid/plan'
export type { Failure } from './grid/run-corpus'
export type * from './definition/spec'

export interface ExperimentRequest {
  /** A spec, or the id or name of a stored experiment to resume. */
  readonly experiment: ExperimentSpec | number | string
  /** The file that the spec was read from, which no export may then replace. */
  readonly file?: string
  /** The maximum number of cores. */
  readonly threads?: number
}

export interface ExperimentOutcome {
  readonly experiment: number
  /** The ids of the runs that are done. */
  readonly done: readonly number[]
  readonly failures: readonly Failure[]
  /** The number of stages that were computed; 0 if all were cached. */
  readonly computed: number
}

export async function resolveSpec(
  { workspace }: Session,
  experiment: ExperimentRequest['experiment']
): Promise<ExperimentSpec> {
  if (typeof experiment === 'object') return experiment
  return JSON.parse((await findExperiment(workspace, experiment)).spec) as ExperimentSpec
}

/** A dry run of `runExperiment`. */
export async function planExperiment(session: Session, request: ExperimentRequest): Promise<ExperimentPlan> {
  const spec = await resolveSpec(session, request.experiment)
  return describePlan(session, spec, await expandGrid(session, spec), request.threads ?? getThreadLimit(spec.settings))
}

/**
 * Runs, extends or resumes an experiment; one of the same name is replaced, and its runs are kept. Bad input is
 * thrown before any work. After that, a run that fails is reported and the others continue.
 */
export async function runExperiment(
  session: Session,
  request: ExperimentRequest,
  watcher: Watcher,
  showPlan?: (plan: ExperimentPlan) => unknown
): Promise<ExperimentOutcome> {
  const spec = await resolveSpec(session, request.experiment)
  const threads = request.threads ?? getThreadLimit(spec.settings)
  const grid = await expandGrid(session, spec, watcher)
  if (showPlan) await showPlan(await describePlan(session, spec, grid, threads))
  const corpora = spec.corpora.map((entry, index) => ({ name: grid[index].name, ...entry }))
  const experiment = await saveExperiment(session.workspace, spec.name, { ...spec, corpora })
  await recordInputFiles(session.workspace, [request.file, ...listTablePaths(spec)])
  const corpusNames = grid.map(({ name }) => name)
  await pruneMembers(session.workspace, experiment, corpusNames)

  const getOffset = (index: number): number => grid.slice(0, index).reduce((sum, { runs }) => sum + runs.length, 0)
  const runGrid = async (job: Job): Promise<ExperimentOutcome> => {
    for (const note of grid.flatMap(({ notes }) => notes)) job.reportNote(note)
    const outcomes = await awaitAllSettled(grid.map((entry, i) => runCorpus(job, experiment, entry, getOffset(i))))
    const done = outcomes.flatMap((outcome) => outcome.done)
    return {
      experiment,
      done,
      failures: outcomes.flatMap(({ failures }) => failures),
      computed: job.addedStageIds.size
    }
  }
  return session.job(watcher, runGrid, threads)
}
