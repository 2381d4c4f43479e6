import type { OPERATIONS } from '../api/operations'
import type { JobEvent } from '../api/workspace'
import type { MenuCommand } from './channels'
import type { WINDOW_CALLS } from './window-calls'

export type { MenuCommand, ScreenName } from './channels'

type Calls = typeof OPERATIONS & typeof WINDOW_CALLS

export type CallName = keyof Calls
export type RequestOf<Name extends CallName> =
  Parameters<Calls[Name]> extends [unknown, infer Request, ...unknown[]] ? Request : null
export type ResultOf<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>

/** Errors are returned as data, because Electron rewrites the message of a thrown error. */
export type Reply =
  { readonly value: unknown } | { readonly error: { readonly name: string; readonly message: string } }

/** The interface that the preload script exposes to the renderer. */
export interface Bridge {
  call(id: number, name: CallName, request: unknown): Promise<Reply>
  cancel(id: number): void
  onEvent(listener: (id: number, event: JobEvent) => void): void
  onMenu(listener: (command: MenuCommand) => void): void
  pathOf(dropped: File): string
}
