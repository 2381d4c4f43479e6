import { DuckDBInstance } from '@duckdb/node-api'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { normaliseText } from '../../src-main/corpus/document'
import { createScratchDirectory } from '../support/scratch'
import { readFiles, readSource } from './import'

describe('CSV and TSV', () => {
  it.each([
    ['a header', 'source,target\n"A dog, big",Ein Hund\nnull,=1+1\n'],
    ['no header', '"A dog, big",Ein Hund\nnull,=1+1'],
    ['tabs', 'A dog, big\tEin Hund\nnull\t=1+1\n'],
    ['semicolons', 'A dog, big;Ein Hund\nnull;=1+1\n'],
    [
      'Excel',
      '\ufeffsep=;\r\nMy corpus;;\r\n;;\r\nNr;German;English\r\n1;Ein Hund;A dog, big\r\n;;\r\n2;=1+1;null\r\n'
    ],
    ['UTF-16', Buffer.from('\ufeff"EN-us"\t"text_de"\r\n"A dog, big"\tEin Hund\r\nnull\t=1+1\r\n', 'utf16le')],
    ['spaces after commas', 'Source text, Target text\n"A dog, big", "Ein Hund"\nnull, =1+1\n'],
    ['columns that name files', 'source_file|target_file|source|target\na|b|A dog, big|Ein Hund\nc|d|null|=1+1\n'],
    ['a column that names the origin', 'source|sourceText|targetText\nweb|A dog, big|Ein Hund\nweb|null|=1+1\n'],
    ['a repeated header', 'src|tgt\nA dog, big|Ein Hund\nsrc|tgt\nnull|=1+1\n']
  ])('reads a table with %s', async (_, content) => {
    expect((await readFiles({ 't.csv': content })).texts).toEqual([
      ['A dog, big', 'Ein Hund'],
      ['null', '=1+1']
    ])
  })

  it('reads ids and titles, and no other column', async () => {
    const { pairs } = await readFiles({ 't.csv': 'source_url,id,title_de,en,de,Source Title\nu,007,Hund,"a\nb",c,Dog' })
    expect(pairs).toEqual([
      {
        name: '007',
        sides: [
          { name: '007', title: 'Dog', text: 'a\nb' },
          { name: '007', title: 'Hund', text: 'c' }
        ]
      }
    ])
  })

  it('treats quotation marks in an unquoted TSV as text', async () => {
    const { texts } = await readFiles({ 't.tsv': '"Stop\tHalt\nnow"\tjetzt\n' })
    expect(texts).toEqual([
      ['"Stop', 'Halt'],
      ['now"', 'jetzt']
    ])
  })

  it.each([
    ['en,de\n"a\nb",c\nA dog, big,Ein Hund\n', /t\.csv, line 4: this row has 3 cells/],
    ['en,de\na,b\n"open,c\nd,e\n', /t\.csv, line 3: a quoted cell is never closed/],
    ['a,b,c\nd,e,f\n', /cannot tell which columns.*"en" and "de"/],
    ['fr,en\nchien,dog\n', /cannot tell which columns/]
  ])('rejects %j', async (content, message) => {
    await expect(readFiles({ 't.csv': content })).rejects.toThrow(message)
  })

  it('reads back any quoted table', async () => {
    const cell = fc.string({ unit: fc.constantFrom('x', ' ', ',', ';', '"', '\n', 'é') }).map((text) => `x${text}`)
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell)), fc.constantFrom(',', ';', '\t'), async (rows, separator) => {
        const lines = [['source', 'target'], ...rows].map((row) =>
          row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator)
        )
        expect((await readFiles({ 't.csv': lines.join('\r\n') })).texts).toEqual(
          rows.map((row) => row.map(normaliseText))
        )
      }),
      { seed: 1, numRuns: 60 }
    )
  })
})

describe('Parquet', () => {
  async function readParquet(query: string) {
    const path = createScratchDirectory()('pairs [1].parquet')
    await (await (await DuckDBInstance.create()).connect()).run(`COPY (${query}) TO '${path}'`)
    return readSource({ path })
  }

  it.each([
    `SELECT 9007199254740993 AS id, 'dog' AS source, 'Hund' AS target`,
    `SELECT '9007199254740993' AS id, {de: 'Hund', en: 'dog'} AS translation`,
    `SELECT 9007199254740993 AS id, {text: 'dog'} AS source, {text: ['Hund']} AS target`
  ])('reads %s', async (query) => {
    const { names, texts } = await readParquet(query)
    expect([names, texts]).toEqual([['9007199254740993'], [['dog', 'Hund']]])
  })

  it('keeps the order of many rows, and pairs none with a null side', async () => {
    const { names } = await readParquet(
      `SELECT {text: 'a'} AS en, CASE WHEN i > 0 THEN {text: 'b'} END AS de FROM range(5000) AS t(i)`
    )
    expect(names).toEqual(Array.from({ length: 4999 }, (_, index) => String(index + 2)))
  })

  it('names the columns that it found, or the damage', async () => {
    await expect(readParquet(`SELECT 'a' AS x, 'b' AS y`)).rejects.toThrow(/its columns are x, y/)
    await expect(readFiles({ 'p.parquet': 'not Parquet at all' })).rejects.toThrow(
      /p\.parquet: this is not a whole Parquet/
    )
  })
})

describe('TMX', () => {
  const formatUnit = (...variants: [string, string][]) =>
    `<tu>${variants.map(([language, text]) => `<tuv xml:lang="${language}"><note>no</note><seg>${text}</seg></tuv>`).join('')}</tu>\n`
  const buildTmxFile = (body: string, doctype = '<!DOCTYPE tmx SYSTEM "tmx14.dtd">') => ({
    'm.tmx': `<?xml version="1.0"?>${doctype}<tmx version="1.4"><body>\n${body}</body></tmx>`
  })

  it('takes the two languages in any order, without inline codes', async () => {
    const { texts, skipped } = await readFiles(
      buildTmxFile(
        formatUnit(
          ['DE-de', 'Ein<ph>&lt;br/></ph>Hund&#x1F;'],
          ['fr', 'chien'],
          ['en-US', 'A <bpt>{\\b</bpt><hi>big</hi><ept>}</ept>\n  <![CDATA[dog & co]]>']
        ) + formatUnit(['en', 'alone'])
      )
    )
    expect(texts).toEqual([['A big dog & co', 'Ein Hund']])
    expect(skipped).toEqual([{ reason: 'units that lack one of the two languages', count: 1, examples: ['2'] }])
  })

  it('distinguishes two language varieties', async () => {
    const { texts } = await readFiles(buildTmxFile(formatUnit(['en-US', 'color'], ['en-GB', 'colour'])), {}, [
      'en_GB',
      'en'
    ])
    expect(texts).toEqual([['colour', 'color']])
  })

  it.each([
    [buildTmxFile(formatUnit(['fr', 'a'], ['en', 'b'])), /no unit has both en and de. Choose two of: fr, en/],
    [{ 'm.tmx': `<tmx><body>${formatUnit(['de', 'a'], ['en', 'b'])}` }, /m\.tmx, line 2: this is not whole/],
    [buildTmxFile(formatUnit(['en', '&big;']), '<!DOCTYPE tmx [<!ENTITY big "aaaa">]>'), /line 2: .*undefined entity/],
    [buildTmxFile(formatUnit(['en', '<hi>'.repeat(1e5)])), /nest over 200 deep/]
  ])('rejects an invalid translation memory (%#)', async (files, message) => {
    await expect(readFiles(files)).rejects.toThrow(message)
  })
})
