import { renameSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compare } from '../../src-main/analysis/compare'
import { deleteEntities, planDeletion, rename, resolveId, setNote } from '../../src-main/api/entities'
import { importCorpus } from '../../src-main/experiments/corpora/corpora'
import { addCorpus, countWords, mergeCorpora } from '../../src-main/experiments/corpora/prepare-corpus'
import { findCorpus, findRun } from '../../src-main/experiments/find'
import { addGoldSet } from '../../src-main/experiments/gold/add-gold'
import { extract } from '../../src-main/experiments/runs/extract'
import { readLexicon } from '../../src-main/glossary/lexicon'
import { listDecisions, saveDecisions } from '../../src-main/glossary/review'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'

const TEXTS = { es: ['gato perro', 'gato', 'perro casa'], en: ['cat dog', 'cat', 'dog house'] }
const REJECTION = { source: 'gato', target: 'cat', status: 'rejected' } as const

async function createStudy() {
  const files = ['a/docs', 'b/docs'].flatMap((directory) =>
    Object.entries(TEXTS).flatMap(([language, texts]) =>
      texts.map((text, index) => [`${directory}/${language}/${index}.txt`, directory === 'a/docs' ? text : `${text} b`])
    )
  )
  const getPath = createScratchDirectory(Object.fromEntries(files))
  const session = await openSession()
  const notes: string[] = []
  const watcher = { ...UNWATCHED, report: (event) => void (event.type === 'note' && notes.push(event.text)) }
  const getFiles = (directory = 'a/docs', name?: string) => ({
    name,
    languages: ['es', 'en'] as const,
    sources: [{ path: getPath(`${directory}/es`), targetPath: getPath(`${directory}/en`) }]
  })
  return {
    session,
    notes,
    getPath,
    getFiles,
    editFile: (text: string) => writeFileSync(getPath('a/docs/es/2.txt'), text),
    importFiles: (directory?: string, name?: string) => importCorpus(session, getFiles(directory, name), watcher),
    listNames: async () =>
      (await session.workspace.query('SELECT name FROM corpora ORDER BY id')).map(({ name }) => name),
    async extractRun() {
      const settings = { annotator: 'tokens', 'min-count': 1 }
      return (await extract(session, { corpus: getFiles(), methods: ['inverted-index'], settings }, watcher))[0].run
    }
  }
}

test('an edit makes a version that has the name, decisions, note and gold sets', async () => {
  const { session, notes, editFile, extractRun, listNames } = await createStudy()
  const firstRun = await extractRun()
  const first = await findCorpus(session, 'docs')
  await saveDecisions(session, { corpus: first, changes: [REJECTION] })
  await setNote(session, { kind: 'corpus', id: first, note: 'Manuals' })
  await addGoldSet(session, { corpus: first, gold: { name: 'known', pairs: [['gato', 'cat']] } }, UNWATCHED)

  editFile('perro casa casa')
  const secondRun = await extractRun()
  const second = await resolveId(session, 'corpus', 'docs')
  expect(await listNames()).toEqual(['docs (version 1)', 'docs'])
  expect(notes.filter((note) => note.includes('new version'))).toHaveLength(1)
  expect(await findCorpus(session, undefined)).toBe(second)
  expect(await findRun(session, {})).toBe(secondRun)
  expect(await findRun(session, { corpus: 'docs (version 1)' })).toBe(firstRun)
  expect(await findRun(session, { corpus: 'docs', run: String(firstRun) })).toBe(firstRun)
  expect((await readLexicon(session, { run: secondRun })).entries).toContainEqual(expect.objectContaining(REJECTION))
  expect(await session.workspace.query('SELECT note FROM notes WHERE id = $1', [second])).toEqual([{ note: 'Manuals' }])
  // The rejected pair still counts as correct, once for each version.
  const table = await compare(session, { metrics: ['acc1'] }, UNWATCHED)
  expect(table.rows.flatMap(({ cells }) => cells.map(({ value }) => value))).toEqual([1, 1])

  await saveDecisions(session, { corpus: second, changes: [{ source: 'perro', target: 'dog', status: 'accepted' }] })
  editFile('perro casa')
  expect(await extractRun()).toBe(firstRun)
  expect(await listNames()).toEqual(['docs', 'docs (version 2)'])
  expect(await listDecisions(session, first)).toHaveLength(2)

  const deletion = { kind: 'corpus', ids: [first] } as const
  expect((await planDeletion(session, deletion)).dependants.join()).not.toContain('decision')
  await deleteEntities(session, deletion, UNWATCHED)
  expect(await listNames()).toEqual(['docs'])
  expect(await listDecisions(session, second)).toHaveLength(2)
})

test('a renamed or moved corpus continues, and another directory or direction does not', async () => {
  const { session, getPath, getFiles, editFile, importFiles, listNames } = await createStudy()
  const first = await importFiles()
  const other = await importCorpus(session, getFiles('b/docs'), UNWATCHED)
  await importCorpus(session, { ...getFiles(), languages: ['es', 'fr'] }, UNWATCHED)
  expect(await listNames()).toEqual(['docs', 'docs (2)', 'docs (3)'])
  await rename(session, { kind: 'corpus', id: first, name: 'Manuals' })
  editFile('perro')
  await importFiles()
  editFile('casa')
  renameSync(getPath('a'), getPath('c'))
  await importFiles('c/docs')
  expect((await listNames()).slice(3)).toEqual(['Manuals (version 2)', 'Manuals'])
  expect(await listDecisions(session, other)).toEqual([])
})

test('an explicit name continues the corpus of that name, and a new name starts another', async () => {
  const { session, getFiles, editFile, importFiles, listNames } = await createStudy()
  await importFiles('a/docs', 'manuals')
  editFile('casa')
  await importFiles('a/docs', 'draft')
  await addCorpus(session, getFiles('b/docs', 'manuals'), UNWATCHED)
  expect(await listNames()).toEqual(['manuals (version 1)', 'draft', 'manuals'])
})

test('corpora that format 1 split are joined by the next import', async () => {
  const { session, editFile, importFiles, listNames } = await createStudy()
  const first = await importFiles()
  editFile('casa')
  const second = await importFiles('a/docs', 'docs (2)')
  await saveDecisions(session, { corpus: first, changes: [REJECTION] })
  await saveDecisions(session, { corpus: second, changes: [{ source: 'perro', target: 'dog', status: 'accepted' }] })
  editFile('perro')
  expect(await listDecisions(session, await importFiles())).toHaveLength(2)
  expect(await listNames()).toEqual(['docs (version 1)', 'docs (2)', 'docs'])
})

test('merging again after an edit makes a version of the merged corpus', async () => {
  const { session, editFile, importFiles, listNames } = await createStudy()
  const [first, other] = [await importFiles(), await importFiles('b/docs', 'more')]
  await saveDecisions(session, {
    corpus: await mergeCorpora(session, { corpora: [first, other] }, UNWATCHED),
    changes: [REJECTION]
  })
  editFile('casa')
  const second = await importFiles()
  await expect(mergeCorpora(session, { corpora: [first, second] }, UNWATCHED)).rejects.toThrow('Two versions')
  const merged = await mergeCorpora(session, { corpora: [second, other] }, UNWATCHED)
  expect(await listDecisions(session, merged)).toMatchObject([REJECTION])
  expect(await listNames()).toEqual(['docs (version 1)', 'more', 'docs + more (version 1)', 'docs', 'docs + more'])
})

test('a gold set is covered by the vocabulary that was chosen last, also on a cache hit', async () => {
  const { session, importFiles } = await createStudy()
  const corpus = await importFiles()
  const gold = {
    name: 'known',
    pairs: [
      ['gato', 'cat'],
      ['casa', 'house']
    ] as const
  }
  for (const [minCount, coveredWords] of [
    [1, 2],
    [2, 1],
    [1, 2]
  ]) {
    await countWords(session, { corpus, settings: { annotator: 'tokens', 'min-count': minCount } }, UNWATCHED)
    expect(await addGoldSet(session, { corpus, gold }, UNWATCHED)).toMatchObject({ coveredWords })
  }
})

test('the settings of an import are the chosen vocabulary of later versions too', async () => {
  const { session, getFiles, editFile } = await createStudy()
  await addCorpus(session, { ...getFiles(), settings: { 'min-count': 2 } }, UNWATCHED)
  editFile('casa')
  const corpus = await addCorpus(session, getFiles(), UNWATCHED)
  const chosen = `SELECT corpus, settings ->> 'min-count' AS minCount FROM vocabularies WHERE is_chosen`
  expect(await session.workspace.query(chosen)).toEqual([{ corpus, minCount: '2' }])
})
