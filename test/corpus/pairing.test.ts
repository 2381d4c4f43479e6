import { symlinkSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { matchNames } from '../../src-main/corpus/pairing/match-names'
import { createScratchDirectory } from '../support/scratch'
import { readDirectories, readFiles, readSource } from './import'

/** Files whose content is their name. */
const buildFiles = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name.normalize('NFC')]))

describe('files paired by name', () => {
  it.each([
    ['manual_en.txt', 'manual_de.html'],
    ['manual.en', 'manual.de'],
    ['manual.en.txt', 'Manual.DE.TXT'],
    ['manual-en-US.txt', 'manual_de_AT.md'],
    ['en_001.txt', 'de_001.txt'],
    ['Manual (English).txt', 'Manual Deutsch.txt'],
    ['manual_ENG.txt', 'manual_ger.txt'],
    ['manual.txt', 'manual_de.txt'],
    ['2024/en/café.txt', '2024/de/cafe\u0301.txt'],
    ['__proto__', '__proto__'],
    ['St. Paul', 'St. Paul.txt']
  ])('pairs %s with %s', async (source, target) => {
    const { texts, notes } = await readDirectories(buildFiles(`a/${source}`, `b/${target}`, 'a/z.txt', 'b/z.txt'))
    expect(texts).toContainEqual([`a/${source}`, `b/${target}`.normalize('NFC')])
    expect(notes).toEqual([])
  })

  it('removes any suffix that all names of a side share', async () => {
    const { texts } = await readDirectories(buildFiles('a/x_E.txt', 'a/y_E.txt', 'b/x_trans.txt', 'b/y_trans.txt'))
    expect(texts).toEqual([
      ['a/x_E.txt', 'b/x_trans.txt'],
      ['a/y_E.txt', 'b/y_trans.txt']
    ])
  })

  it('leaves ambiguous names unpaired, reports them, and ignores system files', async () => {
    const result = await readDirectories(
      buildFiles(
        'a/ok.txt',
        'b/ok.txt',
        'a/ch1.txt',
        'b/ch2.txt',
        'a/two_en.txt',
        'a/two_en.md',
        'b/two_de.htm',
        'a/logo.png',
        'a/.DS_Store',
        'a/~$ok.docx',
        'b/.~lock.ok.txt#',
        'b/Thumbs.db',
        'a/__MACOSX/ok.txt',
        'a/study.duckdb'
      )
    )
    expect(result.names).toEqual(['ok'])
    expect(result.unpaired).toEqual([
      ['ch1.txt', 'two_en.md', 'two_en.txt'],
      ['ch2.txt', 'two_de.htm']
    ])
    expect(result.skipped).toEqual([{ reason: 'files of another kind', count: 1, examples: ['logo.png'] }])
  })

  it('separates the languages in one directory', async () => {
    const resolvePath = createScratchDirectory(
      buildFiles('m_de.txt', 'm_en.txt', 'en/n.txt', 'de/n.txt', 'o_en.txt', 'readme.txt')
    )
    const result = await readSource({ path: resolvePath() })
    expect(result.texts).toEqual([
      ['en/n.txt', 'de/n.txt'],
      ['m_en.txt', 'm_de.txt']
    ])
    expect(result.unpairedNames).toEqual([['o_en'], []])
    expect(result.skipped[0].examples).toEqual(['readme.txt'])
  })

  it('does not follow a cycle of symbolic links', async () => {
    const resolvePath = createScratchDirectory(buildFiles('a/x.txt', 'b/x.txt'))
    symlinkSync(resolvePath('a'), resolvePath('a', 'again'))
    expect((await readSource({ path: resolvePath('a'), targetPath: resolvePath('b') })).unpaired).toEqual([[], []])
  })

  it('pairs each name with its counterpart only', () => {
    const stems = fc.uniqueArray(fc.stringMatching(/^[a-c]{4,6}\d?$/))
    fc.assert(
      fc.property(stems, fc.nat(), fc.constantFrom('_de.docx', '.DE.txt', '.pdf'), (list, offset, ending) => {
        const targets = list.slice(offset % (list.length + 1)).reverse()
        const matches = matchNames(
          [list.map((stem) => `${stem}-en.pdf`), targets.map((stem) => stem + ending)],
          ['en', 'de'],
          true
        )
        expect(matches.map(([source, target]) => [list[source], targets[target]])).toEqual(
          targets.toReversed().map((stem) => [stem, stem])
        )
      }),
      { seed: 1 }
    )
  })
})

describe('a list of pairs', () => {
  const files = buildFiles('a/pump.txt', 'a/sub/valve.txt', 'a/spare.txt', 'b/Pumpe.txt', 'b/Ventil.txt')
  const expected = [
    ['a/pump.txt', 'b/Pumpe.txt'],
    ['a/sub/valve.txt', 'b/Ventil.txt']
  ]

  it('is given inline', async () => {
    const result = await readDirectories(files, {
      pairs: [
        ['pump.txt', 'Pumpe.txt'],
        ['sub/valve.txt', 'Ventil.txt']
      ]
    })
    expect(result.texts).toEqual(expected)
    expect(result.unpairedNames).toEqual([['spare'], []])
  })

  it.each([
    'pump.txt\tPumpe.txt\nsub/valve.txt\tVentil.txt\n',
    '\ufeffMy files;\r\nGerman;English\r\nPumpe.txt;pump.txt\r\n;\r\nventil.TXT;C:\\work\\a\\sub\\valve.txt\r\n'
  ])('is read from %j', async (list) => {
    expect(
      (await readDirectories(files, { pairsFile: createScratchDirectory({ 'list.csv': list })('list.csv') })).texts
    ).toEqual(expected)
  })

  it('is rejected if it names a missing file', async () => {
    await expect(readDirectories(files, { pairs: [['pump.txt', 'Pump.txt']] })).rejects.toThrow(
      /b: .* names "Pump.txt"/
    )
  })
})

it.each([
  [{ 'a.txt': 'x' }, {}, /Give the other language's file too/],
  [{ 'a.conllu': 'x' }, {}, /holds one language/],
  [{ 'a.tmx': 'x', 'b.tmx': 'x' }, {}, /takes one file that holds both languages/],
  [{ 'a.doc': 'x', 'b.docx': 'x' }, {}, /a\.doc: \.doc files are not read/],
  [{ 'a.txt': 'x' }, { format: 'tmz' }, /Did you mean "tmx"/]
])('rejects %j', async (files, options, message) => {
  await expect(readFiles(files, options)).rejects.toThrow(message)
})
