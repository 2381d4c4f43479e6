import { execFileSync } from 'node:child_process'
import { chmodSync, linkSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { score } from '../../src-main/experiments/gold/score-ranking'
import { writeFileAtomically } from '../../src-main/io/atomic-write'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { runCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { createToyGold, createToyPairs } from '../support/toy-corpus'

test('no export replaces a file that the workspace was made from', async () => {
  const inputs = {
    ...Object.fromEntries(
      createToyPairs().flatMap(({ source, target }, index) => [
        [`texts/${index}_es.md`, source.text],
        [`texts/${index}_en.md`, target.text]
      ])
    ),
    'gold.csv': createToyGold(),
    'other.tsv': 's1\tt1\n',
    'study.yaml': 'name: mine\n'
  }
  const getPath = createScratchDirectory(inputs)
  const runInWorkspace = (...args: string[]) => runCrosslex(...args, '--workspace', getPath('w'))
  const extractArgs = [
    'extract',
    getPath('texts'),
    '--from',
    'es',
    '--to',
    'en',
    '--annotator',
    'tokens',
    '--method',
    'spelling'
  ]
  expect(
    (await runInWorkspace(...extractArgs, '--gold', getPath('gold.csv'), '--out', getPath('texts/glossary.tsv'))).code
  ).toBe(0)
  expect((await runInWorkspace('import', getPath('other.tsv'))).code).toBe(0)

  for (const [name, ...args] of [
    ['gold.csv', 'lexicon', '--method', 'spelling'],
    ['gold.csv', ...extractArgs],
    ['other.tsv', 'table'],
    ['texts/3_en.md', 'table'],
    ['study.yaml', 'experiment']
  ]) {
    const { code, stderr } = await runInWorkspace(...args, '--out', getPath(name))
    expect([code, stderr, readFileSync(getPath(name), 'utf8')]).toEqual([
      1,
      expect.stringContaining(name),
      inputs[name]
    ])
  }
  // The file is in the corpus directory, but is not one of its documents.
  expect((await runInWorkspace(...extractArgs, '--out', getPath('texts/glossary.tsv'))).code).toBe(0)
})

test('no export replaces a workspace, its log, or a list that a run read', async () => {
  const inputs = {
    'pairs.jsonl': createToyPairs()
      .map((pair) => JSON.stringify(pair))
      .join('\n'),
    'seed.tsv': 's1\tt1\n',
    'stop.txt': 's2\n',
    'annotate-stop.txt': 's3\n',
    'study.yaml': 'corpora: [{ path: pairs.jsonl, from: es, to: en, annotator: tokens }]\nmethods: [inverted-index]\n'
  }
  const getPath = createScratchDirectory(inputs)
  const runInWorkspace = (...args: string[]) => runCrosslex(...args, '--workspace', getPath('w'))
  const extractArgs = ['extract', getPath('pairs.jsonl'), '--from', 'es', '--to', 'en', '--annotator', 'tokens']
  for (const args of [
    [...extractArgs, '--seed-lexicon', getPath('seed.tsv'), '--set', `stop-list=${getPath('stop.txt')}`],
    ['corpus', 'annotate', '1', '--set', 'annotator=tokens', '--set', `stop-list=${getPath('annotate-stop.txt')}`],
    ['run', getPath('study.yaml')],
    ['copy', getPath('backup')]
  ])
    expect(await runInWorkspace(...args)).toMatchObject({ code: 0 })
  linkSync(getPath('w'), getPath('hard-link'))

  for (const name of ['seed.tsv', 'stop.txt', 'annotate-stop.txt', 'study.yaml', 'backup', 'hard-link']) {
    const bytes = readFileSync(getPath(name))
    const { code, stderr } = await runInWorkspace('lexicon', '--method', 'fusion', '--out', getPath(name))
    expect([code, stderr]).toEqual([1, expect.stringContaining('would be replaced')])
    expect(readFileSync(getPath(name)).equals(bytes), name).toBe(true)
  }
  // A command without --workspace still detects a workspace file.
  for (const name of ['backup', 'backup.wal'])
    expect((await runCrosslex(...extractArgs, '--out', getPath(name))).stderr).toContain('holds a workspace')
})

test('the open workspace is never read as a list, which would drop its lock', async () => {
  const file = createScratchDirectory()('w')
  const session = await openSession({ workspace: file })
  await expect(score(session, { ranking: file, gold: file }, UNWATCHED)).rejects.toThrow('is the open workspace')
  expect((await runCrosslex('sql', 'SELECT 1', '--workspace', file)).stderr).toContain('is open in')
})

test.skipIf(process.platform === 'win32')(
  'an atomic write preserves a FIFO, a symbolic link and permissions',
  async () => {
    const getPath = createScratchDirectory({ private: 'old' })
    chmodSync(getPath('private'), 0o600)
    symlinkSync(getPath('private'), getPath('link'))
    await writeFileAtomically(getPath('link'), 'new')
    expect(lstatSync(getPath('link')).isSymbolicLink()).toBe(true)
    expect([readFileSync(getPath('private'), 'utf8'), statSync(getPath('private')).mode & 0o777]).toEqual([
      'new',
      0o600
    ])

    execFileSync('mkfifo', [getPath('pipe')])
    const [received] = await Promise.all([
      readFile(getPath('pipe'), 'utf8'),
      writeFileAtomically(getPath('pipe'), 'through')
    ])
    expect([received, statSync(getPath('pipe')).isFIFO()]).toEqual(['through', true])
  }
)
