import { gzipSync } from 'node:zlib'
import { DuckDBInstance } from '@duckdb/node-api'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ImportLog } from '../../src-main/corpus/import-log'
import { pairById } from '../../src-main/corpus/pairing/pair-by-id'
import { UniqueNames } from '../../src-main/corpus/unique-names'
import { createScratchDirectory } from '../support/scratch'
import { readDirectories, readFiles, readSource } from './import'

const formatLines = (...records: object[]) => records.map((record) => JSON.stringify(record)).join('\n')
const formatDocuments = (...ids: string[]) => formatLines(...ids.map((id) => ({ id, text: `text of ${id}` })))
const listNames = ({ groups }) => groups.map((group) => group.map((document) => document?.name ?? '-').join(' '))

describe('two JSON Lines files', () => {
  it('pairs equal ids and ids that differ by the language, and keeps the rest under their own names', async () => {
    const result = await readFiles({
      'en.jsonl.gz': gzipSync(formatDocuments('a', 'b', 'n7_en', 'c')),
      'de.jsonl': `\ufeff${formatDocuments('a', 'n7_de', 'x', 'b', 'y').replaceAll('\n', '\r\n\r\n')}`
    })
    expect(listNames(result)).toEqual(['a a', 'n7_en n7_de', '- x', 'c -', 'b b', '- y'])
    expect(result.texts[1]).toEqual(['text of n7_en', 'text of n7_de'])
  })

  it('pairs documents with no id in order only if both sides have equally many', async () => {
    const formatUnnamed = (count: number) => formatLines(...Array(count).fill({ text: 'x' }))
    const equal = await readFiles({ 'a.jsonl': formatUnnamed(2), 'b.jsonl': formatUnnamed(2) })
    expect([listNames(equal), equal.notes]).toEqual([['1 1', '2 2'], [expect.stringContaining('paired in order')]])
    expect(listNames(await readFiles({ 'a.jsonl': formatUnnamed(2), 'b.jsonl': formatUnnamed(1) }))).toEqual([
      '1 -',
      '- 1',
      '2 -'
    ])
  })

  it('pairs by a list of ids, and counts the rows that name no document', async () => {
    const files = { 'a.jsonl': formatDocuments('a', 'b'), 'b.jsonl': formatDocuments('a', 'c') }
    const result = await readFiles(files, {
      pairs: [
        ['a', 'c'],
        ['b', 'z']
      ]
    })
    expect(listNames(result)).toEqual(['- a', 'b -', 'a c'])
    expect(result.notes).toEqual(['Left out listed pairs that name no document: 1 (b ↔ z).'])
  })

  it('keeps the partner of an empty document', async () => {
    const result = await readFiles({ 'a.jsonl': formatLines({ id: 'a', text: null }), 'b.jsonl': formatDocuments('a') })
    expect([listNames(result), result.notes]).toEqual([['- a'], ['Left out empty documents: 1 (a).']])
  })

  it.each([
    { ID: 7, Title: 'Dog', Text: 'a\nb', source: 'web' },
    { doc_id: '7', title: 'Dog', content: ['a', 'b'], meta: { text: 'other' } },
    { name: 'other', id: 7, title: 'Dog', text_de: 'other', text_en: 'a\nb' }
  ])('finds the fields of %j', async (record) => {
    const { groups } = await readFiles({ 'a.jsonl': formatLines(record), 'b.jsonl': formatDocuments('7') })
    expect(groups[0][0]).toEqual({ name: '7', title: 'Dog', text: 'a\nb' })
  })

  it('reads files of any name if the format is named', async () => {
    const files = { 'a.txt': formatDocuments('a'), 'b.txt': formatDocuments('b') }
    expect(listNames(await readFiles(files, { format: 'jsonl' }))).toEqual(['a -', '- b'])
  })
})

describe('sides of different kinds', () => {
  const FILES = {
    'folder/pump.txt': 'pump',
    'folder/St.Paul.txt': 'city',
    'folder/metadata.csv': 'id,text\nm,metadata',
    'shards/1.jsonl': formatDocuments('pump'),
    'shards/2.jsonl': formatDocuments('valve'),
    'shards/README.md': 'About these files',
    'many.jsonl': formatDocuments('pump.txt', 'St.Paul', 'gear'),
    'many.csv': 'Exported documents;\r\nText;Id\r\n"a; b";gear\r\n;\r\nText;Id\r\nc;seal\r\n',
    'pump.html': '<p>Pumpe'
  }

  it.each([
    ['folder', 'many.jsonl', ['St.Paul St.Paul', 'pump pump.txt', '- gear']],
    ['pump.html', 'folder', ['pump pump', '- St.Paul']],
    ['shards', 'pump.html', ['pump pump', 'valve -']],
    ['many.csv', 'many.jsonl', ['gear gear', 'seal -', '- pump.txt', '- St.Paul']]
  ])('reads %s against %s', async (source, target, expected) => {
    const resolvePath = createScratchDirectory(FILES)
    const result = await readSource({ path: resolvePath(source), targetPath: resolvePath(target) })
    expect(listNames(result).sort()).toEqual(expected.sort())
  })

  it('reads a Parquet file', async () => {
    const resolvePath = createScratchDirectory({ 'b.jsonl': formatDocuments('1') })
    const connection = await (await DuckDBInstance.create()).connect()
    await connection.run(`COPY (SELECT i AS id, 'dog' AS text FROM range(2) t(i)) TO '${resolvePath('a.parquet')}'`)
    const result = await readSource({ path: resolvePath('a.parquet'), targetPath: resolvePath('b.jsonl') })
    expect([listNames(result), result.texts]).toEqual([['0 -', '1 1'], [['dog', 'text of 1']]])
  })

  it('keeps the documents of annotated files that have no partner', async () => {
    const formatDocument = (id: string) => `# newdoc id = ${id}\n1\tw\tw\tNOUN\t_\t_\t0\troot\t_\t_\n\n`
    const result = await readDirectories({
      'a/x.conllu': formatDocument('p') + formatDocument('q'),
      'b/x.conllu': formatDocument('q'),
      'b/y.conllu': formatDocument('p')
    })
    expect(listNames(result)).toEqual(['x/p -', 'x/q x/q', '- y/p'])
    expect(result.groups[2][1].sentences).toHaveLength(1)
  })

  it.each([
    [{ 'a.jsonl': '{"text": "x"}\n{"txt": "x"}' }, {}, /a\.jsonl, line 2: this object has no "text"/],
    [{ 'a.jsonl': '{"text": "x"}\n{"text": ' }, {}, /a\.jsonl, line 2: this is not a whole JSON object/],
    [{ 'a.json': '[{"text": "x"}]' }, {}, /a\.json, line 1: this is a JSON array, not JSON Lines/],
    [{ 'a.csv': 'x,y\n1,2' }, {}, /a\.csv: its header \("x, y"\) has no column "text"/],
    [{ 'a.csv': 'id,text\n1,a, b' }, {}, /a\.csv, line 2: this row has more cells than the header/],
    [{ 'a.csv': 'id,text\n1,a' }, { columns: 'id,source' }, /takes no --columns/],
    [{ 'a.conllu': 'x' }, {}, /a\.conllu: its format is conllu, and the other side's is not/],
    [{ 'a.tmx': 'x' }, {}, /a\.tmx: it holds both languages/],
    [{ 'a.doc': 'x' }, {}, /a\.doc: \.doc files are not read/]
  ])('rejects %j against JSON Lines', async (files, options, message) => {
    await expect(readFiles({ ...files, 'b.jsonl': formatDocuments('a') }, options)).rejects.toThrow(message)
  })
})

it('yields each document once, and pairs the n-th use of an id with its n-th on the other side', async () => {
  const idLists = fc.array(fc.constantFrom('a', 'b', 'c', 'f', ''), { maxLength: 8 })
  const createReader = (ids: string[]) => ({
    async *read() {
      for (const [index, name] of ids.entries()) yield { name, title: '', text: String(index) }
    }
  })
  const findIndices = (ids: string[], id: string) => [...ids.keys()].filter((index) => ids[index] === id)
  await fc.assert(
    fc.asyncProperty(idLists, idLists, async (sources, targets) => {
      const actual = []
      const readers = [createReader(sources), createReader(targets)] as const
      for await (const group of pairById(readers, { languages: ['en', 'de'] }, new ImportLog()))
        actual.push(group.map((document) => document?.text).join())
      const expected = [...new Set([...sources, ...targets])].flatMap((id) => {
        const [left, right] = [findIndices(sources, id), findIndices(targets, id)]
        if (id === '' && left.length !== right.length)
          return [...left.map((i) => `${i},`), ...right.map((i) => `,${i}`)]
        return Array.from({ length: Math.max(left.length, right.length) }, (_, n) => [left[n], right[n]].join())
      })
      expect(actual.sort()).toEqual(expected.sort())
    }),
    { seed: 1, numRuns: 300 }
  )
})

it('changes no distinct name, and numbers each repetition', () => {
  const names = new UniqueNames()
  const distinct = Array.from({ length: 20_000 }, (_, index) => `page${index}`)
  expect(distinct.filter((name) => names.claimName(name) !== name)).toEqual([])
  expect(distinct.filter((name) => names.claimName(name) !== `${name} (2)`)).toEqual([])
  expect(names.claimName('page0')).toBe('page0 (3)')
})
