import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, onTestFinished, test } from 'vitest'
import { saveQuery } from '../../src-main/api/saved-queries'
import { readColumns } from '../../src-main/core/duckdb-columns'
import { Session } from '../../src-main/pipeline/session'
import { runReadOnlyQuery } from '../../src-main/workspace/read-only-query'
import type { Workspace } from '../../src-main/workspace/workspace'
import { listOpenFiles } from '../support/descriptors'
import { createRandom } from '../support/random'
import { createScratchDirectory } from '../support/scratch'

const CYCLE_COUNT = 200
const ENDLESS_SQL = 'SELECT max(hash(range)) FROM range(1000000000000000)'
const FAILING_SQL = `SELECT CASE WHEN range < 300000 THEN range ELSE error('too far') END AS id FROM range(400000)`

const QUERIES: ((workspace: Workspace) => Promise<unknown>)[] = [
  (workspace) => runReadOnlyQuery(workspace, { sql: 'FROM range(12000)', rowLimit: 10_000 }),
  (workspace) => runReadOnlyQuery(workspace, { sql: 'FROM saved_queries, range(1000000000)', rowLimit: 5 }),
  (workspace) => runReadOnlyQuery(workspace, { sql: 'FROM range(12000)', rowLimit: 9, cellLimit: 9, sizeLimit: 1e6 }),
  (workspace) => expect(runReadOnlyQuery(workspace, { sql: FAILING_SQL })).rejects.toThrow('too far'),
  (workspace) => expect(runReadOnlyQuery(workspace, { sql: 'SELECT $a', parameters: { b: 1 } })).rejects.toThrow(),
  (workspace) => expect(runReadOnlyQuery(workspace, { sql: ENDLESS_SQL }, AbortSignal.timeout(9))).rejects.toThrow(),
  (workspace) =>
    expect(
      workspace.withConnection((reader) => readColumns(reader, `(${FAILING_SQL})`, { id: 'int' }))
    ).rejects.toThrow()
]

const LOCK_PROBE_SCRIPT = `
  const { DuckDBInstance } = require('@duckdb/node-api')
  process.on('message', (file) =>
    DuckDBInstance.create(file, { access_mode: 'READ_ONLY' })
      .then((instance) => (instance.closeSync(), 'opened'), (error) => error.message)
      .then((outcome) => process.send(outcome)))`

/** Returns a function with which a second process tries to open a file. */
function startLockProbe() {
  const child = spawn(process.execPath, ['-e', LOCK_PROBE_SCRIPT], { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] })
  onTestFinished(() => void child.kill())
  return async (file: string) => {
    child.send(file)
    return (await once(child, 'message'))[0] as string
  }
}

async function collectGarbage() {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  // Native finalizers run in a later turn of the event loop.
  await setImmediate()
}

test.skipIf(process.platform !== 'linux')(`a workspace reopened ${CYCLE_COUNT} times loses nothing`, async () => {
  const file = createScratchDirectory()('study.crosslex')
  const random = createRandom(7)
  const probeLock = startLockProbe()
  const savedNames: string[] = []
  const expectAllSaved = async ({ workspace }: Session) =>
    expect((await workspace.query('FROM saved_queries')).map(({ name }) => name).sort()).toEqual(savedNames.sort())

  for (let cycle = 0; cycle < CYCLE_COUNT; cycle++) {
    const session = await Session.open({ workspace: file })
    await expectAllSaved(session)
    savedNames.push(`before ${cycle}`, `after ${cycle}`)
    await saveQuery(session, { name: `before ${cycle}`, sql: 'SELECT 1' })
    // This would finalize a database that the previous cycle leaked.
    await collectGarbage()
    expect(await probeLock(file), `cycle ${cycle}`).toMatch(/Could not set lock/)
    await saveQuery(session, { name: `after ${cycle}`, sql: 'SELECT 2' })
    for (let count = 0; count < 2; count++) await QUERIES[Math.floor(random() * QUERIES.length)](session.workspace)
    const inFlight = random() < 0.3 ? [runReadOnlyQuery(session.workspace, { sql: ENDLESS_SQL }).catch(String)] : []
    if (random() < 0.5) await session.workspace.query('SELECT 1')
    await session.close()
    expect(listOpenFiles(file), `cycle ${cycle}`).toEqual([])
    for (const outcome of await Promise.all(inFlight)) expect(outcome).toMatch(/Cancelled/)
  }

  expect(await probeLock(file)).toBe('opened')
  const session = await Session.open({ workspace: file })
  await expectAllSaved(session).finally(() => session.close())
})
