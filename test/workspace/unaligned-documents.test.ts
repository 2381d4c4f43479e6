import { expect, test } from 'vitest'
import { extract, importCorpus, UNWATCHED } from '../../src-main/api'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

test('a document without a partner is annotated and counted, and its pair is NULL', async () => {
  const resolvePath = createScratchDirectory({ 'pairs.csv': 'perro,dog\ngato,cat\npez,fish\n' })
  const session = await openSession()
  const sources = [{ path: resolvePath('pairs.csv') }]
  const corpus = await importCorpus(session, { languages: ['es', 'en'], sources }, UNWATCHED)
  // Pairs the source documents 0 and 1 with the target documents 2 and 0.
  await session.workspace.query(
    `DELETE FROM store.alignments WHERE pair = 2;
     UPDATE store.alignments SET document = 2 - 2 * pair WHERE side = 1`
  )
  const settings = { 'min-count': 1, top: 1 }
  await extract(session, { corpus, methods: ['inverted-index'], settings }, UNWATCHED)

  const readColumn = async (sql: string) => (await session.workspace.query(sql)).flatMap(Object.values)
  expect(await readColumn('SELECT text FROM documents WHERE pair IS NULL ORDER BY side')).toEqual(['pez', 'cat'])
  expect(await readColumn('SELECT form FROM tokens WHERE pair IS NULL ORDER BY side')).toEqual(['pez', 'cat'])
  expect(await readColumn(`SELECT source || ' ' || target FROM candidates WHERE score > 0 ORDER BY source`)).toEqual([
    'gato dog',
    'perro fish'
  ])
})
