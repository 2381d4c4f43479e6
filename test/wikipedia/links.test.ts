import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseSiteInfo } from '../../src-main/wikipedia/dump/site-info'
import { readLanglinks } from '../../src-main/wikipedia/links/langlinks'
import type { Link, LinkReader } from '../../src-main/wikipedia/links/link'
import { parseSqlValues, readSqlRows } from '../../src-main/wikipedia/links/sql-rows'
import { readSitelinks } from '../../src-main/wikipedia/links/wikidata'
import { createScratchDirectory } from '../support/scratch'
import { hasSharedData, resolveSharedData } from '../support/shared'
import { buildHeader, buildLanglinks, quoteMySqlString } from './dump-files'

async function readAllRows(content: string | Buffer, size = 1 << 20) {
  const bytes = Buffer.from(content)
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size)
  )
  const rows: string[] = []
  for await (const batch of readSqlRows(Readable.from(chunks), 'file')) for (const row of batch) rows.push(row)
  return rows
}

const buildWiki = (code: string) => parseSiteInfo('', { text: buildHeader(code), isUtf16: false }, undefined)

async function readAllLinks(read: LinkReader, path: string, source = 'de', links: Link[] = []) {
  const wikis = [buildWiki(source), buildWiki('en')] as const
  for await (const batch of read({ path, range: { start: 0, end: Infinity }, wikis })) links.push(...batch.links)
  return links
}

const writeLinks = (content: string) => createScratchDirectory({ links: content })('links')

describe('the SQL reader', () => {
  const text = fc.string({
    unit: fc.constantFrom(
      "'",
      '"',
      '\\',
      '(',
      ')',
      ',',
      ';',
      '\n',
      ' ',
      'é',
      '软',
      '😀',
      'n',
      '\nINSERT INTO x VALUES ('
    )
  })
  const row = fc.array(fc.oneof(text, fc.integer(), fc.constant(null)), { minLength: 1, maxLength: 4 })
  const statements = fc.array(fc.array(row, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 })
  const formatDump = (input: (string | number | null)[][][], separator: string) => {
    const formatValue = (cell: string | number | null) =>
      typeof cell === 'string' ? quoteMySqlString(cell) : String(cell ?? 'NULL')
    const inserts = input.map(
      (rows) =>
        `INSERT INTO \`t\` VALUES${separator || ' '}${rows.map((cells) => `(${cells.map(formatValue)})`).join(`,${separator}`)};\n`
    )
    return `/*!40000 ALTER TABLE \`t\` DISABLE KEYS */;\n${inserts.join('')}/*!40000 ALTER TABLE \`t\` ENABLE KEYS`
  }

  it('reads back any rows, in the old layout and the new, in chunks of any size', async () => {
    await fc.assert(
      fc.asyncProperty(
        statements,
        fc.constantFrom('', '\n', '\r\n'),
        fc.integer({ min: 1, max: 80 }),
        async (input, separator, size) => {
          const expected = input.flat().map((cells) => cells.map((cell) => String(cell ?? 'NULL')))
          expect((await readAllRows(formatDump(input, separator), size)).map(parseSqlValues)).toEqual(expected)
        }
      ),
      { seed: 1, numRuns: 200 }
    )
  })

  it('detects any truncation', async () => {
    await fc.assert(
      fc.asyncProperty(statements, fc.nat(), async (input, offset) => {
        const dump = formatDump(input, '')
        await expect(readAllRows(dump.slice(0, 43 + (offset % (dump.length - 43))))).rejects.toMatchObject({
          kind: 'incomplete'
        })
      }),
      { seed: 1, numRuns: 200 }
    )
  })

  it('reads doubled quotes, a list of columns and binary strings', async () => {
    const rows = await readAllRows("INSERT INTO t (`a`, `b`) VALUES (1, _binary 'l''eau'), (2, '');")
    expect(rows.map(parseSqlValues)).toEqual([
      ['1', "l'eau"],
      ['2', '']
    ])
  })
})

describe('langlinks', () => {
  it('are taken from either wiki', async () => {
    const rows: Parameters<typeof buildLanglinks>[1] = [
      [1, 'en', 'Dog'],
      [2, 'de', 'Hund'],
      [3, 'fr', 'en']
    ]
    expect(await readAllLinks(readLanglinks, writeLinks(buildLanglinks('dewiki', rows)))).toEqual([
      { side: 0, from: 1, to: 'Dog' }
    ])
    expect(await readAllLinks(readLanglinks, writeLinks(buildLanglinks('enwiki', rows)))).toEqual([
      { side: 1, from: 2, to: 'Hund' }
    ])
  })

  it('are refused from a third wiki, named or not', async () => {
    const third = buildLanglinks('frwiki', [
      [1, 'en', 'Dog'],
      [1, 'de', 'Hund']
    ])
    await expect(readAllLinks(readLanglinks, writeLinks(third))).rejects.toThrow(/links of frwiki/)
    await expect(readAllLinks(readLanglinks, writeLinks(third.split('\n')[1]))).rejects.toThrow(/third wiki/)
  })
})

describe('sitelinks', () => {
  const dog = { sitelinks: { dewiki: { title: 'Hund' }, enwiki: { title: 'Dog' }, enwikiquote: { title: 'Dogs' } } }
  const unlinked = { labels: { en: '"dewiki"' }, sitelinks: { enwiki: { title: 'Cat' } } }
  const [first, second] = [dog, unlinked].map((entity) => JSON.stringify(entity))

  it.each([`[\n${first},\n${second}\n]\n`, `${second}\r\n\r\n${first}\r\n`, JSON.stringify([unlinked, dog], null, 2)])(
    'are read from %j',
    async (text) => {
      expect(await readAllLinks(readSitelinks, writeLinks(text))).toEqual([
        { side: 0, from: 'Hund', to: 'Dog', isDisambiguation: false }
      ])
    }
  )

  it.each([`[\n${first},\n`, `[\n${first}`, `${first}\n${second.slice(0, -1)}`])(
    'are incomplete in %j',
    async (text) => {
      await expect(readAllLinks(readSitelinks, writeLinks(text))).rejects.toMatchObject({ kind: 'incomplete' })
    }
  )
})

describe.skipIf(!hasSharedData)('real files', () => {
  const resolveSqlDump = (table: string) => resolveSharedData('formats', 'wikisql', `avwiki-${table}.sql.gz`)

  it('reads every row of the SQL dumps', async () => {
    expect(await readAllRows(gunzipSync(readFileSync(resolveSqlDump('langlinks'))))).toHaveLength(350_320)
    expect(await readAllLinks(readLanglinks, resolveSqlDump('langlinks'), 'av')).toHaveLength(3290)
    const pages = (await readAllRows(gunzipSync(readFileSync(resolveSqlDump('page'))))).map(parseSqlValues)
    expect(pages.filter((values) => values.length === 15)).toHaveLength(8804)
  })

  it("finds the head of Wikidata's dump incomplete", async () => {
    const links: Link[] = []
    const file = resolveSharedData('formats', 'wikidata', 'entities-head.json.gz')
    await expect(readAllLinks(readSitelinks, file, 'fr', links)).rejects.toMatchObject({ kind: 'incomplete' })
    expect(links[0]).toMatchObject({ from: 'Écosse', to: 'Scotland' })
  })
})
