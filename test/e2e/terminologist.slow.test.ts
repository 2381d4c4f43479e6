import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { canOpenWindow, launch, queryWorkspace, runCrosslex } from './app'
import {
  chooseDirectories,
  chooseOption,
  createSampleFiles,
  findAccessibilityViolations,
  getButton,
  readCells,
  showScreen,
  waitForScreen,
  waitUntilIdle
} from './steps'

test.skipIf(!canOpenWindow)('a terminologist gets from two directories to a reviewed TBX file', async () => {
  const unpairedFiles = { 'help/es/portada.txt': 'Hoja de cálculo', 'help/en/cover.txt': 'Spreadsheet' }
  const getPath = createScratchDirectory({ ...createSampleFiles(100), ...unpairedFiles })
  const workspace = getPath('terms.crosslex')
  const app = await launch(getPath('profile'), `--workspace=${workspace}`)
  onTestFinished(app.close)
  const { page } = app
  const pressKeys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key).then(() => waitUntilIdle(page))
  }
  // Types with no delay: no keystroke may reach the list behind the dialog.
  const fillDialog = async (key: string, ...texts: string[]) => {
    await page.keyboard.type(key + texts[0])
    for (const text of texts.slice(1)) await page.keyboard.press('Tab').then(() => page.keyboard.type(text))
    await pressKeys('Enter')
  }

  await chooseDirectories(app, getPath('help/es'), getPath('help/en'))
  await getButton(page, 'Pair documents by hand (optional)').click()
  await chooseOption(page, 'Source document', 'portada.txt')
  await chooseOption(page, 'Target document', 'cover.txt')
  await getButton(page, 'Pair').click()
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  await getButton(page, 'Import').click()
  await waitForScreen(page, 'Corpora')
  expect(await page.getByRole('group', { name: 'Document pairs' }).innerText()).toContain('101')

  await getButton(page, 'Make a lexicon').click()
  await getButton(page, 'Make the lexicon').click()
  await waitForScreen(page, 'Lexicon')
  const proposed = await readCells(page, 'Entries')

  await pressKeys('a', 'r')
  await fillDialog('c', 'my <own> word')
  await fillDialog('n', 'Checked & agreed')
  await pressKeys('ArrowDown', 'a', 'ArrowUp', 'u')
  await fillDialog('t', 'hoja de cálculo', 'spreadsheet')
  expect.soft(await findAccessibilityViolations(app)).toEqual([])
  const decided = (await readCells(page, 'Entries'))
    .filter((cells) => cells[4])
    .map((cells) => [0, 1, 4, 5].map((index) => cells[index]))
  expect(decided).toEqual([
    ['hoja de cálculo', 'spreadsheet', 'Added', ''],
    [proposed[0][0], proposed[0][1], 'Accepted', ''],
    [proposed[1][0], proposed[1][1], 'Rejected', ''],
    [proposed[2][0], 'my <own> word', 'Corrected', 'Checked & agreed']
  ])

  await getButton(page, 'More for this lexicon').click()
  await page.getByRole('menuitem', { name: /^Run again/ }).click()
  await waitForScreen(page, 'Lexicon')
  await getButton(page, 'Accepted · 3').waitFor()
  await getButton(page, 'Export glossary…').click()
  await app.answerDialog(getPath('glossary.tbx'))
  await getButton(page, 'Save…').click()
  await page.getByText('Saved glossary.tbx').waitFor()

  await showScreen(page, 'Corpora')
  await getButton(page, 'More for help').click()
  await page.getByRole('menuitem', { name: 'Delete…' }).click()
  await waitUntilIdle(page)
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual(['2 runs', '4 review decisions'])
  await getButton(page, 'Cancel').click()
  await showScreen(page, 'Lexicon')
  await app.close()

  const reopened = await launch(getPath('profile'))
  onTestFinished(reopened.close)
  await getButton(reopened.page, 'Accepted · 3').waitFor()
  await reopened.chooseInFileMenu('Compact Workspace')
  await reopened.page.getByText(/^Compacted from/).waitFor()
  await reopened.answerDialog(getPath('copy.crosslex'))
  await reopened.chooseInFileMenu('Save a Copy…')
  await reopened.page.getByText('Saved copy.crosslex').waitFor()
  await reopened.close()
  expect(queryWorkspace(getPath('copy.crosslex'), 'FROM decisions')).toHaveLength(4)

  const [first, second] = JSON.parse(runCrosslex('list', 'run', '--workspace', workspace, '--json'))
  const exportReview = (run: number, name: string, ...options: string[]) => {
    runCrosslex('review', 'export', String(run), '--out', getPath(name), '--workspace', workspace, ...options)
    return readFileSync(getPath(name), 'utf8')
  }
  const tbx = readFileSync(getPath('glossary.tbx'), 'utf8')
  expect(tbx).toBe(exportReview(second.id, 'same.tbx', '--entries', 'accepted'))
  for (const text of ['>my &lt;own&gt; word<', 'Checked &amp; agreed', '>hoja de cálculo<']) expect(tbx).toContain(text)
  const lines = exportReview(first.id, 'all.tsv')
    .split('\n')
    .map((line) => line.split('\t'))
  for (const [source, target, confidence, frequency] of proposed.slice(3)) {
    const line = lines.find((cells) => cells[5] === source)!
    expect([line[6], `${Math.round(100 * Number(line[4]))}%`, line[7]]).toEqual([
      target,
      confidence,
      frequency.replace(',', '')
    ])
  }
  expect([...app.errors, ...reopened.errors]).toEqual([])
})

test.skipIf(!canOpenWindow)('a lexicon and an experiment use the vocabulary that was chosen last', async () => {
  const getPath = createScratchDirectory(createSampleFiles(20))
  const workspace = getPath('terms.crosslex')
  runCrosslex(
    'corpus',
    'add',
    getPath('help/es'),
    getPath('help/en'),
    '--from',
    'es',
    '--to',
    'en',
    '--workspace',
    workspace
  )
  const app = await launch(getPath('profile'), `--workspace=${workspace}`)
  onTestFinished(app.close)
  const { page } = app
  const annotateCorpus = async (minCount: string) => {
    await showScreen(page, 'Corpora')
    await getButton(page, 'Annotate…').click()
    await page
      .getByRole('dialog')
      .getByLabel(/^min.count/i)
      .first()
      .fill(minCount)
    await page.getByRole('dialog').getByRole('button', { name: 'Annotate', exact: true }).click()
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    await page.getByText(`at least ${minCount} times`).first().waitFor()
    await getButton(page, 'Make a lexicon').click()
    await waitUntilIdle(page)
  }
  const entryLists: string[] = []
  for (const minCount of ['2', '3']) {
    await annotateCorpus(minCount)
    await getButton(page, 'Make the lexicon').click()
    await waitForScreen(page, 'Lexicon')
    entryLists.push(await getButton(page, /^To review/).innerText())
  }
  await annotateCorpus('2')
  expect(await getButton(page, /^To review/).innerText()).toBe(entryLists[0])
  expect(entryLists[1]).not.toBe(entryLists[0])
  await showScreen(page, 'New experiment')
  await page.getByText('help keeps the settings of its vocabulary: min-count 2.').waitFor()
  await app.close()
  expect(queryWorkspace(workspace, `SELECT settings ->> 'min-count' AS count FROM runs ORDER BY id`)).toEqual([
    { count: '2' },
    { count: '3' }
  ])
  expect(app.errors).toEqual([])
})
