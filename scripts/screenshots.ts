// Retakes the README's screenshots from the sample: npm run build && xvfb-run -a npx tsx scripts/screenshots.ts
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { resolvePackagePath } from '../src-main/core/package-path'
import { canOpenWindow, launch } from '../test/e2e/app'

const SAMPLE_TIMEOUT_MS = 600_000

if (!canOpenWindow) throw new Error('Set ELECTRON_EXEC_PATH to an Electron binary, and run this with a display.')
const profile = await mkdtemp(path.join(tmpdir(), 'crosslex-screenshots-'))
const { page, setTheme, close } = await launch(profile, '--sample')

async function takeScreenshot(name: string, chart: string): Promise<void> {
  await page.getByRole('img', { name: chart }).locator('svg').waitFor()
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' })
  await page.mouse.move(0, 0)
  await page.evaluate('document.activeElement.blur()')
  await page.screenshot({ path: resolvePackagePath('docs', 'images', `${name}.png`), animations: 'disabled' })
}

try {
  await page.setViewportSize({ width: 1280, height: 800 })
  await setTheme('light')
  await page.getByRole('heading', { level: 1, name: 'Grid' }).waitFor({ timeout: SAMPLE_TIMEOUT_MS })
  await takeScreenshot('grid', 'Chart')
  await page.getByRole('button', { name: 'Side by side' }).click()
  await page.getByRole('button', { name: /^Only A is right/ }).click()
  await takeScreenshot('side-by-side', 'Rank against rank')
} finally {
  await close()
  await rm(profile, { recursive: true, force: true })
}
