import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { gunzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'
import { resolvePackagePath } from '../../src-main/core/package-path'
import type { App } from './app'

export const SAMPLE_GOLD = resolvePackagePath('resources', 'sample', 'gold.tsv')

/** `count` of the sample's pairs, as files in the directories help/es and help/en. */
export function createSampleFiles(count: number) {
  const lines = gunzipSync(readFileSync(resolvePackagePath('resources', 'sample', 'pairs.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')
  const step = Math.floor(lines.length / count)
  const pairs = lines
    .filter((_, index) => index % step === 0)
    .slice(0, count)
    .map((line) => JSON.parse(line))
  return Object.fromEntries(
    pairs.flatMap(({ source, target }, index) => [
      [`help/es/page${index}.txt`, source.text],
      [`help/en/page${index}.txt`, target.text]
    ])
  ) as Record<string, string>
}

/** Waits until no element is aria-busy for four consecutive frames. */
export function waitUntilIdle(page: Page) {
  return page.evaluate(async () => {
    for (let idleFrames = 0; idleFrames < 4;) {
      await new Promise(requestAnimationFrame)
      idleFrames = document.querySelector('[aria-busy=true]') ? 0 : idleFrames + 1
    }
  })
}

export const getButton = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

export async function showScreen(page: Page, screen: string) {
  await page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click()
  await waitUntilIdle(page)
}

/** When a job finishes on the Jobs screen, the app opens the screen with its result. */
export async function waitForScreen(page: Page, heading: string) {
  await page.getByRole('heading', { level: 1, name: 'Jobs' }).waitFor()
  await page.getByRole('heading', { level: 1, name: heading }).waitFor({ timeout: 600_000 })
  await waitUntilIdle(page)
}

export async function chooseOption(page: Page, field: string, option: string | RegExp) {
  await page.getByRole('combobox', { name: field, exact: true }).and(page.locator('input')).locator('..').click()
  await page.getByRole('option', { name: option, exact: true }).click()
  await waitUntilIdle(page)
}

/** The languages are detected from the directory names. */
export async function chooseDirectories({ page, answerDialog }: App, source: string, target: string) {
  await getButton(page, 'Import…').click()
  for (const [label, directory] of [
    ['Source folder', source],
    ['Target folder', target]
  ]) {
    await answerDialog(directory)
    await getButton(page, `Choose: ${label}`).click()
    await waitUntilIdle(page)
  }
  await page.getByRole('heading', { name: /(\d|given) pairs$/ }).waitFor()
}

export async function importDirectories(app: App, source: string, target: string) {
  await chooseDirectories(app, source, target)
  await getButton(app.page, 'Import').click()
  await waitForScreen(app.page, 'Corpora')
}

export async function addGoldSet({ page, answerDialog }: App, file: string) {
  await page.getByRole('tab', { name: 'Gold sets' }).click()
  await getButton(page, 'Add a gold set…').click()
  await answerDialog(file)
  await getButton(page, 'Choose: Gold file').click()
  await getButton(page, 'Add').click()
  await waitForScreen(page, 'Corpora')
}

/** The texts of a table's or a grid's rows, without its header. */
export function readCells(page: Page, region: string | RegExp) {
  return page
    .getByRole('region', { name: region, exact: true })
    .locator('tbody tr, [role=row]:has([role=gridcell])')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent!.replace(/\s+/g, ' ').trim()))
    )
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** axe's serious and critical findings on what is shown, in both themes. */
export async function findAccessibilityViolations({ page, setTheme }: App) {
  await page.mouse.move(0, 0)
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE)
  const messages: string[] = []
  for (const theme of ['dark', 'light'] as const) {
    await setTheme(theme)
    await waitUntilIdle(page)
    await page.evaluate(() =>
      document.getAnimations().forEach((item) => item instanceof CSSTransition && item.finish())
    )
    const { violations } = (await page.evaluate(
      'axe.run({ resultTypes: ["violations"] })'
    )) as import('axe-core').AxeResults
    for (const { impact, id, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        messages.push(`${theme}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)
  }
  return messages
}
