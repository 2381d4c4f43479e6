import { type BySide, mapSides } from '../../../src-main/core/sides'
import { CsrBuilder, type CsrMatrix, getRowCount } from '../../../src-main/math/csr-matrix'
import { runBootstrap } from '../../../src-main/methods/fusion/bootstrap'
import type { CorpusSide } from '../../../src-main/methods/fusion/corpus'
import { addTokenEvidence } from '../../../src-main/methods/fusion/read-corpus'
import { buildSeedMatrix } from '../../../src-main/methods/fusion/seeds'
import { SIGNAL_NAMES } from '../../../src-main/methods/fusion/signals/registry'
import { createRandom } from '../../support/random'

export type TextPairs = (readonly [string, string])[]

export function toCsr(rows: number[][], columnCount = rows[0].length): CsrMatrix {
  const builder = new CsrBuilder(columnCount)
  for (const row of rows) {
    row.forEach((value, column) => value && builder.push(column, value))
    builder.endRow()
  }
  return builder.build()
}

export function toDense(matrix: CsrMatrix) {
  return Array.from({ length: getRowCount(matrix) }, (_, row) => {
    const dense = new Array<number>(matrix.columnCount).fill(0)
    for (let index = matrix.offsets[row]; index < matrix.offsets[row + 1]; index++)
      dense[matrix.columns[index]] += matrix.values[index]
    return dense
  })
}

/** `sortWords` determines the word ids. */
export function buildSides(pairs: TextPairs, sortWords = (words: string[]) => words.sort()) {
  return mapSides((side) => {
    const documents = pairs.map((pair) => pair[side].split(' ').filter(Boolean))
    const word = sortWords([...new Set(documents.flat())])
    const ids = new Map(word.map((form, id) => [form, id]))
    const tokens = Int32Array.from(documents.flat(), (form) => ids.get(form)!)
    const frequency = new Int32Array(word.length)
    for (const id of tokens) frequency[id]++
    const pairStarts = new Int32Array(pairs.length + 1)
    documents.forEach((document, pair) => (pairStarts[pair + 1] = pairStarts[pair] + document.length))
    return {
      word,
      display: word,
      pos: word.map(() => ''),
      frequency,
      text: { word: tokens, pairStarts, documentStarts: pairStarts }
    }
  })
}

/** Like `buildSides`, but only the first `pairCount` documents of each side are paired. */
export function buildUnpairedSides(documents: TextPairs, pairCount = 0) {
  const sides = buildSides(documents)
  return addTokenEvidence(
    mapSides((side) => {
      const { text } = sides[side]
      return { ...sides[side], text: { ...text, pairStarts: text.pairStarts.subarray(0, pairCount + 1) } }
    }),
    mapSides((side) => ({
      tokens: sides[side].text.word,
      documentStarts: sides[side].text.documentStarts,
      forms: sides[side].word.map((text, word) => ({ text, word }))
    }))
  ).sides
}

/** Each source word's best candidate. */
export function predictTranslations(sides: BySide<CorpusSide>, signals = SIGNAL_NAMES, seedRows: string[][] = []) {
  const seeds = buildSeedMatrix(seedRows, [sides[0].word, sides[1].word])
  const { candidates, scores, confidences } = runBootstrap({ sides }, { signals, seeds })
  const predictions = new Map<string, { target: string; score: number; confidence: number }>()
  scores.forEach((score, index) => {
    const source = sides[0].word[candidates.word[0][index]]
    if (score <= (predictions.get(source)?.score ?? -Infinity)) return
    predictions.set(source, { target: sides[1].word[candidates.word[1][index]], score, confidence: confidences[index] })
  })
  return predictions
}

/** Noisy translations between two synthetic languages with disjoint alphabets. Each document pair has a topic. */
export function createSyntheticCorpus({ pairs = 40, words = 150, length = 120 } = {}) {
  const random = createRandom(7)
  const randomBelow = (limit: number) => Math.floor(random() * limit)
  const createWords = (alphabet: string) =>
    Array.from({ length: words }, () =>
      Array.from({ length: 7 }, () => alphabet[randomBelow(alphabet.length)]).join('')
    )
  const spellings = [createWords('абвгдежзиклмнопрстуф'), createWords('abcdefghijklmnoprstu')]
  const texts: TextPairs = Array.from({ length: pairs }, () => {
    const topic = Array.from({ length: 25 }, () => randomBelow(words))
    const concepts = Array.from({ length }, () => (random() < 0.8 ? topic[randomBelow(25)] : randomBelow(words)))
    return mapSides((side) =>
      concepts.flatMap((concept) => (random() < 0.85 ? spellings[side][concept] : [])).join(' ')
    )
  })
  return { texts, gold: new Map(spellings[0].map((source, concept) => [source, spellings[1][concept]])) }
}

/**
 * Independent samples of one Markov chain in two languages, so that no documents correspond. The first `cognateCount`
 * concepts are spelt alike, in Cyrillic and in Latin letters.
 */
export function createComparableCorpus({ cognateCount = 50, isSameChain = true } = {}) {
  const random = createRandom(11)
  const randomBelow = (limit: number) => Math.floor(random() * limit)
  const [wordCount, alphabets] = [150, ['абвгдезиклмнопрстуф', 'abvgdeziklmnoprstuf']]
  const createLetters = () => Array.from({ length: 7 }, () => randomBelow(alphabets[0].length))
  const spellings = Array.from({ length: wordCount }, (_, concept) => {
    const shared = createLetters()
    return alphabets.map((alphabet) =>
      (concept < cognateCount ? shared : createLetters()).map((letter) => alphabet[letter]).join('')
    )
  })
  const createChain = () => spellings.map(() => Array.from({ length: 6 }, () => randomBelow(wordCount)))
  const sourceChain = createChain()
  const chains = [sourceChain, isSameChain ? sourceChain : createChain()]
  const texts: TextPairs = Array.from({ length: 40 }, () =>
    mapSides((side) => {
      let concept = 0
      return Array.from({ length: 200 }, () => {
        concept = random() < 0.8 ? chains[side][concept][randomBelow(6)] : randomBelow(wordCount)
        return spellings[concept][side]
      }).join(' ')
    })
  )
  return { texts, gold: new Map(spellings.map(([source, target]) => [source, target])) }
}
