import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { hasStages, Session, type SessionOptions, type Watcher } from '../api/workspace'
import { InputError } from '../core/errors'
import { ProgressBars } from './progress-bars'

const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** Runs `action` with progress bars. Any of `signals` cancels it gracefully. */
export async function withProgressBars<Result>(
  action: (watcher: Watcher) => Promise<Result>,
  signals: readonly NodeJS.Signals[] = STOP_SIGNALS
): Promise<Result> {
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  const bars = new ProgressBars()
  for (const signal of signals) process.once(signal, cancel)
  try {
    return await action({ signal: controller.signal, report: bars.report })
  } finally {
    bars.stop()
    for (const signal of signals) process.off(signal, cancel)
  }
}

/** Opens the workspace for one command. A new workspace that is still empty after an InputError is deleted. */
export function withSession<Result>(
  options: SessionOptions,
  action: (session: Session, watcher: Watcher) => Promise<Result>
): Promise<Result> {
  // SIGHUP and SIGTERM must not cancel hours of cluster jobs; only SIGINT does.
  const signals: readonly NodeJS.Signals[] = options.runner?.outlivesOwner ? ['SIGINT'] : STOP_SIGNALS
  return withProgressBars(async (watcher) => {
    const isNew = options.workspace !== undefined && !existsSync(options.workspace)
    const session = await Session.open(options)
    let isLeftEmpty = false
    try {
      return await action(session, watcher)
    } catch (error) {
      isLeftEmpty = isNew && error instanceof InputError && !(await hasStages(session.workspace))
      throw error
    } finally {
      await session.close()
      if (isLeftEmpty && session.workspace.file) await rm(session.workspace.file)
    }
  }, signals)
}
