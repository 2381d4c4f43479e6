import { Menu, type MenuItemConstructorOptions as Item, nativeTheme } from 'electron'
import type { AppState } from './app-state'
import { CHANNELS, type MenuCommand, type ScreenName } from './channels'
import { type Preferences, readPreferences, savePreferences } from './preferences'

const SCREENS: readonly [label: string, screen: ScreenName, key: string][] = [
  ['Corpora', 'corpora', '1'],
  ['Jobs', 'jobs', '2'],
  ['Grid', 'grid', '3'],
  ['Buckets', 'buckets', '4'],
  ['Side by Side', 'side-by-side', '5'],
  ['Word', 'word', '6'],
  ['Topics', 'topics', '7'],
  ['Lexicon', 'lexicon', '8'],
  ['SQL', 'sql', '9']
]
const SEPARATOR: Item = { type: 'separator' }

function createThemeItem(label: string): Item {
  const theme = label.toLowerCase() as Preferences['theme']
  const click = (): void => {
    nativeTheme.themeSource = theme
    savePreferences({ theme })
  }
  return { label, type: 'radio', checked: nativeTheme.themeSource === theme, click }
}

export function installMenu(state: AppState): void {
  const createItem = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    enabled: state.file !== undefined || command.type === 'open',
    click: () => state.window.webContents.send(CHANNELS.menu, command)
  })
  const recent = readPreferences().recent.map((file) =>
    createItem(file.replaceAll('&', '&&'), { type: 'open', choice: { file } })
  )
  const fileMenu: Item[] = [
    createItem('New Workspace…', { type: 'open', choice: 'new' }, 'CmdOrCtrl+N'),
    createItem('Open Workspace…', { type: 'open', choice: 'ask' }, 'CmdOrCtrl+O'),
    { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
    createItem('Open the Sample', { type: 'open', choice: 'sample' }),
    SEPARATOR,
    createItem('Import Corpus…', { type: 'import' }, 'CmdOrCtrl+I'),
    createItem('New Experiment', { type: 'go', screen: 'experiment' }, 'CmdOrCtrl+E'),
    SEPARATOR,
    createItem('Save a Copy…', { type: 'copy' }),
    createItem('Compact Workspace', { type: 'compact' }),
    createItem('Close Workspace', { type: 'close' }, 'CmdOrCtrl+W'),
    { role: 'quit' }
  ]
  const viewMenu: Item[] = [
    ...SCREENS.map(([label, screen, key]) => createItem(label, { type: 'go', screen }, `CmdOrCtrl+${key}`)),
    createItem('Back', { type: 'back' }, 'CmdOrCtrl+['),
    SEPARATOR,
    { label: 'Theme', submenu: ['System', 'Light', 'Dark'].map(createThemeItem) },
    ...(['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({ role }))
  ]
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: fileMenu },
      { role: 'editMenu' },
      { label: '&View', submenu: viewMenu },
      isMac ? { role: 'windowMenu' } : { label: '&Help', submenu: [{ role: 'about' }] }
    ])
  )
}
