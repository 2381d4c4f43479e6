import { tokensTable } from '../annotate/tables'
import { toColumns } from '../annotate/to-columns'
import { IntList } from '../core/int-list'
import type { Side } from '../core/sides'
import type { Vocabulary } from './build'
import type { Entry } from './entries'
import { type CorpusForms, readFormSequences } from './forms'
import type { VocabularyTask } from './settings'
import { occurrencesTable, typeWordsTable, wordsTable } from './tables'

/**
 * Writes one side's rows. A phrase occurrence precedes those of its words, which are written too. Returns the number of
 * documents that have tokens but no occurrence.
 */
export async function writeVocabulary(
  task: VocabularyTask,
  corpusForms: CorpusForms,
  side: Side,
  { entries, ids, wordOfForm, phrases }: Vocabulary
): Promise<number> {
  const documentCounts = new Int32Array(entries.length)
  const lastDocument = new Int32Array(entries.length).fill(-1)
  const [documents, sentences, words] = [new IntList(), new IntList(), new IntList()]
  let [document, sentence] = [0, 0]
  const addOccurrence = (word: number): void => {
    if (word < 0) return
    documents.push(document)
    sentences.push(sentence)
    words.push(word)
    if (lastDocument[word] !== document) documentCounts[word]++
    lastDocument[word] = document
  }
  const addPhrase = ({ word }: Entry): void => addOccurrence(ids.get(word) ?? -1)

  let emptyDocumentCount = 0
  const partCount = task.partCount(tokensTable)
  const sequences = readFormSequences(task, corpusForms, side, ['document', 'sentence'])
  for await (const { part, tokens, formIds, formOfType, forEachSentence } of sequences) {
    forEachSentence((start, end) => {
      document = tokens.document[start]
      sentence = tokens.sentence[start]
      for (let row = start; row < end; row++) {
        phrases?.forEachMatch(formIds, row, end, addPhrase)
        addOccurrence(wordOfForm[formIds[row]])
      }
    })
    const keptDocuments = documents.drain()
    emptyDocumentCount += countRuns(tokens.document) - countRuns(keptDocuments)
    await task.write(occurrencesTable, {
      side: new Uint8Array(words.length).fill(side),
      document: keptDocuments,
      sentence: sentences.drain(),
      word: words.drain()
    })
    const type = formOfType.map((_, id) => id).filter((id) => wordOfForm[formOfType[id]] >= 0)
    const word = type.map((id) => wordOfForm[formOfType[id]])
    await task.write(typeWordsTable, { tokens_part: type.map(() => part), type, word })
    task.progress({ done: partCount + part + 1, total: 2 * partCount })
  }
  const rows = entries.map((entry, id) => ({ ...entry, side, id, documents: documentCounts[id] }))
  await task.write(wordsTable, toColumns(wordsTable, rows))
  return emptyDocumentCount
}

function countRuns(values: Int32Array): number {
  let runCount = 0
  for (let row = 0; row < values.length; row++) if (row === 0 || values[row] !== values[row - 1]) runCount++
  return runCount
}
