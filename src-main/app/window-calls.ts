import type { Watcher } from '../api/workspace'
import type { AppState } from './app-state'
import { chooseFiles, chooseSaveFile } from './dialogs'
import { closeWorkspace, compactOpenWorkspace, getInitialWorkspace, listWorkspaces, openWorkspace } from './workspaces'

export type WindowCall = (state: AppState, request: never, watcher: Watcher) => unknown

/** The calls of the renderer that need the window, not a session. */
export const WINDOW_CALLS = {
  chooseFiles,
  chooseSaveFile,
  closeWorkspace,
  compactOpenWorkspace,
  getInitialWorkspace,
  openWorkspace,
  listWorkspaces
} as const satisfies Record<string, WindowCall>
