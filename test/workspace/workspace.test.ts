import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { DuckDBInstance } from '@duckdb/node-api'
import { expect, test } from 'vitest'
import { Workspace } from '../../src-main/workspace/workspace'
import { runCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

const openWorkspace = (file: string) => Workspace.open(file, { create: true })

async function applySql(file: string, sql: string) {
  const workspace = await openWorkspace(file)
  await workspace.transaction((connection) => connection.run(sql))
  await workspace.close()
}

test('a failed transaction leaves nothing, and opening changes no byte', async () => {
  const file = createScratchDirectory()('store.crosslex')
  await expect(applySql(file, 'SELECT 1')).resolves.toBeUndefined()
  const bytes = readFileSync(file)
  const workspace = await openWorkspace(file)
  await expect(
    workspace.transaction((connection) =>
      connection.run(`INSERT INTO store.stages (id) VALUES (1); SELECT error('stop')`)
    )
  ).rejects.toThrow('stop')
  expect(await workspace.query('FROM store.stages')).toEqual([])
  await workspace.close()
  expect(readFileSync(file).equals(bytes)).toBe(true)
})

test('views that differ from the stored ones are recreated, and data and user-defined views are preserved', async () => {
  const file = createScratchDirectory()('w.crosslex')
  await applySql(
    file,
    `UPDATE store.format SET views = 'old'; CREATE OR REPLACE VIEW runs AS SELECT 1; CREATE VIEW mine AS SELECT 2 AS two; INSERT INTO store.runs (id) VALUES (7)`
  )
  const { workspace } = await openSession({ workspace: file })
  expect(await workspace.query('SELECT id, two FROM runs, mine')).toEqual([{ id: 7, two: 2 }])
})

test('a file from a newer release, a damaged one and a foreign one are rejected and not modified', async () => {
  const file = createScratchDirectory({ 'gold.csv': 'a,b\n1,2\n', 'notes.txt': 'hello'.repeat(5000) })
  await applySql(file('newer'), 'UPDATE store.format SET version = 999')
  writeFileSync(file('cut'), readFileSync(file('newer')).subarray(0, 20_000))
  const foreign = await DuckDBInstance.create(file('foreign'))
  const connection = await foreign.connect()
  await connection.run('CREATE TABLE t (a INTEGER)')
  connection.closeSync()
  foreign.closeSync()

  const cases = {
    newer: /newer Crosslex/,
    cut: /damaged/,
    foreign: /not a Crosslex workspace/,
    'gold.csv': /not a Crosslex workspace/,
    'notes.txt': /not a Crosslex workspace/
  }
  for (const [name, message] of Object.entries(cases)) {
    const bytes = readFileSync(file(name))
    await expect(openWorkspace(file(name)), name).rejects.toThrow(message)
    expect(readFileSync(file(name)).equals(bytes), name).toBe(true)
  }
  expect(readdirSync(file()).sort()).toEqual(Object.keys(cases).sort())
})

test('the error in a second process names the lock holder', async () => {
  const file = createScratchDirectory()('w.crosslex')
  await openSession({ workspace: file })
  await expect(openWorkspace(file)).rejects.toThrow('already open')
  const { code, stderr } = await runCrosslex('sql', 'SELECT 1', '--workspace', file)
  expect([code, stderr]).toEqual([1, expect.stringContaining(`(PID ${process.pid})`)])
})
