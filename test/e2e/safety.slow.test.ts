import { existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { createScratchDirectory } from '../support/scratch'
import { canOpenWindow, launch, runCrosslex } from './app'
import { getButton, readCells, showScreen, waitUntilIdle } from './steps'

const MARKUP = '<img/src=x/onerror=window.broken=1>'
const QUOTED = "');drop/**/table/**/runs;--"

/** A workspace whose words, titles and names hold HTML and SQL. */
async function openWorkspaceWithMarkup() {
  const createPair = (text: string) =>
    JSON.stringify({ source: { title: MARKUP, text }, target: { title: QUOTED, text } })
  const getPath = createScratchDirectory({
    'pairs.jsonl': [`${MARKUP} ${MARKUP} ${QUOTED} uno`, `${MARKUP} dos`, `${QUOTED} __proto__`]
      .map(createPair)
      .join('\n'),
    'gold.tsv': `${MARKUP}\t${MARKUP}\n${QUOTED}\t${QUOTED}\n`,
    'secret.csv': 'word\nhidden\n'
  })
  const inWorkspace = ['--workspace', getPath('odd.crosslex')]
  const settings = [
    '--from',
    'es',
    '--to',
    'en',
    '--annotator',
    'tokens',
    '--set',
    'min-count=1',
    '--gold',
    getPath('gold.tsv')
  ]
  for (const method of ['spelling', 'inverted-index'])
    runCrosslex('extract', getPath('pairs.jsonl'), '--method', method, ...settings, ...inWorkspace)
  const app = await launch(getPath('profile'), `--workspace=${getPath('odd.crosslex')}`)
  onTestFinished(app.close)
  return { at: getPath, app, page: app.page }
}

test.skipIf(!canOpenWindow)(
  'user text is escaped, queries are read-only, and the page has no network access',
  async () => {
    const { at: getPath, app, page } = await openWorkspaceWithMarkup()
    const main = page.getByRole('main')
    for (const screen of ['Corpora', 'Word', 'Lexicon', 'Side by side']) {
      await showScreen(page, screen)
      expect(await main.innerText(), screen).toContain(MARKUP)
    }
    const plot = page.getByRole('img', { name: 'Rank against rank' })
    await plot.locator('path[fill-opacity="0.6"]').first().hover({ force: true })
    await expect.poll(() => plot.textContent(), { timeout: 20_000 }).toContain(MARKUP)
    await showScreen(page, 'Corpora')
    await page.getByRole('tab', { name: 'Documents' }).click()
    await page.getByRole('searchbox').fill(QUOTED)
    await waitUntilIdle(page)
    expect(await page.locator('mark').allInnerTexts()).toEqual([QUOTED, QUOTED])
    expect([await page.locator('img').count(), await page.evaluate('window.broken')]).toEqual([0, undefined])

    await showScreen(page, 'SQL')
    const runQuery = async (query: string) => {
      await page.getByRole('textbox', { name: 'Query' }).fill(query)
      await page.keyboard.press('Control+Enter')
      await waitUntilIdle(page)
    }
    const refused = [
      'DELETE FROM store.runs',
      'SELECT 1; DROP VIEW runs',
      `COPY (SELECT 1) TO '${getPath('out.csv')}'`,
      `FROM read_csv('${getPath('secret.csv')}')`,
      `FROM '${getPath('secret.csv')}'`
    ]
    for (const query of refused) {
      await runQuery(query)
      expect(await main.getByRole('alert').innerText(), query).toMatch(/read-only|only the workspace's own/)
    }
    expect(existsSync(getPath('out.csv'))).toBe(false)
    await runQuery('SELECT sum(hash(range)) FROM range(1000000000000000)')
    await getButton(page, 'Cancel').click()
    await main.getByText('Cancelled.').waitFor()
    await runQuery('FROM range(1000000000000000)')
    await main.getByText('The first 10,000 rows').waitFor()
    await runQuery('SELECT range(3000000) AS long')
    await main.getByText('long texts are cut').waitFor()
    await runQuery('SELECT count(*) FROM runs')
    await page.getByRole('grid', { name: 'Result' }).waitFor()
    expect(await readCells(page, 'Result')).toEqual([['2']])
    expect(app.errors).toEqual([])

    const write = JSON.stringify({ sql: 'SELECT 1', file: getPath('out.csv') })
    expect(await page.evaluate(`window.crosslex.call(0, 'exportQuery', ${write})`)).toMatchObject({
      error: { message: expect.stringContaining('save dialog') }
    })
    expect(existsSync(getPath('out.csv'))).toBe(false)

    let requests = 0
    const server = createServer((_, response) => response.end(String(++requests)))
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => void server.close())
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
    expect(await page.evaluate(`fetch('${url}').then(() => 'reached', () => 'refused')`)).toBe('refused')
    expect(
      await app.electron.evaluate(
        ({ net }, to) =>
          net.fetch(to).then(
            () => 'reached',
            () => 'refused'
          ),
        url
      )
    ).toBe('refused')
    expect(await page.evaluate(`[window.open('${url}'), typeof require, typeof process]`)).toEqual([
      null,
      'undefined',
      'undefined'
    ])
    await page.evaluate(`location.href = '${url}'; new Promise((resolve) => setTimeout(resolve, 500))`)
    expect([requests, page.url().startsWith('file:'), app.electron.windows().length]).toEqual([0, true, 1])
  }
)

test.skipIf(!canOpenWindow)(
  'closing the window during the sample leaves no process and no task directory',
  async () => {
    const getPath = createScratchDirectory()
    const app = await launch(getPath(), '--sample')
    onTestFinished(app.close)
    await app.page.getByRole('img', { name: 'Log-likelihood' }).waitFor({ timeout: 300_000 })
    const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics())
    const tasks = processes.filter(({ name }) => name === 'Crosslex task')
    expect(tasks.length).toBeGreaterThan(0)
    await app.close()

    for (const { pid } of tasks) expect(() => process.kill(pid, 0)).toThrow('ESRCH')
    // Only a checkpoint may stay, for the training to resume from.
    const directory = getPath('Sample.crosslex.tasks')
    for (const task of existsSync(directory) ? readdirSync(directory) : [])
      expect(String(readdirSync(getPath('Sample.crosslex.tasks', task)))).toContain('checkpoint')
    const runs = JSON.parse(runCrosslex('list', 'run', '--workspace', getPath('Sample.crosslex'), '--json'))
    expect(runs.filter(({ status }) => status === 'cancelled').length).toBeGreaterThanOrEqual(4)
  }
)
