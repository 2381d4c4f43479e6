import { foldWord } from '../core/word-form'
import type { ContextCounts } from './context-counts'
import { loadFunctionWords } from './grammars/function-words'
import { parseWordList } from './grammars/grammar'
import { loadGrammar } from './grammars/registry'

/** One of the constants `CONTENT` to `DETERMINER`. It is also the column that counts occurrences after it. */
type WordClass = number
const [CONTENT, FUNCTION, INFINITIVE, PREPOSITION, SINGULAR, PLURAL, DETERMINER] = [0, 1, 2, 3, 4, 5, 6]
const [MEDIAL, HEAD, FINAL, COUNT, COLUMN_COUNT] = [7, 8, 9, 10, 11]

export async function createWordClassifier(language: string): Promise<(form: string) => WordClass> {
  const wordClasses = new Map([...(await loadFunctionWords(language))].map((word) => [word, FUNCTION]))
  const lists = (await loadGrammar(language))?.contextWords
  for (const word of parseWordList(lists?.infinitiveMarkers)) wordClasses.set(word, INFINITIVE)
  for (const word of parseWordList(lists?.singular)) wordClasses.set(word, SINGULAR)
  for (const word of parseWordList(lists?.plural)) wordClasses.set(word, PLURAL)
  for (const word of parseWordList(lists?.determiners)) wordClasses.set(word, DETERMINER)
  for (const word of parseWordList(lists?.prepositions)) wordClasses.set(word, PREPOSITION)
  return (form) => wordClasses.get(foldWord(form, language)) ?? CONTENT
}

interface ContextCounter {
  addSentence(start: number, end: number): void
  getCounts(type: number, form: string): ContextCounts
}

/** `types` is indexed by token; `isWord` and `wordClasses` by type. */
export function createContextCounter(types: Int32Array, isWord: Uint8Array, wordClasses: Uint8Array): ContextCounter {
  const counts = new Int32Array(COLUMN_COUNT * wordClasses.length)
  return {
    addSentence(start, end) {
      counts[COLUMN_COUNT * types[start] + COUNT]++
      for (let row = start + 1; row < end; row++) {
        const offset = COLUMN_COUNT * types[row]
        const previousClass = wordClasses[types[row - 1]]
        counts[offset + COUNT]++
        counts[offset + previousClass]++
        counts[offset + MEDIAL] += isWord[types[row - 1]]
        const nextClass = row + 1 < end && isWord[types[row + 1]] ? wordClasses[types[row + 1]] : FUNCTION
        counts[offset + FINAL] += +(nextClass !== CONTENT)
        if (previousClass < PREPOSITION) continue
        // After a preposition, a following determiner may start a verb's object: `of making the`.
        if (nextClass !== CONTENT && (nextClass <= PREPOSITION || previousClass > PREPOSITION)) counts[offset + HEAD]++
      }
    },
    getCounts(type, form) {
      const getCount = (column: number): number => counts[COLUMN_COUNT * type + column]
      return {
        count: getCount(COUNT),
        medial: getCount(MEDIAL),
        capitalised: /^\p{Lu}/u.test(form) ? getCount(MEDIAL) : 0,
        afterSingular: getCount(SINGULAR),
        afterPlural: getCount(PLURAL),
        afterDeterminer: getCount(SINGULAR) + getCount(PLURAL) + getCount(DETERMINER),
        asHead: getCount(HEAD),
        phraseFinal: getCount(FINAL),
        afterInfinitiveMarker: getCount(INFINITIVE)
      }
    }
  }
}
