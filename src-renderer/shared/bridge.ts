import type { Bridge, CallName, RequestOf, ResultOf } from '../../src-main/app/contract'
import type { JobEvent } from '../../src-main/pipeline/session'
import { replaceOptionNames } from './format'

interface CallOptions {
  readonly signal?: AbortSignal
  report?(event: JobEvent): void
}

export const bridge = (window as unknown as { crosslex: Bridge }).crosslex

const activeCalls = new Map<number, CallOptions>()
let lastId = 0

bridge.onEvent((id, event) => activeCalls.get(id)?.report?.(event))

/** Calls an operation of the main process over IPC. */
export async function call<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  options: CallOptions = {}
): Promise<ResultOf<Name>> {
  const id = ++lastId
  const cancel = (): void => bridge.cancel(id)
  activeCalls.set(id, options)
  options.signal?.addEventListener('abort', cancel)
  try {
    // Vue's reactive proxies cannot be structured-cloned.
    const reply = await bridge.call(id, name, JSON.parse(JSON.stringify(request)))
    if (!('error' in reply)) return reply.value as ResultOf<Name>
    const message = name === 'query' ? reply.error.message : replaceOptionNames(reply.error.message)
    throw Object.assign(new Error(message), { name: reply.error.name })
  } finally {
    activeCalls.delete(id)
    options.signal?.removeEventListener('abort', cancel)
  }
}

export function isCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === 'CancelledError'
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
