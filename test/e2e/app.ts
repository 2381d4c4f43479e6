import { execFileSync } from 'node:child_process'
import { _electron } from 'playwright-core'
import { resolvePackagePath } from '../../src-main/core/package-path'

const { ELECTRON_EXEC_PATH, DISPLAY, WAYLAND_DISPLAY } = process.env

export const canOpenWindow =
  Boolean(ELECTRON_EXEC_PATH) && (process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY))

/** Starts the built app in real Electron, with its preferences in `profile`. */
export async function launch(profile: string, ...cliArguments: string[]) {
  const args = [resolvePackagePath(), `--user-data-dir=${profile}`, ...cliArguments]
  const electron = await _electron.launch({
    executablePath: ELECTRON_EXEC_PATH,
    args,
    chromiumSandbox: process.getuid?.() !== 0,
    colorScheme: null
  })
  const page = await electron.firstWindow()
  page.setDefaultTimeout(30_000)
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  // Playwright cannot drive native dialogs, so they are stubbed.
  await electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false })
  })
  const stubFileDialog = (...paths: string[]) =>
    electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] })
    }, paths)
  const setTheme = async (theme: 'light' | 'dark') => {
    await electron.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme)
    await page.locator(`.v-application.v-theme--${theme}`).waitFor()
  }
  const chooseInFileMenu = (label: string) =>
    electron.evaluate(({ Menu }, itemLabel) => {
      const file = Menu.getApplicationMenu()!.items.find((menu) => menu.label === '&File')!
      file.submenu!.items.find((item) => item.label === itemLabel)!.click()
    }, label)
  return {
    electron,
    page,
    errors,
    answerDialog: stubFileDialog,
    setTheme,
    chooseInFileMenu,
    close: () => electron.close()
  }
}

export type App = Awaited<ReturnType<typeof launch>>

export function runCrosslex(...cliArguments: string[]) {
  return execFileSync(process.execPath, [resolvePackagePath('out', 'main', 'cli.js'), ...cliArguments], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28
  })
}

export function queryWorkspace(workspace: string, query: string) {
  return JSON.parse(runCrosslex('sql', query, '--workspace', workspace, '--json'))
}
