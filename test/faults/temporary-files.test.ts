import { spawnSync } from 'node:child_process'
import { readdirSync, watch } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeFileAtomically } from '../../src-main/io/atomic-write'
import { startCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

test.skipIf(process.platform === 'win32').each(['SIGKILL', 'SIGINT'] as const)(
  'a copy stopped by %s leaves no file',
  async (signal) => {
    const [source, destination] = [createScratchDirectory(), createScratchDirectory()]
    const session = await openSession({ workspace: source('study') })
    await session.workspace.query('INSERT INTO store.documents (text) SELECT md5(range::VARCHAR) FROM range(1000000)')
    await session.close()

    const { child, ended } = startCrosslex(['copy', destination('copy'), '--workspace', source('study')])
    const watcher = watch(destination()).once('change', () => child.kill(signal))
    onTestFinished(() => watcher.close())
    expect((await ended).code).not.toBe(0)
    await vi.waitFor(() => expect(readdirSync(destination())).toEqual([]), { timeout: 10_000 })
    expect(readdirSync(source())).toEqual(['study'])
  }
)

test('a write removes the temporary files of that path whose process has exited, and no others', async () => {
  const exitedPid = spawnSync(process.execPath, ['--version']).pid
  const keptNames = [`other.tsv.${exitedPid}.part`, `out.tsv.${process.ppid}.part`]
  const getPath = createScratchDirectory(
    Object.fromEntries([...keptNames, `out.tsv.${exitedPid}.part`].map((name) => [name, 'draft']))
  )
  await writeFileAtomically(getPath('out.tsv'), 'text')
  expect(readdirSync(getPath()).sort()).toEqual([...keptNames, 'out.tsv'].sort())
})
