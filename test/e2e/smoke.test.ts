import { existsSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { canOpenWindow, launch, queryWorkspace } from './app'
import {
  addGoldSet,
  createSampleFiles,
  getButton,
  importDirectories,
  readCells,
  SAMPLE_GOLD,
  showScreen,
  waitForScreen
} from './steps'

test.skipIf(!canOpenWindow)('the window runs a method, and shows the metrics that the command line reads', async () => {
  const getPath = createScratchDirectory(createSampleFiles(40))
  const app = await launch(getPath('profile'), `--workspace=${getPath('study.crosslex')}`)
  onTestFinished(app.close)
  const { page } = app
  await importDirectories(app, getPath('help/es'), getPath('help/en'))
  await addGoldSet(app, SAMPLE_GOLD)
  await showScreen(page, 'Lexicon')
  await getButton(page, 'Make the lexicon').click()
  await waitForScreen(page, 'Lexicon')
  await showScreen(page, 'Grid')
  await page.getByRole('img', { name: 'Chart' }).locator('svg').waitFor()
  const [row] = await readCells(page, 'Results')
  await app.close()

  const [metrics] = queryWorkspace(getPath('study.crosslex'), 'SELECT acc1, acc5, acc10, mrr FROM metrics')
  expect(row).toEqual(['Fusion', ...Object.values<number>(metrics).map((value) => value.toFixed(3))])
  expect(app.errors).toEqual([])
  expect(existsSync(getPath('study.crosslex.tasks'))).toBe(false)
})
