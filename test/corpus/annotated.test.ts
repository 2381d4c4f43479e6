import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { TagMap } from '../../src-main/corpus/annotated/tag-map'
import type { Document } from '../../src-main/corpus/document'
import { ImportLog } from '../../src-main/corpus/import-log'
import { readDirectories, readFiles } from './import'

const formatToken = (id: number | string, form: string, head: number | string = 0, misc = '_') =>
  `${id}\t${form}\t_\tNOUN\t_\t_\t${head}\tdep\t_\t${misc}\n`
const formatDocuments = (...ids: string[]) => ids.map((id) => `# newdoc id = ${id}\n${formatToken(1, id)}\n`).join('')
const getTokens = (document: Document) => document.sentences!.flatMap((sentence) => sentence.tokens)
const getSentences = ({ text, sentences }: Document) => sentences!.map(({ start, end }) => text.slice(start, end))

async function parseFile(extension: string, content: string, language = 'de') {
  const result = await readFiles({ [`a.${extension}`]: content, [`b.${extension}`]: content }, {}, [language, language])
  return { ...result, document: result.pairs[0].sides[0] }
}

describe('CoNLL-U', () => {
  it('creates no token for a multiword range or an empty node', async () => {
    const { document } = await parseFile(
      'conllu',
      formatToken('1-2', 'im', '_') +
        formatToken(1, 'in', 3) +
        formatToken(2, 'dem', 3) +
        formatToken(3, 'Haus', 0, 'SpaceAfter=No') +
        formatToken('3.1', 'ist', '_')
    )
    expect(document.text).toBe('im Haus')
    expect(getTokens(document).map(({ form, lemma, head }) => [form, lemma, head])).toEqual([
      ['in', 'in', 2],
      ['dem', 'dem', 2],
      ['Haus', 'Haus', -1]
    ])
  })

  it('keeps the word #', async () => {
    expect(getTokens((await parseFile('conllu', `# text = #\n${formatToken(1, '#')}`)).document)[0].form).toBe('#')
  })

  it('pairs by id in any order, and joins a document that repeats its id', async () => {
    const { texts, unpaired } = await readFiles({
      'a.conllu': formatDocuments('x', 'y', 'y', 'lone', 'n1_en'),
      'b.conllu': formatDocuments('n1_de', 'y', 'x')
    })
    expect(texts).toEqual([
      ['y\ny', 'y'],
      ['x', 'x'],
      ['n1_en', 'n1_de']
    ])
    expect(unpaired).toEqual([['lone'], []])
  })

  it('pairs documents with no id in order, if there are as many', async () => {
    const formatUnnamedDocuments = (count: number) => `# newdoc\n${formatToken(1, 'w')}\n`.repeat(count)
    expect(
      (await readFiles({ 'a.conllu': formatUnnamedDocuments(2), 'b.conllu': formatUnnamedDocuments(2) })).names
    ).toEqual(['1', '2'])
    const unequal = await readFiles({ 'a.conllu': formatUnnamedDocuments(3), 'b.conllu': formatUnnamedDocuments(2) })
    expect(unequal.unpairedNames).toEqual([
      ['1', '2', '3'],
      ['1', '2']
    ])
  })

  it.each([
    [formatToken(1, 'a') + '2\tb\t_', /a\.conllu, line 2: .* has 3 in all/],
    [formatToken(1, 'a', 5), /line 1: the head "5" is no word/],
    [formatToken(1, 'a') + formatToken(3, 'b'), /line 2: word 2 is missing/]
  ])('rejects %j', async (content, message) => {
    await expect(parseFile('conllu', content)).rejects.toThrow(message)
  })
})

describe('CoNLL-X', () => {
  const MALT =
    '1\tPierre\t_\tN\tNNP\t_\t2\tSUB\t_\t_\n2\tsells\tsell\tV\tVBZ\t_\t0\tROOT\t_\t_\n3\tcars\t_\tN\tNNS\t_\t2\tOBJ\n\n'

  it("reads MaltParser's tags and labels", async () => {
    expect(getTokens((await parseFile('conll', MALT, 'en')).document)).toEqual([
      { form: 'Pierre', lemma: 'Pierre', pos: 'PROPN', head: 1, relation: 'SUB' },
      { form: 'sells', lemma: 'sell', pos: 'VERB', head: -1, relation: 'ROOT' },
      { form: 'cars', lemma: 'cars', pos: 'NOUN', head: 1, relation: 'OBJ' }
    ])
  })

  it('pairs directories by file name', async () => {
    const { names } = await readDirectories({
      'a/x_en.conll': formatToken(1, 'a'),
      'b/x_de.conll': formatToken(1, 'b'),
      'a/log.txt': ''
    })
    expect(names).toEqual(['x_en/1'])
  })

  it('leaves the partner of an empty file unpaired', async () => {
    expect((await readDirectories({ 'a/x.conll': formatToken(1, 'a'), 'b/x.conll': '' })).unpaired).toEqual([
      ['x/1'],
      []
    ])
  })

  it('splits long files that mark no document into even parts', async () => {
    const { pairs, notes } = await readFiles({
      'a.conll': formatToken(1, 'a').repeat(10_002),
      'b.conll': formatToken(1, 'b').repeat(6)
    })
    expect(pairs.map(({ sides }) => sides.map((side) => side.sentences!.length))).toEqual([
      [5001, 3],
      [5001, 3]
    ])
    expect(notes[0]).toMatch(/mark no documents/)
  })
})

describe('TreeTagger', () => {
  it('resolves unknown and alternative lemmas, and counts them', async () => {
    const { document, mended } = await parseFile('vrt', 'Blorf\tNN\t<unknown>\nWeine\tNN\tWein|Weinen\n|\tSYM\t|')
    expect(getTokens(document).map((token) => token.lemma)).toEqual(['Blorf', 'Wein', '|'])
    expect(mended.map(({ count, examples }) => [count, examples])).toEqual([
      [2, ['Blorf']],
      [2, ['Wein|Weinen']]
    ])
  })

  it('keeps words that start with # or <', async () => {
    const { document } = await parseFile('vrt', '#\tSYM\t#\n#nlp\tNN\t<unknown>\n<\tSYM\t<unknown>\n&amp;\tKON\t&amp;')
    expect(getTokens(document).map((token) => token.lemma)).toEqual(['#', '#nlp', '<', '&'])
  })

  it('ends sentences at their closing tag, or else at a full stop', async () => {
    const rows = 'a\tNN\ta\n.\tSENT\t.\nb\tNN\tb\n'
    const { pairs } = await parseFile(
      'tt',
      `<doc id='x' title="A &amp; B">\n<text>\n<s>\n${rows}</s>\n</text>\n</doc>\n<doc id=y>\n${rows}`,
      'en'
    )
    expect(pairs.map(({ name, sides }) => [name, sides[0].title, getSentences(sides[0])])).toEqual([
      ['x', 'A & B', ['a . b']],
      ['y', '', ['a .', 'b']]
    ])
  })

  it.each([
    ['en', 'NNS NP VVD JJR', 'NOUN PROPN VERB ADJ'],
    ['es', 'NC NP VLfin ADJ ncfs000 np00000 vmip3s0', 'NOUN PROPN VERB ADJ NOUN PROPN VERB'],
    ['it', 'NOM NPR VER:pres PRE:det', 'NOUN PROPN VERB ADP'],
    ['fr', 'NOM NAM VER:pper DET:ART', 'NOUN PROPN VERB DET'],
    ['nl', 'nounpl nounprop verbpressg det__art $.', 'NOUN PROPN VERB DET PUNCT'],
    ['de', 'NN NE VVFIN ADJA $(', 'NOUN PROPN VERB ADJ PUNCT'],
    ['zh-cn', 'n ns v ew NN NR VV PU', 'NOUN PROPN VERB PUNCT NOUN PROPN VERB PUNCT'],
    ['fi', 'NOUN N_Nom', 'NOUN X']
  ])('maps the tags of %s', (language, tags, expected) => {
    const map = new TagMap(language, new ImportLog())
    expect(tags.split(' ').map((tag) => map.mapToPos(tag))).toEqual(expected.split(' '))
  })

  it("rejects another language's tags", async () => {
    await expect(parseFile('vrt', 'casa\tNC\tcasa\n'.repeat(50), 'en')).rejects.toThrow(
      /tags such as NC .* order of the languages/
    )
  })
})

describe('both parsers', () => {
  const form = fc.oneof(
    fc.constantFrom('#', '_', '|', '__proto__', '😀', 'e\u0301', 'New York', '1-2'),
    fc.stringMatching(/^[a-z#|=]{1,5}$/)
  )
  const corpus = fc.array(fc.array(fc.array(form, { minLength: 1 }), { minLength: 1 }), { minLength: 1, maxLength: 4 })
  const writers = {
    conllu: (sentences: string[][], id: number) =>
      `# newdoc id = ${id}\n${sentences.map((forms) => `${forms.map((text, index) => formatToken(index + 1, text, index)).join('')}\n`).join('')}`,
    vrt: (sentences: string[][], id: number) =>
      `<text id="${id}">\n${sentences.map((forms) => `<s>\n${forms.map((text) => `${text}\tNN\t${text}\n`).join('')}</s>\n`).join('')}</text>\n`
  }

  it.each(Object.entries(writers))('read back any %s file, with valid offsets', async (extension, write) => {
    await fc.assert(
      fc.asyncProperty(corpus, fc.constantFrom('\n', '\r\n'), async (input, lineEnd) => {
        const { pairs } = await parseFile(extension, input.map(write).join('').replaceAll('\n', lineEnd))
        const expected = input.map((sentences) => sentences.map((forms) => forms.map((text) => text.normalize('NFC'))))
        expect(
          pairs.map(({ sides }) => sides[0].sentences!.map(({ tokens }) => tokens.map((token) => token.lemma)))
        ).toEqual(expected)
        expect(pairs.map(({ sides }) => getSentences(sides[1]))).toEqual(
          expected.map((sentences) => sentences.map((forms) => forms.join(' ')))
        )
      }),
      { seed: 1, numRuns: 50 }
    )
  })

  it.each(Object.entries(writers))(
    'read a damaged %s file or reject it with an InputError',
    async (extension, write) => {
      await fc.assert(
        fc.asyncProperty(
          corpus,
          fc.nat(),
          fc.nat(9),
          fc.string({ unit: fc.constantFrom('\t', '\n', '<', '-', '1', '#') }),
          async (input, position, deletedLength, noise) => {
            const text = input.map(write).join('')
            const offset = position % text.length
            const damaged = text.slice(0, offset) + noise + text.slice(offset + deletedLength)
            const outcome = await readFiles({ [`a.${extension}`]: damaged, [`b.${extension}`]: text }).then(
              () => 'read',
              (error) => error.name
            )
            expect(['read', 'InputError']).toContain(outcome)
          }
        ),
        { seed: 1, numRuns: 100 }
      )
    }
  )
})
