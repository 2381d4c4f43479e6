import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CancelledError, InputError } from '../../src-main/core/errors'
import { runReadOnlyQuery } from '../../src-main/workspace/read-only-query'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

test('a read-only query returns typed numbers, binds parameters, and applies rowLimit', async () => {
  const { workspace } = await openSession()
  const sql = `SELECT count(*) AS n, 0.1::FLOAT AS f, 1.5 AS d, $word AS word, list_contains($ids, 2) AS has FROM runs`
  expect(await runReadOnlyQuery(workspace, { sql, parameters: { word: "'; DROP TABLE x; --", ids: [1, 2] } })).toEqual({
    columns: ['n', 'f', 'd', 'word', 'has'],
    rows: [[0, 0.1, 1.5, "'; DROP TABLE x; --", true]],
    truncated: false
  })
  expect(await runReadOnlyQuery(workspace, { sql: 'FROM range(1000000000000)', rowLimit: 2 })).toMatchObject({
    rows: [[0], [1]],
    truncated: true
  })
  expect((await runReadOnlyQuery(workspace, { sql: 'DESCRIBE metrics' })).rows.map((row) => row[0])).toContain('acc1')
  expect((await runReadOnlyQuery(workspace, { sql: 'SHOW TABLES;' })).rows.flat()).toContain('candidates')
})

test('a read-only query neither writes nor reads files', async () => {
  const file = createScratchDirectory({ 'notes.csv': 'a\n1\n', 'w.crosslex.tasks/t.csv': 'a\n1\n' })
  const { workspace } = await openSession({ workspace: file('w.crosslex') })
  const refused = [
    'DELETE FROM store.runs',
    'SELECT 1; DROP VIEW runs',
    'CREATE TEMP TABLE t AS SELECT 1',
    'SET threads = 1',
    'CHECKPOINT',
    'FROM checkpoint()',
    `SELECT nextval('store.ids')`,
    `COPY (SELECT 1) TO '${file('w.crosslex.tasks/out.csv')}'`,
    `ATTACH '${file('other.db')}'`,
    `FROM '${file('notes.csv')}'`,
    `FROM '${file('w.crosslex.tasks/t.csv')}'`,
    `DESCRIBE '${file('w.crosslex.tasks/t.csv')}'`,
    `SELECT (SELECT size FROM read_blob('${file('w.crosslex')}'))`,
    `FROM query('FROM read_text(''${file('notes.csv')}'')')`,
    'SELEC 1',
    ''
  ]
  for (const sql of refused) await expect(runReadOnlyQuery(workspace, { sql }), sql).rejects.toThrow(InputError)
  expect(existsSync(file('w.crosslex.tasks/out.csv'))).toBe(false)
  await expect(workspace.query(`FROM '${file('notes.csv')}'`)).rejects.toThrow(/disabled by configuration/)
})

test('a query that fails part-way throws, and returns no partial result', async () => {
  const { workspace } = await openSession()
  const sql = `SELECT CASE WHEN range < 400000 THEN range ELSE error('too far') END FROM range(500000)`
  await expect(runReadOnlyQuery(workspace, { sql })).rejects.toThrow('too far')
})

test('an endless query can be cancelled, and the workspace stays usable', async () => {
  const { workspace } = await openSession()
  const endless = { sql: 'SELECT max(hash(range)) FROM range(1000000000000000)' }
  await expect(runReadOnlyQuery(workspace, endless, AbortSignal.timeout(50))).rejects.toThrow(CancelledError)
  expect((await runReadOnlyQuery(workspace, { sql: 'SELECT 1' })).rows).toEqual([[1]])
})
