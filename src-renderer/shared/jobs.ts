import { reactive } from 'vue'
import type { CallName, RequestOf, ResultOf } from '../../src-main/app/contract'
import type { JobEvent } from '../../src-main/pipeline/session'
import { call, getErrorMessage, isCancelled } from './bridge'
import { showError, showNotice } from './notices'
import { refreshAll } from './use-data'
import { navigateTo, screen } from './view-state'

export interface JobStep {
  readonly title: string
  state: 'started' | 'finished' | 'failed' | 'cached'
  fraction: number
  secondsLeft?: number
  seconds?: number
}

/** The action that opens a job's result. */
export interface ResultAction<Result> {
  readonly label: string
  open(result: Result): void
  /** The error messages of a partly failed job. */
  failures?(result: Result): readonly string[]
}

export interface Job {
  readonly id: number
  readonly title: string
  readonly name: CallName
  readonly request: unknown
  status: 'running' | 'done' | 'failed' | 'cancelled'
  readonly steps: Map<string, JobStep>
  readonly notes: string[]
  /** The log-likelihood trace of the current or most recent training step. */
  trace?: { readonly key: string; points: (readonly [number, number])[] }
  errors: readonly string[]
  seconds?: number
  action?: { readonly label: string; open(): void }
  cancel(): void
  resume(): void
}

const REFRESH_INTERVAL_MS = 3000

/** The jobs of this session, newest first. */
export const jobs = reactive<Job[]>([])
let lastId = 0
let refreshTimer: number | undefined

export function removeJob(job: Job): void {
  if (jobs.includes(job)) jobs.splice(jobs.indexOf(job), 1)
}

function applyEvent(job: Job, event: JobEvent): void {
  if (event.type === 'note') return void job.notes.push(event.text)
  if (!job.steps.has(event.key)) job.steps.set(event.key, { title: event.title, state: 'started', fraction: 0 })
  const step = job.steps.get(event.key) as JobStep
  if (event.type === 'progress') {
    Object.assign(step, { fraction: event.fraction, secondsLeft: event.secondsLeft })
    if (!event.trace) return
    if (!job.trace || job.steps.get(job.trace.key)?.state !== 'started') job.trace = { key: event.key, points: [] }
    if (job.trace.key === event.key) job.trace.points.push(event.trace)
    return
  }
  step.state = event.type
  if (event.type === 'finished') step.seconds = event.seconds
  refreshTimer ??= window.setTimeout(() => ((refreshTimer = undefined), refreshAll()), REFRESH_INTERVAL_MS)
}

/** Opens the Jobs screen and runs the operation. If that screen is still open at the end, the result is opened. */
export async function startJob<Name extends CallName>(
  title: string,
  name: Name,
  request: RequestOf<Name>,
  action: ResultAction<ResultOf<Name>>
): Promise<void> {
  navigateTo('jobs')
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  const resume = (): void => (removeJob(job), void startJob(title, name, request, action))
  jobs.unshift({
    id: ++lastId,
    title,
    name,
    request,
    status: 'running',
    steps: new Map(),
    notes: [],
    errors: [],
    cancel,
    resume
  })
  const job = jobs[0]
  const startTime = performance.now()
  try {
    const result = await call(name, request, { signal: controller.signal, report: (event) => applyEvent(job, event) })
    job.errors = [...new Set(action.failures?.(result))]
    job.status = job.errors.length > 0 ? 'failed' : 'done'
    job.action = { label: action.label, open: () => action.open(result) }
  } catch (error) {
    job.status = isCancelled(error) ? 'cancelled' : 'failed'
    job.errors = isCancelled(error) ? [] : [getErrorMessage(error)]
  }
  job.seconds = (performance.now() - startTime) / 1000
  refreshAll()
  if (jobs.includes(job)) notifyCompletion(job)
}

function notifyCompletion({ status, title, errors, action }: Job): void {
  const isOnJobsScreen = screen.value === 'jobs'
  if (status === 'failed' && !isOnJobsScreen) showError(`${title}: ${errors[0]}`)
  if (status !== 'done') return
  if (isOnJobsScreen && jobs.every((job) => job.status !== 'running')) action?.open()
  else showNotice(`Finished: ${title}`)
}
