import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { saveQuery } from '../../src-main/api/saved-queries'
import { copyWorkspace } from '../../src-main/experiments/manage/copy-workspace'
import { Session } from '../../src-main/pipeline/session'
import { runCrosslex, runCrosslexJson, startCrosslex } from '../support/cli'
import { extractFixture } from '../support/fixture'
import { createScratchDirectory } from '../support/scratch'

const canMount =
  process.platform === 'linux' &&
  spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0

/** Too long for the free part of the last block of a write-ahead log. */
const LONG_SQL = `SELECT '${'x'.repeat(20_000)}'`
const COUNT_SQL = `SELECT count(*) AS n FROM saved_queries WHERE name = 'in the log'`

/** Runs `sql` on `file` in a process that is killed before it checkpoints. */
function writeAndKill(file: string, sql: string) {
  const script = `
    require('@duckdb/node-api').DuckDBInstance.create(process.argv[1])
      .then((instance) => instance.connect())
      .then((connection) => (globalThis.connection = connection).run(process.argv[2]))
      .then(() => process.kill(process.pid, 'SIGKILL'))`
  expect(spawnSync(process.execPath, ['-e', script, file, sql]).signal).toBe('SIGKILL')
}

function mountDisk(directory: string) {
  mkdirSync(directory)
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', directory])
  onTestFinished(() => void execFileSync('umount', [directory]))
}

function fillDisk(directory: string) {
  expect(() => writeFileSync(`${directory}/filler`, Buffer.alloc(40e6))).toThrow('ENOSPC')
}

const CASES = ['read-only', 'full'].flatMap((disk) =>
  ['current', 'older'].flatMap((format) => [false, true].map((hasWal) => ({ disk, format, hasWal })))
)

describe.skipIf(!canMount)('on a disk that cannot be written', () => {
  test.each(CASES)('$disk disk, $format format, WAL $hasWal', async ({ disk, format, hasWal }) => {
    const getPath = createScratchDirectory()
    mountDisk(getPath('disk'))
    const file = getPath('disk', 'study')
    for (const name of [file, getPath('reference')]) extractFixture(1, name)
    if (format === 'current') await (await Session.open({ workspace: file })).close()
    const changes = [
      format === 'older' ? `UPDATE store.format SET views = 'older'` : 'SELECT 1',
      hasWal ? `INSERT INTO store.saved_queries VALUES ('in the log', 'SELECT 1')` : 'CHECKPOINT'
    ]
    writeAndKill(file, changes.join(';'))
    if (disk === 'full') fillDisk(getPath('disk'))
    else execFileSync('mount', ['-o', 'remount,ro', getPath('disk')])
    const originalBytes = readFileSync(file)
    // The temporary directory is on the same disk.
    const run = (...args: string[]) => startCrosslex([...args, '--workspace', file], { TMPDIR: getPath('disk') }).ended

    const [{ id }] = await runCrosslexJson(
      'sql',
      'SELECT min(run) AS id FROM candidates',
      '--workspace',
      getPath('reference')
    )
    for (const args of [['lexicon', '--run', String(id)], ['table'], ['sql', 'FROM metrics ORDER BY ALL']]) {
      const expected = await runCrosslex(...args, '--workspace', getPath('reference'))
      expect(await run(...args)).toEqual({ ...expected, code: 0 })
    }
    // A checkpoint may have truncated the file, and so freed space.
    if (disk === 'full') fillDisk(getPath('disk'))
    const expectedError = disk === 'full' ? /disk is full/ : /read-only/
    for (const args of [['queries', 'save', 'refused', LONG_SQL], ['compact']])
      expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(expectedError) })
    expect(await run('copy', getPath('command-copy'))).toMatchObject({ code: 0 })
    const session = await Session.open({ workspace: file })
    await copyWorkspace(session, { file: getPath('session-copy') }).finally(() => session.close())

    if (disk === 'read-only') expect(readFileSync(file).equals(originalBytes)).toBe(true)
    expect(readdirSync(getPath('disk')).filter((name) => !/^(study(\.wal)?|filler)$/.test(name))).toEqual([])
    execFileSync('mount', ['-o', 'remount,rw,size=128m', getPath('disk')])
    for (const name of [getPath('command-copy'), getPath('session-copy'), file])
      expect(await runCrosslexJson('sql', COUNT_SQL, '--workspace', name)).toEqual([{ n: Number(hasWal) }])
  })

  test('a copy to a full disk leaves no file, and the workspace stays usable', async () => {
    const getPath = createScratchDirectory()
    mountDisk(getPath('disk'))
    extractFixture(1, getPath('study'))
    fillDisk(getPath('disk'))
    for (const size of ['32m', '33m']) {
      execFileSync('mount', ['-o', `remount,size=${size}`, getPath('disk')])
      expect((await runCrosslex('copy', getPath('disk', 'copy'), '--workspace', getPath('study'))).stderr).toMatch(
        /disk is full/
      )
    }
    const session = await Session.open({ workspace: getPath('study') })
    onTestFinished(() => session.close())
    await expect(copyWorkspace(session, { file: getPath('disk', 'copy') })).rejects.toThrow(/disk is full/)
    await saveQuery(session, { name: 'later', sql: 'SELECT 1' })
    expect(readdirSync(getPath('disk'))).toEqual(['filler'])
  })
})
