import { execFile } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { createSampleFiles } from '../e2e/steps'
import { createScratchDirectory } from '../support/scratch'
import { extractCodeBlocks } from './pages'

/** Runs a page's commands in a shell, in a folder that holds `files`. */
async function follow(page: string, files: Record<string, string | Uint8Array>) {
  const at = createScratchDirectory({ ...files, 'bin/crosslex': '#!/bin/sh\nexec "$NODE" "$CLI" "$@"\n' })
  chmodSync(at('bin', 'crosslex'), 0o755)
  const own = { NODE: process.execPath, CLI: resolvePackagePath('out', 'main', 'cli.js') }
  const env = { ...process.env, ...own, PATH: at('bin') + path.delimiter + process.env.PATH }
  const { stdout } = await promisify(execFile)('sh', ['-ec', extractCodeBlocks(page, 'sh').join('')], { cwd: at(), env })
  return { stdout, read: (name: string) => readFileSync(at(name), 'latin1') }
}

test('the commands of the first study work', async () => {
  const sample = (name: string) => readFileSync(resolvePackagePath('resources', 'sample', name))
  const { stdout, read } = await follow('first-study.md', {
    'first.yaml': extractCodeBlocks('first-study.md', 'yaml')[0],
    'pairs.jsonl.gz': sample('pairs.jsonl.gz'),
    'gold.tsv': sample('gold.tsv')
  })
  expect(stdout).toMatch(/^\| Fusion +\| +\*\*0?\.\d{3}/m)
  expect(read('buckets.tex')).toMatch(/\\toprule.*Response-BC.*\\pm/s)
  expect(read('acc-at-k.pdf')).toMatch(/^%PDF/)
})

test('the commands of the first glossary work', async () => {
  const files = Object.entries(createSampleFiles(200)).map(([name, text]) => [name.replace('help', 'docs').replace('es/page', 'es/ayuda-x'), text])
  const { stdout, read } = await follow('first-glossary.md', Object.fromEntries(files))
  expect(stdout).toMatch(/^ayuda-x(\d+)\tpage\1\t[01]\.\d{3}\tinferred$/m)
  expect(read('draft.xlsx')).toMatch(/^PK/)
  for (const text of ['>celda<', '>sheet<', 'Not leaf']) expect(read('glossary.tbx')).toContain(text)
})
