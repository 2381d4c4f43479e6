import { describe, expect, it } from 'vitest'
import { readDirectories } from './import'

describe('Europarl', () => {
  it('pairs the chapters of each sitting', async () => {
    const { names, texts, unpairedNames } = await readDirectories({
      'a/ep-00-01-17.txt':
        '<CHAPTER ID=1>\nResumption\n<SPEAKER ID=1 NAME="President">\nI declare.\n<P>\nAlthough.\n<CHAPTER ID=2>\nAgenda\n<CHAPTER ID=3>\nVotes\n',
      'b/ep-00-01-17.txt': '<CHAPTER ID="001">\nWiederaufnahme\n<CHAPTER ID="003">\nAbstimmungen\n',
      'b/ep-00-01-18.txt': '<CHAPTER ID=1>\nProtokoll\n'
    })
    expect(names).toEqual(['ep-00-01-17/1', 'ep-00-01-17/3'])
    expect(texts).toEqual([
      ['Resumption\nI declare.\nAlthough.', 'Wiederaufnahme'],
      ['Votes', 'Abstimmungen']
    ])
    expect(unpairedNames).toEqual([['ep-00-01-17/2'], ['ep-00-01-18/1']])
  })
})

describe('WikiExtractor', () => {
  const formatArticle = (id: number, title: string, text: string) =>
    `<doc id="${id}" url="u" title="${title}">\n${title}\n\n${text}\n</doc>\n`
  const files = {
    'a/AA/wiki_00': formatArticle(1, 'Dog', 'A dog &amp; a &lt;br&gt;bone.__NOTOC__'),
    'a/AB/wiki_00': formatArticle(2, 'New York', 'A city.'),
    'b/AA/wiki_00':
      '{"id": "1", "title": "New York", "text": "Eine Stadt."}\n{"id": "2", "title": "Hund", "text": "Ein Hund."}\n'
  }

  it('pairs by equal titles, never by page number', async () => {
    const { texts, unpairedNames } = await readDirectories(files)
    expect(texts).toEqual([['A city.', 'Eine Stadt.']])
    expect(unpairedNames).toEqual([['Dog'], ['Hund']])
  })

  it('pairs by a list of titles', async () => {
    const { texts } = await readDirectories(files, {
      pairs: [
        ['Dog', 'Hund'],
        ['New_York', 'New_York'],
        ['Cat', 'Katze']
      ]
    })
    expect(texts.sort()).toEqual([
      ['A city.', 'Eine Stadt.'],
      ['A dog & a bone.', 'Ein Hund.']
    ])
  })

  it('rejects a truncated file', async () => {
    await expect(readDirectories({ ...files, 'a/AB/wiki_00': '<doc id="2" title="X">\nX' })).rejects.toThrow(
      /line 1: .*cut off/
    )
  })
})
