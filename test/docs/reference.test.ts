import { existsSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { runCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { extractCodeBlocks, PAGES, textOf } from './pages'

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  for (const [, file, anchor] of textOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)) {
    const target = file ? path.join(path.dirname(page), file) : page
    expect(existsSync(resolvePackagePath('docs', target)), target).toBe(true)
    if (anchor) expect([...textOf(target).matchAll(/^#+ (.*)/gm)].map(([, text]) => anchorOf(text))).toContain(anchor)
  }
})

test('every option that a page gives to a command exists', async () => {
  const options = new Map<string, Set<string>>()
  const pattern = /(?:^ *|`)crosslex ((?:corpus|review|queries) [a-z]+|[a-z]+)([^`#\n]*)/gm
  for (const [, command, rest] of PAGES.flatMap((page) => [...textOf(page).matchAll(pattern)]))
    options.set(command, new Set([...(options.get(command) ?? []), ...(rest.match(/(?<= )--[a-z-]+/g) ?? [])]))
  expect(options.size).toBeGreaterThan(10)
  for (const [command, used] of options) {
    const { stdout } = await runCrosslex(...command.split(' '), '--help')
    expect(stdout).toContain(`Usage: crosslex ${command}`)
    expect([...used].filter((option) => !stdout.includes(`${option} `)), command).toEqual([])
  }
})

test('the page on the workspace lists every view with its columns', async () => {
  const { workspace } = await openSession()
  const views = await workspace.query<{ view: string; columns: string }>(
    `SELECT table_name AS view, string_agg(column_name, ', ' ORDER BY column_index) AS columns FROM duckdb_columns()
     WHERE database_name = 'workspace' AND schema_name = 'main' GROUP BY ALL`
  )
  const listed = [...textOf('workspace.md').matchAll(/^\| `([a-z_]+)` \| .* \| (.*) \|$/gm)]
  expect(Object.fromEntries(listed.map(([, view, columns]) => [view, columns]))).toEqual(
    Object.fromEntries(views.map(({ view, columns }) => [view, columns]))
  )
})

test('the example of a new method scores as it says', async () => {
  const code = extractCodeBlocks('architecture.md', 'ts')[0].replace(/(?<=from ')[^']*/g, (file) =>
    resolvePackagePath('src-main', 'methods', file)
  )
  const { frequency } = await import(createScratchDirectory({ 'frequency.ts': code })('frequency.ts'))
  const words = [{ frequency: [10] }, { frequency: [5, 20] }]
  const scorer = await frequency.open({ settings: { ratio: 2 } }, words)
  expect([...scorer.score(Int32Array.of(0))[0].scores]).toEqual([Math.fround(-Math.log(4)), -0])
})
