import { rmSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addCorpus } from '../../src-main/experiments/corpora/prepare-corpus'
import { extract } from '../../src-main/experiments/runs/extract'
import { Session, UNWATCHED } from '../../src-main/pipeline/session'
import { createScratchDirectory } from '../support/scratch'

let session: Session
beforeAll(async () => void (session = await Session.open()))
afterAll(() => session.close())

/** A parsed sentence with a subject, a verb, an object and perhaps its modifier. */
const formatSentence = (sentence: string) =>
  sentence
    .split(' ')
    .map((word, index) =>
      [
        index + 1,
        word,
        word,
        index === 1 ? 'VERB' : 'NOUN',
        '_',
        '_',
        [2, 0, 2, 3][index],
        ['nsubj', 'root', 'obj', 'nmod'][index],
        '_',
        '_'
      ].join('\t')
    )
    .join('\n')
const formatDocuments = (ids: string[], sentences: string[]) =>
  ids.map((id, index) => `# newdoc id = ${id}\n${formatSentence(sentences[index])}\n\n`).join('')

test('spelling and the heterogeneity methods rank unpaired documents as they rank paired ones', async () => {
  const sources = ['tigre come planta', 'tigre ve elefante', 'elefante come planta', 'tigre pisa planta selva']
  const targets = ['tiger eats plant', 'tiger sees elephant', 'elephant eats plant', 'tiger tramples plant jungle']
  const methods = ['spelling', 'context-heterogeneity', 'dependency-heterogeneity', 'combined-heterogeneity']
  const rankWords = async (targetIds: string[]) => {
    const getPath = createScratchDirectory({
      'es.conllu': formatDocuments(['a', 'b', 'c', 'd'], sources),
      'en.conllu': formatDocuments(targetIds, targets)
    })
    const corpus = {
      languages: ['es', 'en'] as const,
      sources: [{ path: getPath('es.conllu'), targetPath: getPath('en.conllu') }]
    }
    const runs = await extract(session, { corpus, methods, settings: { 'min-count': 1 } }, UNWATCHED)
    const query = 'SELECT source, target, score FROM candidates WHERE run = $1 ORDER BY source, rank'
    return Promise.all(runs.map(({ run }) => session.workspace.query(query, [run])))
  }
  const paired = await rankWords(['a', 'b', 'c', 'd'])
  for (const rows of paired) expect(rows.find(({ source }) => source === 'tigre')).toMatchObject({ target: 'tiger' })
  expect(await rankWords(['w', 'x', 'y', 'z'])).toEqual(paired)
  expect(await rankWords(['a', 'x', 'y', 'z'])).toEqual(paired)
})

test('adding or removing a document without a partner makes a new version of the corpus', async () => {
  const getPath = createScratchDirectory({ 'es/gato.txt': 'gato', 'en.jsonl': '{"id": "dog", "text": "dog"}' })
  const files = {
    languages: ['es', 'en'] as const,
    sources: [{ path: getPath('es'), targetPath: getPath('en.jsonl') }]
  }
  const importVersion = async () => {
    const query = `SELECT version, (SELECT list(name ORDER BY name) FROM documents WHERE corpus = id) AS names FROM corpora WHERE id = $1`
    return (await session.workspace.query(query, [await addCorpus(session, files, UNWATCHED)]))[0]
  }
  expect(await importVersion()).toEqual({ version: 1, names: ['dog', 'gato'] })
  writeFileSync(getPath('es', 'perro.txt'), 'perro')
  expect(await importVersion()).toEqual({ version: 2, names: ['dog', 'gato', 'perro'] })
  rmSync(getPath('es', 'gato.txt'))
  expect(await importVersion()).toEqual({ version: 3, names: ['dog', 'perro'] })
})
