import { readdirSync, readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compactWorkspace, copyWorkspace } from '../../src-main/experiments/manage/copy-workspace'
import { Session } from '../../src-main/pipeline/session'
import { FORMAT_VERSION } from '../../src-main/workspace/migrate'
import { allocateId, type Workspace } from '../../src-main/workspace/workspace'
import { digestQuery, extractFixture, fixtureFile } from '../support/fixture'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

async function expectWhole(workspace: Workspace, version: number) {
  for (const { view, columns, digest } of JSON.parse(readFileSync(fixtureFile(version, 'json'), 'utf8'))) {
    expect(digest, view).not.toMatch(/^0:/)
    expect(await workspace.query(digestQuery(view, columns)), view).toEqual([{ digest }])
  }
  const [{ last }] = await workspace.query<{ last: number }>(
    'SELECT max(id) AS last FROM (SELECT id FROM store.stages UNION SELECT id FROM runs UNION SELECT id FROM gold_sets)'
  )
  expect(await workspace.transaction(allocateId)).toBeGreaterThan(last)
}

const tablesOf = (workspace: Workspace) =>
  workspace.query(
    `SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE schema_name = 'store' ORDER BY table_name, column_index`
  )

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'a workspace of format %i opens whole, with the tables of a new one',
  async (version) => {
    const file = createScratchDirectory()('w')
    extractFixture(version, file)
    const { workspace } = await openSession({ workspace: file })
    await expectWhole(workspace, version)
    expect(await tablesOf(workspace)).toEqual(await tablesOf((await openSession()).workspace))
  }
)

test('a copy is whole, and compacting gives back what was deleted', async () => {
  const at = createScratchDirectory()
  extractFixture(FORMAT_VERSION, at('w'))
  const session = await Session.open({ workspace: at('w') })
  await session.workspace.query(
    `INSERT INTO store.documents (stage, text) SELECT -1, md5(range::VARCHAR) FROM range(500000); CHECKPOINT`
  )
  await session.workspace.query(
    `INSERT INTO store.tokens (stage, type) SELECT -2, hash(range) % 99999 FROM range(200000); CHECKPOINT`
  )
  await session.workspace.query('DELETE FROM store.documents WHERE stage = -1')
  await copyWorkspace(session, { file: at('copy') })
  await expect(copyWorkspace(session, { file: at('copy') })).rejects.toThrow('never replaces')
  await session.close()

  const [before, after] = await compactWorkspace(at('w'))
  expect([after < before - 5e6, statSync(at('w')).size, readdirSync(at()).sort()]).toEqual([true, after, ['copy', 'w']])
  for (const name of ['w', 'copy'])
    await expectWhole((await openSession({ workspace: at(name) })).workspace, FORMAT_VERSION)
})
