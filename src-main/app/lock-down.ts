import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, session } from 'electron'
import { resolvePackagePath } from '../core/package-path'

export const RENDERER_DIRECTORY = resolvePackagePath('out', 'renderer')

/** Set by `electron-vite dev`. */
export const DEVELOPMENT_URL = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const CLIPBOARD_PERMISSION = 'clipboard-sanitized-write'

function isAppUrl(address: string): boolean {
  const url = new URL(address)
  if (url.protocol === 'file:') return url.host === '' && fileURLToPath(url).startsWith(RENDERER_DIRECTORY + path.sep)
  return DEVELOPMENT_URL !== undefined && url.host === new URL(DEVELOPMENT_URL).host
}

/** Blocks navigation and all requests except for bundled files. Must be called before the `ready` event. */
export function lockDown(): void {
  app.commandLine.appendSwitch('disable-background-networking')
  // Otherwise Chromium looks for a proxy on the local network.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', (created) => {
    // The spelling checker would download its dictionaries.
    created.setSpellCheckerEnabled(false)
    created.setSpellCheckerLanguages([])
  })
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
  app.once('ready', () => {
    const { defaultSession } = session
    defaultSession.webRequest.onBeforeRequest(({ url }, callback) => callback({ cancel: !isAppUrl(url) }))
    defaultSession.setPermissionRequestHandler((_contents, permission, callback) =>
      callback(permission === CLIPBOARD_PERMISSION)
    )
    defaultSession.setPermissionCheckHandler((_contents, permission) => permission === CLIPBOARD_PERMISSION)
  })
}
