import { onTestFinished } from 'vitest'
import { type JobEvent, Session, type SessionOptions } from '../../src-main/pipeline/session'

/** Closed when the test ends. */
export async function openSession(options: SessionOptions = {}) {
  const session = await Session.open(options)
  onTestFinished(() => session.close())
  return session
}

/** A watcher that records its events. `started()` lists the stages that were not cached. */
export function createRecorder(signal = new AbortController().signal) {
  const events: JobEvent[] = []
  const started = () => events.flatMap((event) => (event.type === 'started' ? [event.stage] : []))
  return { signal, events, started, report: (event: JobEvent) => void events.push(event) }
}
