import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { runCrosslex, runCrosslexJson, startCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { createToyPairs, toJsonLines } from '../support/toy-corpus'

const canMount =
  process.platform === 'linux' &&
  spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0

/** A workspace with one run, on a small tmpfs. */
async function createStudyOnSmallDisk() {
  const getPath = createScratchDirectory({
    'small.jsonl': toJsonLines(createToyPairs()),
    'large.jsonl': toJsonLines(createToyPairs({ pairs: 3000, words: 3000, length: 100 }))
  })
  mkdirSync(getPath('disk'))
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', getPath('disk')])
  onTestFinished(() => void execFileSync('umount', [getPath('disk')]))
  const workspace = ['--workspace', getPath('disk', 'w')]
  const buildArgs = (corpus: string) => [
    'extract',
    getPath(corpus),
    '--from',
    'es',
    '--to',
    'en',
    '--annotator',
    'tokens',
    '--method',
    'inverted-index'
  ]
  const extract = (corpus: string, ...extraArgs: string[]) =>
    runCrosslex(...buildArgs(corpus), ...workspace, ...extraArgs)
  const remount = (options: string) => execFileSync('mount', ['-o', `remount,${options}`, getPath('disk')])
  const getUsedKilobytes = () => parseInt(execFileSync('du', ['-sk', getPath('disk')], { encoding: 'utf8' }))
  const { stdout: lexicon } = await extract('small.jsonl')
  return { getPath, workspace, buildArgs, extract, remount, getUsedKilobytes, lexicon }
}

describe.skipIf(!canMount)('on a small tmpfs', () => {
  test('a full disk is reported at every stage, and no data is lost', async () => {
    const { workspace, buildArgs, extract, remount, getUsedKilobytes, lexicon } = await createStudyOnSmallDisk()
    let failureCount = 0
    for (let freeKilobytes = 4; ; freeKilobytes *= 3) {
      remount(`size=${getUsedKilobytes() + freeKilobytes}k`)
      const { code, stderr, stdout } = await extract('large.jsonl')
      remount('size=256m')
      expect((await extract('small.jsonl')).stdout).toBe(lexicon)
      if (code === 0) {
        expect(stdout).toBe((await runCrosslex(...buildArgs('large.jsonl'))).stdout)
        break
      }
      expect(stderr.trim().split('\n').at(-1)).toMatch(/disk is full/)
      failureCount++
    }
    expect(failureCount).toBeGreaterThan(3)
    expect(await runCrosslexJson('sql', 'SELECT DISTINCT status FROM runs', ...workspace)).toEqual([{ status: 'done' }])
  })

  test('an export that does not fit preserves the existing file, and leaves no partial file', async () => {
    const { getPath, buildArgs, remount, getUsedKilobytes } = await createStudyOnSmallDisk()
    writeFileSync(getPath('disk', 'out.tsv'), 'earlier')
    remount(`size=${getUsedKilobytes() + 8}k`)
    expect((await runCrosslex(...buildArgs('large.jsonl'), '--out', getPath('disk', 'out.tsv'))).stderr).toMatch(
      /out\.tsv: the disk is full/
    )
    expect([readdirSync(getPath('disk')), readFileSync(getPath('disk', 'out.tsv'), 'utf8')].flat().sort()).toEqual([
      'earlier',
      'out.tsv',
      'w'
    ])
  })

  test('a read-only directory is reported', async () => {
    const { getPath, buildArgs, extract, remount } = await createStudyOnSmallDisk()
    remount('ro')
    expect((await extract('large.jsonl')).stderr).toMatch(/^crosslex: .*read-only/)
    expect((await runCrosslex(...buildArgs('small.jsonl'), '--out', getPath('disk', 'out.tsv'))).stderr).toMatch(
      /^crosslex: .*read-only/
    )
  })
})

test('a task that runs out of memory is reported, and a rerun completes', async () => {
  const long = { source: { text: 'casa perro '.repeat(6e6) }, target: { text: 'house dog '.repeat(10) } }
  const getPath = createScratchDirectory({ 'pairs.jsonl': toJsonLines([long]) })
  const args = [
    'extract',
    getPath('pairs.jsonl'),
    '--from',
    'es',
    '--to',
    'en',
    '--annotator',
    'tokens',
    '--method',
    'spelling',
    '--workspace',
    getPath('w')
  ]
  const outOfMemory = await startCrosslex(args, { NODE_OPTIONS: '--max-old-space-size=60' }).ended
  expect([outOfMemory.code, outOfMemory.stderr]).toEqual([1, expect.stringMatching(/lack of memory/)])
  expect((await runCrosslex(...args)).stdout).toMatch(/^casa\t/m)
})
