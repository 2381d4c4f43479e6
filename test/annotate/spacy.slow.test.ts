import { describe, expect, it } from 'vitest'
import { sentencesTable } from '../../src-main/annotate/tables'
import { readSentences, runVocabularyStages } from './support'

describe.skipIf(!process.env.CROSSLEX_PYTHON)('spaCy', () => {
  it('tags, lemmatises and parses, with repeated paragraphs, double spaces and empty documents', async () => {
    const paragraph = 'The dogs  chased a cat. They slept.'
    const first = `😀\n\n${paragraph}\n${paragraph}`
    const { annotation, text } = await runVocabularyStages(
      [
        [first, 'Las ciudades tienen casas.'],
        ['', ' '],
        [paragraph, 'Compré un libro.']
      ],
      { corpus: { languages: ['en', 'es'] }, settings: { annotator: 'spacy' } }
    )
    const sentences = await readSentences(annotation)
    expect(sentences[1]).toMatchObject({
      forms: ['The', 'dogs', 'chased', 'a', 'cat', '.'],
      lemmas: ['the', 'dog', 'chase', 'a', 'cat', '.'],
      tags: ['DET', 'NOUN', 'VERB', 'DET', 'NOUN', 'PUNCT'],
      heads: [1, 2, -1, 4, 2, 2],
      relations: ['det', 'nsubj', 'ROOT', 'det', 'dobj', 'punct']
    })
    expect(sentences.map(({ start }) => start)).toEqual([0, 3, 27, 39, 63, 0, 24])
    expect(text).toEqual([
      ['dog', 'cat', 'dog', 'cat', 'dog', 'cat'],
      ['ciudad', 'casa', 'libro']
    ])
  })

  it('parses neither code nor a copied paragraph', async () => {
    const copied = 'The farmer opens the gate in the morning and leads the horses to the field.'
    const source = `Las ciudades tienen casas con la opción --delete en el archivo /usr/bin/tool.\n${copied}`
    const { text } = await runVocabularyStages(
      [
        [source, `The cities have houses with a garden.\n${copied}`],
        ['Compré un libro en la tienda.', 'I bought a book in the shop.']
      ],
      { settings: { annotator: 'spacy' } }
    )
    expect(text[0]).toEqual(['ciudad', 'casa', 'opción', 'archivo', 'libro', 'tienda'])
  })

  it('takes the form where Chinese has no lemma, and keeps offsets after surrogate pairs', async () => {
    const { annotation, text } = await runVocabularyStages([['学生喜欢电脑。', 'I saw 😀 a dog. The dog ran.']], {
      corpus: { languages: ['zh', 'en'] },
      settings: { annotator: 'spacy' }
    })
    expect(text[0]).toEqual(['学生', '电脑'])
    const { start, length } = await annotation.read(sentencesTable)
    expect([[...start], [...length]]).toEqual([
      [0, 0, 15],
      [7, 14, 12]
    ])
  })
})
