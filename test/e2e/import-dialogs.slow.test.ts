import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { type App, canOpenWindow, launch, queryWorkspace } from './app'
import { chooseOption, findAccessibilityViolations, getButton, showScreen, waitForScreen, waitUntilIdle } from './steps'

const ANIMALS = Object.entries({ perro: 'dog', gato: 'cat', caballo: 'horse' })
const repeatWord = (word: string) => Array(5).fill(word).join(' ')

async function openApp(files: Record<string, string>) {
  const getPath = createScratchDirectory(files)
  const app = await launch(getPath('profile'), `--workspace=${getPath('w')}`)
  onTestFinished(app.close)
  return { at: getPath, app, page: app.page }
}

async function chooseFile({ page, answerDialog }: App, label: string, file: string) {
  await answerDialog(file)
  await getButton(page, `Choose: ${label}`).click()
  await waitUntilIdle(page)
}

test.skipIf(!canOpenWindow)('the dialogs show the columns of each table, and take corrections', async () => {
  const {
    at: getPath,
    app,
    page
  } = await openApp({
    'en-es.csv': ['source,target', ...ANIMALS.map(([es, en]) => `${repeatWord(en)},${repeatWord(es)}`)].join('\n'),
    'gold.tsv': ANIMALS.map(([es, en]) => `noun\t${en}\t${es}`).join('\n'),
    'ranking.tsv': 'perro\tdog\t0.1\nperro\tcat\t0.9\ngato\tcat\t0.2\ngato\tdog\t0.7\n',
    'seed.tsv': 'horse\tnoun\tcaballo\n'
  })
  await getButton(page, 'Import…').click()
  await getButton(page, 'One file of pairs').click()
  await chooseFile(app, 'File of pairs', getPath('en-es.csv'))
  await getButton(page, 'Swap the sides').click()
  await waitUntilIdle(page)
  expect(await page.locator('.excerpt[lang=es]').innerText()).toBe(repeatWord('perro'))
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  await getButton(page, 'Import').click()
  await waitForScreen(page, 'Corpora')

  await page.getByRole('tab', { name: 'Gold sets' }).click()
  await getButton(page, 'Add a gold set…').click()
  await chooseFile(app, 'Gold file', getPath('gold.tsv'))
  expect(await getButton(page, 'Add').isDisabled()).toBe(true)
  await chooseOption(page, 'Column 1', 'Not read')
  await chooseOption(page, 'Column 2', 'Target')
  await chooseOption(page, 'Column 3', 'Source')
  await getButton(page, 'Add').click()
  await waitForScreen(page, 'Corpora')

  await showScreen(page, 'New experiment')
  await page.getByText('More settings').click()
  await chooseFile(app, 'Seed lexicon', getPath('seed.tsv'))
  await chooseOption(page, 'Column 1', 'Target')
  await chooseOption(page, 'Column 2', 'Not read')
  await chooseOption(page, 'Column 3', 'Source')
  await getButton(page, 'Use this file').click()
  await waitUntilIdle(page)
  await getButton(page, 'Run the experiment').click()
  await waitForScreen(page, 'Grid')

  await showScreen(page, 'New experiment')
  await getButton(page, 'Other ways to get runs').click()
  await page.getByText("Import another system's output…").click()
  await page.getByLabel('Name of the system').fill('Other')
  await chooseFile(app, 'Ranking', getPath('ranking.tsv'))
  expect(await getButton(page, 'Import').isDisabled()).toBe(true)
  await chooseOption(page, 'Column 3', 'Distance')
  await getButton(page, 'Import').click()
  await waitForScreen(page, 'Grid')
  expect(app.errors).toEqual([])
  await app.close()

  expect(
    queryWorkspace(getPath('w'), `SELECT word FROM words WHERE side = 'source' GROUP BY ALL ORDER BY ALL`)
  ).toEqual(['caballo', 'gato', 'perro'].map((word) => ({ word })))
  expect(
    queryWorkspace(getPath('w'), `SELECT settings -> 'seed-lexicon' AS seeds FROM runs WHERE method = 'fusion'`)
  ).toEqual([{ seeds: '[["caballo","horse"]]' }])
  const imported = `SELECT acc1_all, run IN (SELECT run FROM experiment_runs) AS joined FROM metrics WHERE method LIKE 'imported%'`
  expect(queryWorkspace(getPath('w'), imported)).toEqual([{ acc1_all: 2 / 3, joined: false }])
})

test.skipIf(!canOpenWindow)('two text files of unequal length are imported as two documents', async () => {
  const {
    at: getPath,
    app,
    page
  } = await openApp({
    'manual.es.txt': 'El perro ladra.\nEl gato duerme.\nEl caballo come.\n',
    'manual.en.txt': 'The dog barks. The cat sleeps.\nThe horse eats.\n'
  })
  await getButton(page, 'Import…').click()
  await chooseFile(app, 'Source file', getPath('manual.es.txt'))
  await chooseFile(app, 'Target file', getPath('manual.en.txt'))
  expect(await page.locator('.excerpt[lang=es]').innerText()).toContain('caballo')
  await getButton(page, 'Import').click()
  await waitForScreen(page, 'Corpora')
  await app.close()
  expect(queryWorkspace(getPath('w'), 'SELECT pairs FROM corpora')).toEqual([{ pairs: 1 }])
})

test.skipIf(!canOpenWindow)('a folder and a JSON Lines file are imported without pairs', async () => {
  const {
    at: getPath,
    app,
    page
  } = await openApp({
    'es/perro.txt': 'El perro ladra.',
    'es/gato.txt': 'El gato duerme.',
    'en.jsonl': '{"id": "horse", "text": "The horse eats."}'
  })
  await getButton(page, 'Import…').click()
  await chooseFile(app, 'Source folder', getPath('es'))
  await chooseFile(app, 'Target file', getPath('en.jsonl'))
  await page.getByRole('heading', { name: '2 source and 1 target document, no given pairs' }).waitFor()
  expect(await page.locator('.excerpt').allInnerTexts()).toEqual(['El gato duerme.', 'The horse eats.'])
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  await getButton(page, 'Import').click()
  await waitForScreen(page, 'Corpora')
  await app.close()
  expect(queryWorkspace(getPath('w'), 'SELECT list(name ORDER BY name) AS names FROM documents')).toEqual([
    { names: ['gato', 'horse', 'perro'] }
  ])
})
