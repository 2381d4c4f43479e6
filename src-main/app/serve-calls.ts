import { type Operation, OPERATIONS, WRITERS } from '../api/operations'
import type { Watcher } from '../api/workspace'
import { getErrorMessage } from '../core/errors'
import type { AppState } from './app-state'
import { CHANNELS } from './channels'
import type { Reply } from './contract'
import { WINDOW_CALLS, type WindowCall } from './window-calls'

const operations = new Map<string, Operation>(Object.entries(OPERATIONS))
const windowCalls = new Map<string, WindowCall>(Object.entries(WINDOW_CALLS))

function dispatchCall(state: AppState, name: string, request: never, watcher: Watcher): unknown {
  if (Object.hasOwn(WRITERS, name) && (!state.fileToSave || (request as { file?: string }).file !== state.fileToSave))
    throw new Error('Only a file that was chosen in a save dialog can be written.')
  const operation = operations.get(name)
  if (operation)
    return state.runWithSession(watcher, (session, linkedWatcher) => operation(session, request, linkedWatcher))
  const windowCall = windowCalls.get(name)
  if (windowCall) return windowCall(state, request, watcher)
  throw new Error(`Crosslex has no operation named ${name}.`)
}

/** Handles the renderer's IPC calls, and relays progress events and cancellation. */
export function serveCalls(state: AppState): void {
  const renderer = state.window.webContents
  const controllers = new Map<number, AbortController>()

  renderer.ipc.on(CHANNELS.cancel, (_, id: number) => controllers.get(id)?.abort())
  // A renderer that crashed or reloaded can no longer cancel its calls.
  const cancelAll = (): void => controllers.forEach((controller) => controller.abort())
  renderer.on('render-process-gone', cancelAll).on('did-navigate', cancelAll)

  renderer.ipc.handle(CHANNELS.call, async (_, id: number, name: string, request: unknown): Promise<Reply> => {
    const controller = new AbortController()
    controllers.set(id, controller)
    const report: Watcher['report'] = (event) => renderer.isDestroyed() || renderer.send(CHANNELS.event, id, event)
    try {
      return { value: await dispatchCall(state, name, request as never, { signal: controller.signal, report }) }
    } catch (error) {
      return { error: { name: error instanceof Error ? error.name : 'Error', message: getErrorMessage(error) } }
    } finally {
      if (controllers.get(id) === controller) controllers.delete(id)
    }
  })
}
