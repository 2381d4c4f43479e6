import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { canOpenWindow, launch, queryWorkspace, runCrosslex } from './app'
import {
  addGoldSet,
  chooseOption,
  createSampleFiles,
  findAccessibilityViolations,
  getButton,
  importDirectories,
  readCells,
  SAMPLE_GOLD,
  showScreen,
  waitForScreen,
  waitUntilIdle
} from './steps'

const extractDecimals = (text: string) => text.match(/\d\.\d{3}/g)

test.skipIf(!canOpenWindow)('a researcher gets from two directories to a LaTeX table', async () => {
  const getPath = createScratchDirectory(createSampleFiles(150))
  const workspace = getPath('study.crosslex')
  const app = await launch(getPath('profile'))
  onTestFinished(app.close)
  const { page } = app
  const expectAccessible = async () => expect.soft(await findAccessibilityViolations(app)).toEqual([])

  await app.answerDialog(workspace)
  await getButton(page, /^New workspace/).waitFor()
  await expectAccessible()
  await getButton(page, /^New workspace/).click()
  await importDirectories(app, getPath('help/es'), getPath('help/en'))
  await expectAccessible()
  await addGoldSet(app, SAMPLE_GOLD)
  const coverage = await page.getByRole('group', { name: 'Covered' }).innerText()
  await expectAccessible()

  await showScreen(page, 'New experiment')
  await page.getByRole('checkbox', { name: /^Topic-BC/ }).uncheck()
  for (const [name, values] of Object.entries({ Name: 'paper', Topics: '20, 60', Sweeps: '30', Seed: '1, 2' })) {
    await page.getByRole('textbox', { name, exact: true }).fill(values)
    await page.keyboard.press('Tab')
  }
  await waitUntilIdle(page)
  expect(await page.getByRole('group', { name: 'Runs' }).innerText()).toMatch(/\b5\b/)
  expect(await page.getByRole('group', { name: 'Topic models' }).innerText()).toMatch(/\b4\b/)
  await expectAccessible()
  await getButton(page, 'Run the experiment').click()
  await page.getByRole('progressbar', { name: 'Training topics' }).first().waitFor()
  await getButton(page, 'Cancel').click()
  await getButton(page, 'Resume').waitFor()
  await expectAccessible()
  await getButton(page, 'Resume').click()
  await waitForScreen(page, 'Grid')

  const grid = await readCells(page, 'Results')
  await expectAccessible()
  await getButton(page, 'Export Results').click()
  const preview = await page.getByRole('region', { name: 'Source' }).innerText()
  await expectAccessible()
  await app.answerDialog(getPath('table.tex'))
  await getButton(page, 'Save…').click()
  await page.getByText('Saved table.tex').waitFor()
  await getButton(page, 'Copy Results').click()
  await page.getByText('Copied').waitFor()
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
  for (const tab of ['Curves', 'Runs']) {
    await page.getByRole('tab', { name: tab }).click()
    await expectAccessible()
  }

  await showScreen(page, 'Frequency buckets')
  await page.getByRole('spinbutton', { name: 'Edge 1' }).fill('20')
  await page.keyboard.press('Tab')
  await waitUntilIdle(page)
  const buckets = await readCells(page, 'Figures')
  await page.getByRole('img', { name: 'By bucket' }).locator('path[fill="#d55e00"]').first().click()
  await waitUntilIdle(page)
  const listed = await page.getByRole('grid', { name: 'Words of the bucket' }).getAttribute('aria-rowcount')
  expect(Number(listed) - 1).toBe(Number(buckets.at(-1)!.at(-2)))
  await expectAccessible()

  await showScreen(page, 'Side by side')
  await chooseOption(page, 'Run B', 'Response-BC (topics 60, seed 1)')
  const pairedTest = await page.getByRole('group', { name: 'A against B' }).innerText()
  await getButton(page, /^Only A is right/).click()
  await waitUntilIdle(page)
  const [firstWin] = await readCells(page, 'Top candidates')
  await expectAccessible()
  for (const screen of ['Word', 'Topics', 'SQL']) {
    await showScreen(page, screen)
    await expectAccessible()
  }
  await showScreen(page, 'Topics')
  const [[largest, , , size]] = await readCells(page, /^\d+ topics$/)
  const [[firstWord]] = await readCells(page, `Words of topic ${largest}`)
  await app.close()

  // The topics are sorted by size, and keep the model's numbers.
  expect(
    queryWorkspace(
      workspace,
      `SELECT topic::TEXT AS topic, sum(count) AS size, first(word ORDER BY side, count DESC) AS word FROM topic_counts
       WHERE model = (SELECT max(id) FROM models) GROUP BY topic ORDER BY size DESC LIMIT 1`
    )
  ).toEqual([{ topic: largest, size: Number(size.replace(',', '')), word: firstWord.toLowerCase() }])

  const runTable = (...options: string[]) => runCrosslex('table', 'paper', '--workspace', workspace, ...options)
  const latex = runTable('--metrics', 'acc1,acc5,acc10,mrr', '--format', 'latex')
  expect(readFileSync(getPath('table.tex'), 'utf8')).toBe(latex)
  expect(preview.trim()).toBe(latex.trim())
  expect(extractDecimals(grid.join())).toEqual(extractDecimals(latex.slice(0, latex.indexOf('\\bottomrule'))))
  expect(copied).toBe(runTable('--metrics', 'acc1,acc5,acc10,mrr', '--format', 'tsv'))

  const byBucket = JSON.parse(
    runTable('--metrics', 'acc1', '--buckets', 'frequency:20', '--spread', 'interval', '--format', 'json')
  )
  const expected = byBucket.rows
    .slice(1)
    .flatMap(({ cells }) => cells.flatMap(({ value, interval }) => [value, ...interval]))
  expect(extractDecimals(buckets.join())).toEqual(expected.map((value) => value.toFixed(3)))

  const [counts] = queryWorkspace(
    workspace,
    `WITH a AS (FROM gold_ranks JOIN runs ON id = run WHERE method = 'fusion'),
          b AS (FROM gold_ranks JOIN runs ON id = run WHERE seed = 1 AND (settings ->> 'topics') = '60')
     SELECT count(*) FILTER (hit(a.rank, 1) > hit(b.rank, 1)) AS wins, count(*) FILTER (hit(a.rank, 1) < hit(b.rank, 1)) AS losses,
            first(source ORDER BY a.frequency DESC, source) FILTER (hit(a.rank, 1) > hit(b.rank, 1)) AS word,
            (SELECT covered_words || ' of ' || gold_words FROM metrics LIMIT 1) AS covered
     FROM a JOIN b USING (source)`
  )
  expect(pairedTest).toMatch(new RegExp(`\\b${counts.wins} wins?, ${counts.losses} loss`))
  expect(firstWin[0]).toBe(counts.word)
  expect(coverage).toContain(counts.covered)
  expect(app.errors).toEqual([])
})
