import { describe, expect, it } from 'vitest'
import { type DocumentInput, parseSentences, runVocabularyStages } from '../annotate/support'

async function extractPhrases(language: string, text: DocumentInput, annotation: 'none' | 'tagged' = 'none') {
  const buildOptions = (phrases: boolean) => ({
    corpus: { languages: [language, language] as const, annotation },
    settings: { phrases, 'min-count': 3 }
  })
  const [withoutPhrases, withPhrases] = [
    await runVocabularyStages([[text, text]], buildOptions(false)),
    await runVocabularyStages([[text, text]], buildOptions(true))
  ]
  const singleWords = new Set(withoutPhrases.words[0].map(({ word }) => word))
  expect(withPhrases.text[0].filter((word) => singleWords.has(word))).toEqual(withoutPhrases.text[0])
  const phrases = withPhrases.words[0].filter(({ word }) => !singleWords.has(word))
  for (const { word, frequency } of phrases)
    expect(withPhrases.text[0].filter((token) => token === word)).toHaveLength(frequency)
  return phrases.map(({ display, frequency }) => [display, frequency])
}

describe('phrases', () => {
  it('counts the inflections of a phrase together, with stop words inside, and keeps its words', async () => {
    const text =
      'Apri il foglio di calcolo. Chiudi i fogli di calcolo. Ecco dei fogli di calcolo. Un foglio di calcolo.'
    expect(await extractPhrases('it', text)).toEqual([['foglio di calcolo', 4]])
  })

  it('spells a phrase as the corpus does', async () => {
    const spanish = 'Abra la base de datos. Cierre una base de datos. Hay unas bases de datos. Un dato.'
    expect(await extractPhrases('es', spanish)).toEqual([['base de datos', 3]])
    const french = 'Lisez le mode d’emploi. Voici un mode d’emploi. Gardez ce mode d’emploi.'
    expect(await extractPhrases('fr', french)).toEqual([["mode d'emploi", 3]])
    expect(await extractPhrases('zh', '他的右键菜单。在右键菜单上。该右键菜单很长。')).toEqual([['右键菜单', 3]])
  })

  it('excludes collocations nested in a longer phrase', async () => {
    const text = 'Press the right mouse button. Hold a right mouse button. Where is your right mouse button?'
    expect(await extractPhrases('en', text)).toEqual([['right mouse button', 3]])
  })

  it('ignores duplicate sentences, and collocations that are not noun phrases', async () => {
    const boilerplate = 'See the related topics.\n'.repeat(9)
    const commands = 'Click Save.\nThen click Save.\nNow click Save.\n'
    const clauses = 'The function returns a sum. The function returns the mean. A function returns its name.'
    expect(await extractPhrases('en', boilerplate + commands + clauses)).toEqual([])
  })

  it('takes adjectives and nouns from tagged text', async () => {
    const text = parseSentences(
      'use//VERB regular//ADJ expressions/expression/NOUN',
      'use//VERB regular//ADJ expression//NOUN here//ADV',
      'we//PRON use//VERB regular//ADJ expressions/expression/NOUN'
    )
    expect(await extractPhrases('en', text, 'tagged')).toEqual([['regular expression', 3]])
  })
})
