import { existsSync, linkSync, readdirSync, symlinkSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import { describe, expect, test } from 'vitest'
import { saveQuery } from '../../src-main/api/saved-queries'
import { appendColumns } from '../../src-main/core/duckdb-columns'
import { describeColumns, openStream, withAppender } from '../../src-main/core/duckdb-connection'
import { Database } from '../../src-main/core/duckdb-database'
import { CancelledError } from '../../src-main/core/errors'
import { compactWorkspace, copyWorkspace } from '../../src-main/experiments/manage/copy-workspace'
import { runReadOnlyQuery } from '../../src-main/workspace/read-only-query'
import { runCrosslex, runCrosslexJson } from '../support/cli'
import { listOpenFiles } from '../support/descriptors'
import { createScratchDirectory } from '../support/scratch'
import { createRecorder, openSession } from '../support/session'

const LONG_SQL = 'FROM stored.numbers, range(1000000000000)'
const ENDLESS_SQL = 'SELECT max(hash(range)) FROM range(1000000000000000)'
const FAILING_SQL = `SELECT CASE WHEN range < 400000 THEN range ELSE error('too far') END FROM range(500000)`

const USES: Record<string, (connection: DuckDBConnection) => Promise<unknown>> = {
  'a result and its chunks': async (connection) => (await connection.run('FROM stored.numbers')).fetchChunk(),
  'an unread result with parameters': (connection) => connection.run('FROM stored.numbers WHERE id > $1', [0]),
  'a failed bind': (connection) => connection.run('SELECT $a', { b: 1 }).catch(String),
  'a failed execution': (connection) => connection.run(`SELECT 1; SELECT error($1)`, ['stop']).catch(String),
  'a described statement': (connection) => describeColumns(connection, LONG_SQL),
  'an unread stream': (connection) => openStream(connection, LONG_SQL),
  'a chunk of an abandoned stream': async (connection) => (await openStream(connection, LONG_SQL)).fetchChunk(),
  'a failed stream': async (connection) => (await openStream(connection, FAILING_SQL)).fetchAllChunks(),
  'a stream ended by a later statement': async (connection) => {
    const stream = await openStream(connection, LONG_SQL)
    await connection.run('SELECT 1')
    await expect(stream.fetchChunk()).rejects.toThrow('ended this stream')
    return stream
  },
  'a query that is not awaited': async (connection) => void connection.run(ENDLESS_SQL).catch(String),
  'an open transaction': (connection) => connection.run('BEGIN; DELETE FROM stored.numbers'),
  'an appender': async (connection) => {
    await connection.run('USE stored')
    await appendColumns(connection, 'numbers', { id: 'int' }, { id: [1] })
  }
}

describe.skipIf(process.platform !== 'linux')('no descriptor stays open', () => {
  test.each(Object.keys(USES))('after %s', async (name) => {
    const file = createScratchDirectory()('stored.duckdb')
    const database = await Database.open({})
    const retained = await database.withConnection(async (connection) => {
      await connection.run(`ATTACH '${file}'; CREATE TABLE stored.numbers AS SELECT range::INT AS id FROM range(9000)`)
      return [await USES[name](connection)]
    })
    expect(listOpenFiles(file)).toContain(file)
    await database.close()
    // `retained` is read here so that it cannot be collected earlier.
    expect([listOpenFiles(file), retained.length]).toEqual([[], 1])
  })

  test('after a truncated query, a copy and compaction', async () => {
    const getPath = createScratchDirectory()
    const session = await openSession({ workspace: getPath('study') })
    await saveQuery(session, { name: 'kept', sql: 'SELECT 1' })
    await runReadOnlyQuery(session.workspace, { sql: 'FROM range(12000)', rowLimit: 10_000, cellLimit: 9 })
    await copyWorkspace(session, { file: getPath('copy') })
    await session.close()
    expect(listOpenFiles(getPath())).toEqual([])
    await compactWorkspace(getPath('study'))
    expect([listOpenFiles(getPath()), readdirSync(getPath()).sort()]).toEqual([[], ['copy', 'study']])
    expect(await runCrosslexJson('sql', 'SELECT name FROM saved_queries', '--workspace', getPath('study'))).toEqual([
      { name: 'kept' }
    ])
  })

  test('after close, which cancels queries, completes transactions and refuses later calls', async () => {
    const file = createScratchDirectory()('study')
    const session = await openSession({ workspace: file })
    const { workspace } = session
    const cancelled = expect(workspace.query(ENDLESS_SQL)).rejects.toThrow(CancelledError)
    const saved = saveQuery(session, { name: 'kept', sql: 'SELECT 1' })
    await Promise.race([workspace.close(), workspace.close()])
    expect(listOpenFiles(file)).toEqual([])
    await Promise.all([cancelled, saved])
    await expect(workspace.query('SELECT 1')).rejects.toThrow('is closed')
    await expect(saveQuery(session, { name: 'late', sql: 'SELECT 1' })).rejects.toThrow('is closed')
    const reopened = await openSession({ workspace: file })
    expect(await reopened.workspace.query('SELECT name FROM saved_queries')).toEqual([{ name: 'kept' }])
  })
})

test('a failed append leaves no buffered rows', async () => {
  const { workspace } = await openSession()
  await workspace.withConnection(async (connection) => {
    await connection.run('CREATE TABLE numbers (id INTEGER)')
    const appended = withAppender(connection, 'numbers', (appender) => {
      appender.appendInteger(1)
      appender.endRow()
      throw new Error('stop')
    })
    await expect(appended).rejects.toThrow('stop')
  })
  expect(await workspace.query('FROM numbers')).toEqual([])
})

test('an open workspace is refused through a hard or symbolic link, and keeps its lock', async () => {
  const getPath = createScratchDirectory()
  await openSession({ workspace: getPath('study') })
  linkSync(getPath('study'), getPath('hard'))
  symlinkSync(getPath('study'), getPath('symbolic'))
  for (const name of ['hard', 'symbolic'])
    await expect(openSession({ workspace: getPath(name) })).rejects.toThrow('already open')
  expect((await runCrosslex('sql', 'SELECT 1', '--workspace', getPath('hard'))).stderr).toContain(
    `(PID ${process.pid})`
  )
})

test('a copy is refused beside a stale write-ahead log', async () => {
  const getPath = createScratchDirectory({ 'copy.wal': 'stale' })
  const session = await openSession({ workspace: getPath('study') })
  await expect(copyWorkspace(session, { file: getPath('copy') })).rejects.toThrow('copy.wal belongs to another')
  expect(existsSync(getPath('copy'))).toBe(false)
})

test('a cancelled copy leaves no file', async () => {
  const getPath = createScratchDirectory()
  const session = await openSession({ workspace: getPath('study') })
  await expect(copyWorkspace(session, { file: getPath('copy') }, createRecorder(AbortSignal.abort()))).rejects.toThrow(
    CancelledError
  )
  await session.close()
  expect(readdirSync(getPath())).toEqual(['study'])
})
