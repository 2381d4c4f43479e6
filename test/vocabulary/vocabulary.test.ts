import { describe, expect, it } from 'vitest'
import {
  type DocumentInput,
  listEntries,
  parseSentences,
  runAnnotateStage,
  runVocabularyStages
} from '../annotate/support'

const TOKENS = { settings: { annotator: 'tokens' } }

describe('the vocabulary', () => {
  it('orders entries by frequency and spelling, and keeps the order of the text', async () => {
    const pairs: [DocumentInput, DocumentInput][] = [
      ['the b\n\nB 1 __proto__', 'x'],
      ['', 'y x'],
      ['b the', 'x']
    ]
    const { words, text, occurrences, result } = await runVocabularyStages(pairs, TOKENS)
    expect(words[0].map(({ word, frequency, documents }) => [word, frequency, documents])).toEqual([
      ['b', 3, 2],
      ['the', 2, 2],
      ['1', 1, 1],
      ['__proto__', 1, 1]
    ])
    expect(text[0]).toEqual(['the', 'b', 'b', '1', '__proto__', 'b', 'the'])
    expect([...occurrences.document]).toEqual([0, 0, 0, 0, 0, 2, 2, 0, 1, 1, 2])
    expect([...occurrences.sentence]).toEqual([0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0])
    expect(result.report).toMatchObject({ words: [4, 2], occurrences: [7, 4], notes: [] })
  })

  it('is the same however many tasks annotated the corpus', async () => {
    const pairs: [DocumentInput, DocumentInput][] = [
      ['Las casas de campo.', 'The country houses.'],
      ['', 'of the'],
      ['Una casa de campo y un perro.', 'A country house and a dog.']
    ]
    const options = { settings: { phrases: true } }
    const [fewTasks, manyTasks] = [
      await runVocabularyStages(pairs, options),
      await runVocabularyStages(pairs, options, 1e12)
    ]
    expect([fewTasks.annotation.reports.length, manyTasks.annotation.reports.length]).toEqual([2, 6])
    expect([manyTasks.words, manyTasks.occurrences]).toEqual([fewTasks.words, fewTasks.occurrences])
  })

  it('keeps the ids of documents after one with only stop words, and reports it', async () => {
    const { occurrences, result } = await runVocabularyStages([
      ['perro', 'dog'],
      ['de la', 'cat'],
      ['pez', 'fish']
    ])
    expect([...occurrences.document]).toEqual([0, 2, 0, 1, 2])
    expect(result.report.notes).toContainEqual(expect.stringContaining('in 1 of the source documents'))
  })

  it('gives a Turkish word one entry, with or without its dotted capital', async () => {
    expect(await listEntries('tr', 'İnsan insan')).toEqual(['insan', 'insan'])
  })

  it('truecases words, ignoring sentence-initial capitals', async () => {
    const german = 'Schnell sind die Häuser. Schnell ist SQL. Schnell ist es. Haus um Haus ist schnell. Heizen!'
    const { words } = await runVocabularyStages([[german, 'x1']], { corpus: { languages: ['de', 'en'] } })
    expect(words[0].map(({ display }) => display)).toEqual(['schnell', 'Haus', 'heizen', 'SQL'])
  })

  it('excludes function words, numbers, single letters and URLs, and notes the missing tagger', async () => {
    const { text, result } = await runVocabularyStages([
      ['perro', "The dog's 2nd bone isn't at www.example.org, x or 12."]
    ])
    expect(text[1]).toEqual(['dog', 'bone'])
    expect(result.report.notes).toEqual([
      expect.stringContaining('1 piece of code'),
      expect.stringContaining('no tagger')
    ])
  })

  it.each([
    [{ 'min-count': 2 }, 'house house'],
    [{ 'stop-list': ['HOUSE'] }, 'garden fence'],
    [{ 'stop-words': false }, 'the house the house garden and fence'],
    [{ 'longest-sentence': 2 }, 'houses'],
    [{ 'lower-case': false }, 'House house garden fence']
  ])('applies the settings %j', async (settings, entries) => {
    expect(await listEntries('en', 'The Houses. The house, garden and fence.', settings)).toEqual(entries.split(' '))
  })

  it('folds Chinese to simplified characters with simplify, and suggests it for mixed scripts', async () => {
    expect(await listEntries('zh', '我們的電腦和电脑', { simplify: true })).toEqual(['电脑', '电脑'])
    expect(await listEntries('zh-cn', '電腦')).toEqual(['电脑'])
    const { text, result } = await runVocabularyStages([['電腦和电脑', 'word']], {
      corpus: { languages: ['zh', 'en'] }
    })
    expect(text[0]).toEqual(['電腦', '电脑'])
    expect(result.report.notes).toContainEqual(expect.stringContaining('simplify=true'))
  })

  it('guesses nouns without a tagger on request, and notes an unsupported language', async () => {
    const settings = { 'parts-of-speech': 'noun' }
    const pair: [DocumentInput, DocumentInput] = [
      '学生喜欢新电脑。',
      'The dogs of the Romans slowly ate a big bone of a dog.'
    ]
    const guessed = await runVocabularyStages([pair], { corpus: { languages: ['zh', 'en'] }, settings })
    expect(guessed.text).toEqual([
      ['学生', '电脑'],
      ['dog', 'dog']
    ])
    const { text, result } = await runVocabularyStages([['koira juoksee', 'a dog']], {
      corpus: { languages: ['fi', 'en'] },
      settings
    })
    expect(text[0]).toEqual(['koira', 'juoksee'])
    expect(result.report.notes).toContainEqual(expect.stringContaining('all content words of "fi" are kept'))
  })

  it('takes the lemmas of nouns from tagged text, or the requested parts of speech', async () => {
    const text = parseSentences('The/the/DET cans/can/NOUN can//AUX hold//VERB Rome//PROPN 5//NOUN')
    const corpus = { languages: ['en', 'en'], annotation: 'tagged' } as const
    const nouns = await runVocabularyStages([[text, text]], { corpus })
    expect(nouns.words[0]).toEqual([{ word: 'can', display: 'can', pos: 'NOUN', frequency: 1, documents: 1 }])
    const verbsAndNames = await runVocabularyStages([[text, text]], {
      corpus,
      settings: { 'parts-of-speech': 'verb,propn' }
    })
    expect(verbsAndNames.text[0]).toEqual(['hold', 'rome'])
  })

  it('names the remedy when a side has no word left', async () => {
    await expect(runVocabularyStages([['perro', 'dog']], { settings: { 'min-count': 5 } })).rejects.toThrow(
      /source.*min-count=1/
    )
    await expect(runVocabularyStages([['perro', 'of the']])).rejects.toThrow(/target side \(en\).*stop-words/)
  })

  it('refuses to import annotation from raw text', async () => {
    await expect(runAnnotateStage([['a', 'b']], { settings: { annotator: 'imported' } })).rejects.toThrow('CoNLL-U')
  })
})
