import { readFile } from 'node:fs/promises'
import { gunzipSync } from 'node:zlib'
import { eng, spa } from 'stopword'
import { compareWords } from '../../src-main/core/word-form'
import { type HelpPair, splitWords } from './help-pages'

const MIN_OCCURRENCES = 5
const SPANISH_DETERMINERS = ['el', 'la', 'un', 'una', 'del', 'este', 'esta', 'cada']
const ENGLISH_DETERMINERS = ['the', 'a', 'an', 'this', 'each']

/** FreeDict's one-word entries whose two words are spelt differently and are used as nouns in the corpus. */
export async function buildNounLexicon(dictionary: string, pairs: readonly HelpPair[]): Promise<[string, string][]> {
  const spanish = findLikelyNouns(
    pairs.map((pair) => pair.source.text),
    SPANISH_DETERMINERS,
    spa
  )
  const english = findLikelyNouns(
    pairs.map((pair) => pair.target.text),
    ENGLISH_DETERMINERS,
    eng
  )
  return [...(await readFreeDict(dictionary))]
    .filter(([word, glosses]) => spanish.has(word) && !glosses.has(word))
    .flatMap(([word, glosses]) => [...glosses].map((gloss): [string, string] => [word, gloss]))
    .filter(([, gloss]) => english.has(gloss))
    .sort((a, b) => compareWords(a[0], b[0]) || compareWords(a[1], b[1]))
}

/** An entry is a line `headword /pronunciation/`, followed by one line per sense. */
async function readFreeDict(file: string): Promise<Map<string, Set<string>>> {
  const entries = new Map<string, Set<string>>()
  let glosses = new Set<string>()
  for (const line of gunzipSync(await readFile(file))
    .toString()
    .normalize('NFC')
    .split('\n')) {
    const headword = /^(.+) \/.+\/$/.exec(line)?.[1]
    if (headword === undefined) {
      for (const gloss of line.replace(/^\d+\. /, '').split(', ')) glosses.add(gloss)
    } else {
      glosses = entries.get(headword) ?? new Set()
      entries.set(headword, glosses)
    }
  }
  return entries
}

/** The dictionary names no parts of speech, so a noun is a word that often follows a determiner. */
function findLikelyNouns(texts: readonly string[], determiners: readonly string[], stopWords: string[]): Set<string> {
  const counts = new Map<string, { total: number; afterDeterminer: number }>()
  for (const words of texts.map(splitWords)) {
    for (const [index, word] of words.entries()) {
      const count = counts.get(word) ?? { total: 0, afterDeterminer: 0 }
      counts.set(word, count)
      count.total++
      if (determiners.includes(words[index - 1])) count.afterDeterminer++
    }
  }
  const nouns = [...counts].filter(
    ([, { total, afterDeterminer }]) => total >= MIN_OCCURRENCES && afterDeterminer >= total / 20
  )
  return new Set(nouns.map(([word]) => word).filter((word) => word.length > 2 && !stopWords.includes(word)))
}
