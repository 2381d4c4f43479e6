import { writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { previewCorpus } from '../../src-main/corpus/preview'
import type { CorpusSource } from '../../src-main/corpus/source'
import { openTable } from '../../src-main/io/open-table'
import { readLexiconFile } from '../../src-main/io/read-lexicon'
import { readDirectories, readFiles, readSource } from '../corpus/import'
import { createScratchDirectory } from '../support/scratch'

test('a table in a random dialect reads back as it was written', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'qz é狗,;"\n'), maxLength: 5 }).map((text) => `q${text}z`)
  const dialect = fc.record({
    delimiter: fc.constantFrom('\t', ',', ';'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8' as const, 'utf16le' as const),
    header: fc.constantFrom([], [['source', 'target']], [['A title'], [], ['English', 'de']]),
    quotesAll: fc.boolean(),
    kind: fc.constantFrom('corpus' as const, 'lexicon' as const)
  })
  const file = createScratchDirectory()('table.csv')
  const property = fc.asyncProperty(
    fc.array(fc.tuple(cell, cell), { minLength: 1 }),
    dialect,
    async (rows, options) => {
      const quote = (text: string) =>
        options.quotesAll || /[,;"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
      const lines = [...options.header, ...rows].map((row) => row.map(quote).join(options.delimiter))
      writeFileSync(file, `\ufeff${lines.join(options.lineEnd)}`, options.encoding)
      const actual: string[][] = []
      const table = await openTable(file, options.kind, { languages: ['en', 'de'] })
      for await (const batch of table.readBatches()) actual.push(...batch.map(({ cells }) => cells))
      expect(actual).toEqual(
        options.kind === 'corpus' ? rows : rows.map((row) => row.map((text) => text.replace(/\s+/g, ' ')))
      )
    }
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each(['a\tb', 'a\nb', 'a\tb\tc\nd'])('a headerless TSV file may quote %j', async (text) => {
  const content = `"${text}"\tx\ny\t"${text}"\n`
  const spaced = text.replace(/\s/g, ' ')
  const expected = [
    [spaced, 'x'],
    ['y', spaced]
  ]
  const { texts } = await readFiles({ 't.tsv': content })
  expect(texts.map((pair) => pair.map((side) => side.replace(/\s/g, ' ')))).toEqual(expected)
  expect((await readLexiconFile(createScratchDirectory({ gold: content })('gold'))).pairs).toEqual(expected)
})

describe('XLSX', () => {
  type Sheet = (string | number | Date | null)[][]
  async function writeXlsx(...sheets: Sheet[]) {
    const toCell = (value: Sheet[0][0]) => (value instanceof Date ? { value, type: Date, format: 'yyyy-mm-dd' } : value)
    const named = sheets.map((rows, index) => ({ sheet: `S${index}`, data: rows.map((row) => row.map(toCell)) }))
    return createScratchDirectory({ 'list.xlsx': await writeWorkbook(named).toBuffer() })('list.xlsx')
  }

  test('is read as a lexicon, a corpus and a list of pairs', async () => {
    const path = await writeXlsx(
      [['About this list']],
      [['Title'], [], ['de', 'en'], ['Hund', 'dog'], [7, new Date('2020-03-01')]]
    )
    const expected = [
      ['dog', 'Hund'],
      ['2020-03-01', '7']
    ]
    expect(await readLexiconFile(path, { languages: ['en', 'de'] })).toMatchObject({
      pairs: expected,
      layout: { headerLine: 3 }
    })
    expect((await readSource({ path })).texts).toEqual(expected)
    const pairsFile = await writeXlsx([['dog.txt', 'Hund.txt']])
    expect((await readDirectories({ 'a/dog.txt': 'a', 'b/Hund.txt': 'b' }, { pairsFile })).texts).toEqual([['a', 'b']])
  })

  test('is refused with two tables, with too many cells, or when damaged', async () => {
    await expect(readLexiconFile(await writeXlsx([['a', 'b']], [['c', 'd']]))).rejects.toThrow('"S0", "S1" each hold')
    const sparse: Sheet = [[...Array<null>(9999).fill(null), 'a'], ...Array<Sheet[0]>(6000).fill(['b'])]
    await expect(readLexiconFile(await writeXlsx(sparse))).rejects.toThrow('50 million cells')
    await expect(readLexiconFile(createScratchDirectory({ 'a.xlsx': 'a\tb' })('a.xlsx'))).rejects.toThrow('is damaged')
  })
})

describe('a corpus', () => {
  const previewSource = async (source: CorpusSource) =>
    (await previewCorpus({ languages: ['en', 'de'], sources: [source] }))[0]

  test.each([
    ['t.csv', 'Hund,dog\n'],
    ['t.csv', 'source,target\nHund,dog\n'],
    ['t.csv', 'de,en\nHund,dog\n'],
    ['t.jsonl', '{"source": "Hund", "target": {"text": "dog"}}'],
    ['t.jsonl', '{"translation": {"de": "Hund", "en": "dog"}}']
  ])('with swapSides has its text swapped unless languages name it: %s %j', async (name, content) => {
    expect((await readFiles({ [name]: content }, { swapSides: true })).texts).toEqual([['dog', 'Hund']])
  })

  test('with unknown columns is previewed, and read once they are named', async () => {
    const path = createScratchDirectory({ 't.csv': 'Nr,A,B\n7,Hund,dog\n' })('t.csv')
    expect(await previewSource({ path })).toMatchObject({
      pairs: [],
      table: { problem: expect.stringContaining('--columns') }
    })
    expect(await readSource({ path, columns: 'id,target,source', header: 1 })).toMatchObject({
      names: ['7'],
      texts: [['dog', 'Hund']]
    })
  })

  test('of two text files with unequal line counts is previewed as two documents', async () => {
    const getPath = createScratchDirectory({
      'a.txt': 'a\n'.repeat(20),
      'b.txt': 'b\n'.repeat(21),
      'c.txt': `${'c\n'.repeat(20)}\n`
    })
    const source = { path: getPath('a.txt'), targetPath: getPath('b.txt') }
    expect(await previewSource(source)).toMatchObject({
      format: 'documents',
      pairs: [{ name: 'a' }]
    })
    expect((await previewSource({ ...source, format: 'lines' })).pairs).toEqual([])
    expect((await previewSource({ ...source, targetPath: getPath('c.txt') })).format).toBe('lines')
  })
})

test('an XLSX file may leave out the addresses of its cells', async () => {
  const writeRow = (...words: string[]) =>
    `<row>${words.map((word) => `<c t="inlineStr"><is><t>${word}</t></is></c>`).join('')}</row>`
  const parts = unzipSync(await writeWorkbook([['a']]).toBuffer())
  parts['xl/worksheets/sheet1.xml'] = strToU8(
    `<worksheet><sheetData>${writeRow('dog', 'Hund')}${writeRow('door', 'Tür')}</sheetData></worksheet>`
  )
  const { pairs } = await readLexiconFile(createScratchDirectory({ 'a.xlsx': zipSync(parts) })('a.xlsx'))
  expect(pairs.map(String)).toEqual(['dog,Hund', 'door,Tür'])
})
