import type { Progress } from '../core/stage'

interface StageIdentity {
  /** The stage's key, the same in all its events. */
  readonly key: string
  readonly stage: string
  readonly title: string
}

type Estimate = { readonly fraction: number; readonly secondsLeft?: number }

/** An event that a job reports to its watcher. */
export type JobEvent =
  | (StageIdentity & { readonly type: 'cached' | 'started' | 'failed' })
  | (StageIdentity & { readonly type: 'finished'; readonly seconds: number })
  | (StageIdentity & Estimate & { readonly type: 'progress'; readonly trace?: Progress['trace'] })
  | { readonly type: 'note'; readonly text: string }

/** The caller's event listener and cancellation signal for an operation. */
export interface Watcher {
  readonly signal: AbortSignal
  report(event: JobEvent): void
}
