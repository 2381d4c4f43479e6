import path from 'node:path'
import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron'
import { resolvePackagePath } from '../core/package-path'
import { DEVELOPMENT_URL, RENDERER_DIRECTORY } from './lock-down'
import { readPreferences, savePreferences } from './preferences'

/** The display that the window was last on may be disconnected. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea
  return bounds.x < x + width && bounds.x + bounds.width > x && bounds.y < y + height && bounds.y + bounds.height > y
}

export function createWindow(): BrowserWindow {
  const { bounds, maximized, theme } = readPreferences()
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    ...(bounds && isOnScreen(bounds) ? bounds : { width: 1280, height: 800, useContentSize: true }),
    minWidth: 1024,
    minHeight: 640,
    title: 'Crosslex',
    icon: resolvePackagePath('resources', 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#f5f6f8',
    webPreferences: {
      preload: resolvePackagePath('out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false
    }
  })
  if (maximized) window.maximize()
  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('close', () => savePreferences({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }))
  return window
}

export function loadPage(window: BrowserWindow): Promise<void> {
  return DEVELOPMENT_URL
    ? window.loadURL(DEVELOPMENT_URL)
    : window.loadFile(path.join(RENDERER_DIRECTORY, 'index.html'))
}
