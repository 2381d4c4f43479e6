import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { normaliseText } from '../../src-main/corpus/document'
import { createScratchDirectory } from '../support/scratch'
import { readFiles, readSource } from './import'

describe('JSON Lines', () => {
  const LINES =
    '{"id": 7, "source": {"title": "Dog", "text": "a dog\\r\\n\\r\\n barks "}, "target": {"text": "ein Ru\u0308de"}}\n' +
    '\n{"source": "cat", "target": "Katze"}\n{"id": "gap", "source": {"text": null}, "target": "Maus"}\n'

  it.each([
    ['pairs.jsonl', LINES],
    ['pairs.JSONL.gz', gzipSync(LINES)],
    ['windows.jsonl', Buffer.from('\ufeff' + LINES.replaceAll('\n', '\r\n'), 'utf16le')]
  ])('reads %s', async (name, content) => {
    const { groups, notes } = await readSource({ path: createScratchDirectory({ [name]: content })(name) })
    expect(groups).toEqual([
      [
        { name: '7', title: 'Dog', text: 'a dog\nbarks' },
        { name: '7', title: '', text: 'ein Rüde' }
      ],
      [
        { name: '3', title: '', text: 'cat' },
        { name: '3', title: '', text: 'Katze' }
      ],
      [undefined, { name: 'gap', title: '', text: 'Maus' }]
    ])
    expect(notes).toEqual([])
  })

  it('keeps the side that a record has, and skips a record with no text', async () => {
    const { unpairedNames, notes } = await readFiles({
      'p.jsonl': '{"source": "dog"}\n{"de": "Maus"}\n{"en": " ", "de": ""}'
    })
    expect(unpairedNames).toEqual([['1'], ['2']])
    expect(notes).toEqual(['Left out records with no text: 1 (3).'])
  })

  it.each([
    '{"Source": {"Text": "dog"}, "Target": {"name": "h.txt", "Text": "Hund"}}',
    '{"translation": {"de": "Hund", "en": "dog"}}',
    '{"source": "web", "en": "dog", "de": ["Hund"]}',
    '{"src_text": "dog", "tgt_text": "Hund", "links": [{"to": "cat"}]}'
  ])('finds the texts of %s as in a table', async (line) => {
    expect((await readSource({ path: createScratchDirectory({ 'p.jsonl': line })('p.jsonl') })).texts).toEqual([
      ['dog', 'Hund']
    ])
  })

  it.each([
    ['{"source": "a", "targ', /p\.jsonl, line 2: this is not a whole JSON object/],
    ['{"from": "a", "to": "b"}', /p\.jsonl, line 2: neither "source" nor "target" has a "text"/],
    ['{"source": "web", "text": "b"}', /p\.jsonl, line 2: this is one document, not a pair/]
  ])('names the line of %s', async (line, message) => {
    const resolvePath = createScratchDirectory({ 'p.jsonl': `{"source": "a", "target": "b"}\n${line}` })
    await expect(readSource({ path: resolvePath('p.jsonl') })).rejects.toThrow(message)
  })
})

describe('two files paired by line', () => {
  const readLines = (en: string, de: string, format?: string) => {
    const resolvePath = createScratchDirectory({ 'c.en': en, 'c.de': de })
    return readSource({ path: resolvePath('c.en'), targetPath: resolvePath('c.de'), format })
  }

  it('keeps the line opposite a blank one without a partner', async () => {
    const { texts, unpairedNames, skipped } = await readLines('dog\n\nfish\n', 'Hund\nKatze\nFisch\n')
    expect(texts).toEqual([
      ['dog', 'Hund'],
      ['fish', 'Fisch']
    ])
    expect(unpairedNames).toEqual([[], ['2']])
    expect(skipped).toEqual([{ reason: 'empty documents', count: 1, examples: ['2'] }])
  })

  it('reads files of unequal length as two documents, and gives both counts', async () => {
    const { texts, notes } = await readLines('a\nb\nc\n', 'x\ny\n')
    expect(texts).toEqual([['a\nb\nc', 'x\ny']])
    expect(notes).toEqual([expect.stringMatching(/3 and 2 lines, so they cannot be paired by line.*--format lines/)])
  })

  it('pairs no lines of files of unequal length, if the format is named', async () => {
    const { unpairedNames, pairs, notes } = await readLines('a\n\nc\n', 'x\ny\n', 'lines')
    expect([pairs, unpairedNames]).toEqual([
      [],
      [
        ['1', '3'],
        ['1', '2']
      ]
    ])
    expect(notes).toEqual([expect.stringMatching(/3 and 2 lines, so they cannot be paired by line/)])
  })

  it('does not count a final newline as a document', async () => {
    expect((await readLines('a\nb\n\n', 'x\ny')).names).toEqual(['1', '2'])
  })
})

it('normalises any text to a fixed point in NFC with no blank line', () => {
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(
          fc.constantFrom('\n', '\r', ' ', '\u0301', '\u00ad', '\ud800'),
          fc.string({ unit: 'binary', maxLength: 1 })
        )
      }),
      (text) => {
        const normalised = normaliseText(text)
        expect(normaliseText(normalised)).toBe(normalised)
        expect(normalised).toBe(normalised.normalize('NFC'))
        expect(normalised).not.toMatch(/\r|\s\n|\n\s|\p{Cs}/u)
      }
    ),
    { seed: 1 }
  )
})
