import { describe, expect, it } from 'vitest'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { estimateCorpusBytes, readCorpusFacts } from '../../src-main/corpus/facts'
import { importStage } from '../../src-main/corpus/import-stage'
import { mergeStage } from '../../src-main/corpus/merge-stage'
import { previewCorpus } from '../../src-main/corpus/preview'
import type { CorpusSource, CorpusSpec } from '../../src-main/corpus/source'
import { alignmentsTable, documentsTable } from '../../src-main/corpus/tables'
import { runStage } from '../support/run-stage'
import { createScratchDirectory } from '../support/scratch'

const buildSpec = (...sources: CorpusSource[]): CorpusSpec => ({ languages: ['en', 'de'], sources })
const writeTable = (rows: string) => ({ path: createScratchDirectory({ 't.csv': `en,de\n${rows}` })('t.csv') })
const writeDirectories = (files: Record<string, string>) => {
  const resolvePath = createScratchDirectory(files)
  return { path: resolvePath('a'), targetPath: resolvePath('b') }
}
const CONLLU = '1\tdog\tdog\tNOUN\t_\t_\t0\troot\t_\t_\n'

describe('the import stage', () => {
  it('merges its sources and reports them', async () => {
    const argument = buildSpec(
      writeTable('dog,Hund\n,Katze'),
      writeDirectories({ 'a/f.txt': 'fish', 'b/f.txt': 'Fisch', 'a/g.txt': 'goat' })
    )
    const { report, read } = await runStage(importStage, { argument })
    const { document, side, text } = await read(documentsTable)
    expect([[...document], [...side], text]).toEqual([
      [0, 0, 1, 1, 2, 2],
      [0, 1, 1, 0, 1, 0],
      ['dog', 'Hund', 'Katze', 'fish', 'Fisch', 'goat']
    ])
    const alignments = await read(alignmentsTable)
    expect([[...alignments.pair], [...alignments.document]]).toEqual([
      [0, 0, 1, 1],
      [0, 0, 1, 2]
    ])
    expect(report).toMatchObject({ pairs: 2, documents: [3, 3], characters: [11, 14] })
    expect(report.notes).toEqual([
      'Kept source documents with no given partner: 1 (g).',
      'Kept target documents with no given partner: 1 (2).'
    ])
  })

  it('numbers the names that a side repeats', async () => {
    const path = createScratchDirectory({ 't.csv': 'id,en,de\nx,a,\nx (2),b,\nx,c,d' })('t.csv')
    const { report, read } = await runStage(importStage, { argument: buildSpec({ path }) })
    expect((await read(documentsTable)).name).toEqual(['x', 'x (2)', 'x (3)', 'x'])
    expect(report.notes).toContain('Documents with a repeated name were numbered: 1 (x).')
  })

  it('stores annotation as JSON', async () => {
    const { read } = await runStage(importStage, {
      argument: buildSpec(writeDirectories({ 'a/x.conllu': CONLLU, 'b/x.conllu': CONLLU }))
    })
    expect(JSON.parse((await read(documentsTable)).annotation[0])).toEqual([
      { start: 0, end: 3, tokens: [{ form: 'dog', lemma: 'dog', pos: 'NOUN', head: -1, relation: 'root' }] }
    ])
  })

  it('fails if a source or a side has no document', async () => {
    const emptySource = buildSpec(writeTable('dog,Hund'), writeDirectories({ 'a/x.png': 'x', 'b/y.txt': ' ' }))
    await expect(runStage(importStage, { argument: emptySource })).rejects.toThrow(/no document was found.*x\.png/)
    await expect(runStage(importStage, { argument: buildSpec(writeTable('dog,')) })).rejects.toThrow(
      /no target document was found/
    )
  })

  it('is identified by contents and not by paths', async () => {
    const identify = async (argument: CorpusSpec) =>
      JSON.stringify(await importStage.identify!({ argument, settings: {}, corpus: await readCorpusFacts(argument) }))
    const files = { 'a/x.txt': 'x', 'b/x.txt': 'y' }
    expect(await identify(buildSpec(writeDirectories(files)))).toBe(
      await identify({ ...buildSpec(writeDirectories(files)), languages: ['EN', 'deu'] })
    )
    const { path, targetPath } = writeDirectories(files)
    const variants = [
      buildSpec({ path: `${path}/x.txt`, targetPath: `${targetPath}/x.txt`, format: 'documents' }),
      buildSpec(writeDirectories(files)),
      buildSpec(writeDirectories({ ...files, 'b/x.txt': 'z' })),
      buildSpec(writeDirectories({ 'a/w.txt': 'x', 'b/w.txt': 'y' })),
      buildSpec({ ...writeDirectories(files), encoding: 'latin1' }),
      buildSpec({ ...writeDirectories(files), pairs: [] }),
      { ...buildSpec(writeDirectories(files)), languages: ['de', 'en'] as const }
    ]
    expect(new Set(await Promise.all(variants.map(identify))).size).toBe(variants.length)
    await expect(identify(buildSpec({ path: createScratchDirectory()('gone.jsonl') }))).rejects.toThrow(
      /gone\.jsonl: no such file/
    )
  })

  it('reads the sample, whose size estimate is accurate', async () => {
    const argument: CorpusSpec = {
      languages: ['es', 'en'],
      sources: [{ path: resolvePackagePath('resources', 'sample', 'pairs.jsonl.gz') }]
    }
    const { report } = await runStage(importStage, { argument })
    expect(report).toMatchObject({ pairs: 1551, notes: [] })
    expect((await estimateCorpusBytes(argument)) / (report.characters![0] + report.characters![1])).toBeCloseTo(1, 0)
  })
})

describe('facts', () => {
  it('normalises language codes and rejects invalid ones', async () => {
    expect(await readCorpusFacts({ ...buildSpec(writeTable('')), languages: ['zh_CN', 'spa'] })).toEqual({
      languages: ['zh-cn', 'es'],
      annotation: 'none'
    })
    await expect(readCorpusFacts({ ...buildSpec(writeTable('')), languages: ['Spanish', 'en'] })).rejects.toThrow(
      /not a language code/
    )
  })

  it('reports the annotation that all sources share', async () => {
    const parsed = writeDirectories({ 'a/x.conllu': CONLLU, 'b/x.conllu': CONLLU })
    const tagged = writeDirectories({ 'a/x.vrt': 'a\tNN', 'b/x.vrt': 'a\tNN' })
    expect((await readCorpusFacts(buildSpec(parsed, tagged))).annotation).toBe('tagged')
    await expect(readCorpusFacts(buildSpec(parsed, writeTable('')))).rejects.toThrow(/cannot be merged with raw text/)
  })
})

it('merges corpora of the workspace in order', async () => {
  const many = Array.from({ length: 5001 }, (_, index) => `e${index},d${index}`).join('\n')
  const inputs = [
    await runStage(importStage, { argument: buildSpec(writeTable(many)) }),
    await runStage(importStage, { argument: buildSpec(writeTable('dog,Hund')) })
  ]
  const { report, read } = await runStage(mergeStage, { inputs })
  const { document, text } = await read(documentsTable)
  const alignments = await read(alignmentsTable)
  expect([alignments.pair, alignments.document]).toEqual([document, document])
  expect(report.pairs).toBe(5002)
  expect([[...document.slice(-4)], text.slice(-4)]).toEqual([
    [5000, 5000, 5001, 5001],
    ['e5000', 'd5000', 'dog', 'Hund']
  ])
})

it('merges corpora with unpaired documents, and keeps the names distinct', async () => {
  const inputs = [
    await runStage(importStage, { argument: buildSpec(writeTable('cat,\nfox,\n,Maus')) }),
    await runStage(importStage, { argument: buildSpec(writeTable('dog,Hund')) })
  ]
  const { report, read } = await runStage(mergeStage, { inputs })
  expect(report).toEqual({ pairs: 1, documents: [3, 2], characters: [9, 8] })
  expect((await read(documentsTable)).name).toEqual(['1', '2', '3', '1 (2)', '1'])
  expect([...(await read(alignmentsTable)).document]).toEqual([2, 1])
})

it('previews both sides of an unpaired corpus, and counts all its documents', async () => {
  const lines = Array.from({ length: 9 }, (_, index) => JSON.stringify({ id: `s${index}`, text: 'dog' })).join('\n')
  const resolvePath = createScratchDirectory({ 'en.jsonl': lines, 'b/x.txt': 'Hund', 'b/s8.txt': 'Maus' })
  const [preview] = await previewCorpus(buildSpec({ path: resolvePath('en.jsonl'), targetPath: resolvePath('b') }), 1)
  expect(preview).toMatchObject({
    counts: { pairs: 1, documents: [9, 2] },
    complete: false,
    unpairedDocuments: [[{ name: 's0', text: 'dog' }], [{ name: 'x', text: 'Hund' }]]
  })
})

it('previews the first pairs and all unpaired files', async () => {
  const source = writeDirectories({
    'a/1.txt': 'x'.repeat(700),
    'b/1.txt': 'y',
    'a/2.txt': 'x',
    'b/2.txt': 'y',
    'b/9.txt': 'y'
  })
  const [preview] = await previewCorpus(buildSpec(source), 1)
  expect(preview).toMatchObject({ format: 'documents', complete: false, unpaired: [[], ['9.txt']] })
  expect(preview.filePairs).toEqual([
    ['1.txt', '1.txt'],
    ['2.txt', '2.txt']
  ])
  expect(preview.pairs.map(({ sides }) => sides.map((side) => side.text.length))).toEqual([[601, 1]])
})
