import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { patchFusionReports, UNTRUSTED } from '../support/trust'
import { canOpenWindow, launch, queryWorkspace, runCrosslex } from './app'
import {
  createSampleFiles,
  findAccessibilityViolations,
  getButton,
  importDirectories,
  readCells,
  showScreen,
  waitForScreen,
  waitUntilIdle
} from './steps'

/** The file es/ayudaN is the translation of en/helpM, where M is N + 500. */
function createUnpairedFiles(count: number) {
  const renameFile = (name: string) =>
    name.replace('es/page', 'es/ayuda').replace(/en\/page(\d+)/, (_, index) => `en/help${Number(index) + 500}`)
  return Object.fromEntries(Object.entries(createSampleFiles(count)).map(([name, text]) => [renameFile(name), text]))
}

test.skipIf(!canOpenWindow)('a user reviews the pairs of two unpaired directories, and gets a lexicon', async () => {
  const getPath = createScratchDirectory({
    ...createUnpairedFiles(150),
    'help/es/portada.txt': 'El ornitorrinco nada. '.repeat(9),
    'help/en/cover.txt': 'Welcome, everyone.'
  })
  const workspace = getPath('terms.crosslex')
  const app = await launch(getPath('profile'), `--workspace=${workspace}`)
  onTestFinished(app.close)
  const { page } = app
  const pressKeys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key).then(() => waitUntilIdle(page))
  }
  const readStatuses = async (count: number) =>
    (await readCells(page, 'Documents')).slice(0, count).map((cells) => cells[3])

  await importDirectories(app, getPath('help/es'), getPath('help/en'))
  expect(await page.getByRole('group', { name: 'Document pairs' }).innerText()).toMatch(/1\d\d inferred/)
  await getButton(page, 'See the documents').click()
  await waitUntilIdle(page)
  const [first, second, third] = await readCells(page, 'Documents')
  expect(first).toEqual([
    expect.stringMatching(/^ayuda/),
    `help${Number(first[0].slice(5)) + 500}`,
    expect.stringMatching(/^[01]\.\d\d$/),
    'Inferred'
  ])
  await page.getByRole('grid').focus()
  await pressKeys('b', 'c', 'c')
  expect(await readStatuses(3)).toEqual(['Broken', 'Confirmed', 'Confirmed'])
  await pressKeys('ArrowUp', 'u')
  expect((await readCells(page, 'Documents'))[2]).toEqual(third)
  expect.soft(await findAccessibilityViolations(app)).toEqual([])

  await page.getByRole('searchbox').fill('ornitorrinco')
  await waitUntilIdle(page)
  expect(await readCells(page, 'Documents')).toEqual([['portada', '', '', 'Unpaired']])
  await getButton(page, 'Pair with…').click()
  await page.getByRole('dialog').getByRole('searchbox').fill('everyone')
  await page.getByRole('dialog').getByText('Welcome,').waitFor()
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  await getButton(page, 'Pair').click()
  await page.getByRole('gridcell', { name: 'Confirmed' }).waitFor()
  await app.close()

  const reopened = await launch(getPath('profile'))
  onTestFinished(reopened.close)
  await getButton(reopened.page, 'Set aside · 1').click()
  await waitUntilIdle(reopened.page)
  expect(await readCells(reopened.page, 'Documents')).toEqual([[...first.slice(0, 3), 'Broken']])
  await getButton(reopened.page, 'Make a lexicon').click()
  await getButton(reopened.page, 'Make the lexicon').click()
  await waitForScreen(reopened.page, 'Lexicon')
  expect((await readCells(reopened.page, 'Entries')).length).toBeGreaterThan(5)
  expect(await reopened.page.getByText('does not use your present decisions').count()).toBe(0)

  await reopened.page.getByTitle('Read the document').last().click()
  await waitUntilIdle(reopened.page)
  await reopened.page.getByRole('row', { selected: true }).waitFor()
  await getButton(reopened.page, /^Pairs ·/).click()
  await waitUntilIdle(reopened.page)
  await getButton(reopened.page, 'Break').click()
  await showScreen(reopened.page, 'Lexicon')
  await reopened.page.getByText('does not use your present decisions').waitFor()
  await reopened.close()

  const [{ settings }] = queryWorkspace(workspace, 'SELECT settings FROM runs')
  expect(JSON.parse(settings)).toMatchObject({
    'broken-pairs': [first.slice(0, 2)],
    'confirmed-pairs': [second.slice(0, 2), ['portada', 'cover']]
  })
  expect(runCrosslex('corpus', 'pairs', 'help', '--workspace', workspace)).toMatch(
    /^portada\tcover\t[\d.]+\tconfirmed$/m
  )
  expect([...app.errors, ...reopened.errors]).toEqual([])
})

test.skipIf(!canOpenWindow)('an untrusted run has a banner on the Lexicon screen and in the list of runs', async () => {
  const getPath = createScratchDirectory(createSampleFiles(20))
  const workspace = getPath('terms.crosslex')
  runCrosslex('extract', getPath('help/es'), getPath('help/en'), '--from', 'es', '--to', 'en', '--workspace', workspace)
  await patchFusionReports(workspace, UNTRUSTED)
  const app = await launch(getPath('profile'), `--workspace=${workspace}`)
  onTestFinished(app.close)
  const { page } = app
  const readBanner = () => page.getByRole('alert').filter({ hasText: 'cannot be trusted' }).innerText()

  await showScreen(page, 'Lexicon')
  expect(await readBanner()).toMatch(/is 0\.13 out of 1.*Add more text\./s)
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  await showScreen(page, 'Grid')
  await page.getByRole('tab', { name: 'Runs' }).click()
  await page.getByRole('gridcell', { name: 'Untrusted' }).click()
  expect(await readBanner()).toContain('Add more text.')
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  expect(app.errors).toEqual([])
})
