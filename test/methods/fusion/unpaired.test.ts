import { describe, expect, test } from 'vitest'
import { extract } from '../../../src-main/experiments/runs/extract'
import { mergeCandidates } from '../../../src-main/methods/fusion/candidates'
import { createSplitter, expandCompounds } from '../../../src-main/methods/fusion/compound-splitting'
import { indexCorpus, selectPairedText } from '../../../src-main/methods/fusion/corpus'
import { mapSpaces } from '../../../src-main/methods/fusion/embedding/mapping'
import { romaniseWord } from '../../../src-main/methods/fusion/ngram-vectors'
import { computeRegimeShares } from '../../../src-main/methods/fusion/regimes'
import { SIGNAL_NAMES } from '../../../src-main/methods/fusion/signals/registry'
import { buildTokenProfiles } from '../../../src-main/methods/fusion/token-profiles'
import { assessTrust } from '../../../src-main/methods/fusion/trust'
import { UNWATCHED } from '../../../src-main/pipeline/session'
import { createScratchDirectory } from '../../support/scratch'
import { openSession } from '../../support/session'
import { toJsonLines } from '../../support/toy-corpus'
import {
  buildSides,
  buildUnpairedSides,
  createComparableCorpus,
  predictTranslations,
  type TextPairs,
  toCsr,
  toDense
} from './support'

/** The forms of `text` that are in `words` are vocabulary entries. */
function buildSequence(text: string, words: string[]) {
  const forms = [...new Set(text.split(' '))]
  const tokens = Int32Array.from(text.split(' '), (form) => forms.indexOf(form))
  return {
    tokens,
    documentStarts: Int32Array.of(0, tokens.length),
    forms: forms.map((form) => ({ text: form, word: words.indexOf(form) }))
  }
}

describe('self-learning without pairs', () => {
  function countCorrect({ texts, gold }: ReturnType<typeof createComparableCorpus>, seedCount = 0) {
    const predictions = predictTranslations(buildUnpairedSides(texts), SIGNAL_NAMES, [...gold].slice(0, seedCount))
    return [...gold].slice(50).filter(([source, target]) => predictions.get(source)?.target === target).length
  }

  test('transliterated cognates lead to the 100 words that are not spelt alike', () => {
    expect(countCorrect(createComparableCorpus())).toBeGreaterThan(90)
  })

  test('a seed lexicon replaces the cognates', () => {
    expect(countCorrect(createComparableCorpus({ cognateCount: 0 }), 50)).toBeGreaterThan(90)
  })

  async function runOnSides(texts: TextPairs) {
    const toFile = (side: number) =>
      toJsonLines(texts.map((pair, index) => ({ id: `${side}-${index}`, text: pair[side] })))
    const resolvePath = createScratchDirectory({ 'ru.jsonl': toFile(0), 'en.jsonl': toFile(1) })
    const corpus = {
      languages: ['ru', 'en'] as const,
      sources: [{ path: resolvePath('ru.jsonl'), targetPath: resolvePath('en.jsonl') }]
    }
    const session = await openSession()
    const [{ trust }] = await extract(session, { corpus, settings: { annotator: 'tokens' } }, UNWATCHED)
    const sql = 'SELECT DISTINCT signal FROM fusion_contributions'
    return { trust, signals: (await session.workspace.query<{ signal: string }>(sql)).map(({ signal }) => signal) }
  }

  test('a comparable corpus is trusted, and its scores are explained by the signals for unpaired text', async () => {
    const { trust, signals } = await runOnSides(createComparableCorpus().texts)
    expect(trust).toMatchObject({ isTrusted: true, warnings: [] })
    expect(signals).toContain('embeddings')
  })

  test('unrelated sides are not trusted, and the warning says what would help', async () => {
    const { trust } = await runOnSides(createComparableCorpus({ cognateCount: 0, isSameChain: false }).texts)
    expect(trust).toMatchObject({
      isTrusted: false,
      warnings: [expect.stringMatching(/too little to trust.*seed lexicon/)]
    })
  })
})

test('a word takes the paired weights in proportion to its paired occurrences', () => {
  const corpus = indexCorpus({
    sides: buildUnpairedSides(
      [
        ['a b b b', 'x'],
        [`c ${'b '.repeat(20)}`, 'y']
      ],
      1
    )
  })
  const shares = computeRegimeShares(corpus, selectPairedText(corpus))
  // b: 3 / (3 + 0.15 × 20).
  expect([...shares.get('paired')!]).toEqual([1, 0.5, 0])
  expect([...shares.get('unpaired')!]).toEqual([0, 0.5, 1])
})

test('mapSpaces leaves out the pair of the word that it maps', () => {
  const toSpace = (...rows: number[][]) => ({
    rowCount: rows.length,
    columnCount: 4,
    values: Float32Array.from(rows.flat())
  })
  const sources = toSpace([1, 0, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0])
  const targets = toSpace([0, 0, 1, 0], [0, 0, 0, 1])
  const [mapped, scaled] = mapSpaces(
    [sources, targets],
    toCsr([
      [4, 0],
      [0, 0],
      [0, 1]
    ])
  )
  // Only the second word has another word's pair to go by: 4 / √4 × 1 / √4 = 1.
  expect([...mapped.values]).toEqual([0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0])
  expect([...scaled.values]).toEqual([0, 0, 0.5, 0, 0, 0, 0, 1])
})

test('anchors are the numbers and symbols of both sides, with either decimal separator', () => {
  const sequences = [buildSequence('dose 2,5 % 7 2,5', ['dose']), buildSequence('2.5 dose % 8', ['dose'])] as const
  expect(buildTokenProfiles(sequences, [1, 1]).map(({ anchors }) => toDense(anchors))).toEqual([[[2, 1]], [[1, 1]]])
})

describe('compounds', () => {
  const words = {
    word: ['wind', 'energie', 'anlage', 'leistung', 'kurve', 'windenergie'],
    frequency: Int32Array.of(9, 8, 7, 6, 5, 90)
  }

  test.each([
    ['leistungskurve', 'leistung kurve'],
    ['energie-anlage', 'energie anlage'],
    ['windleistungskurve', 'wind leistung kurve'],
    ['solaranlage', 'anlage'],
    ['linkskurve', ''],
    // It is far more frequent than its parts.
    ['windenergie', '']
  ])('%s has the parts "%s"', (form, expected) => {
    expect(
      createSplitter(
        [],
        words
      )(form)
        .map((id) => words.word[id])
        .join(' ')
    ).toBe(expected)
  })

  test('only a text with many compounds is expanded', () => {
    const vocabulary = { word: ['wind', 'park'], frequency: Int32Array.of(1, 1) }
    const expandText = (text: string) => expandCompounds(buildSequence(text, vocabulary.word), vocabulary)?.word
    expect(expandText('wind im windpark park')).toEqual(Int32Array.of(0, 0, 1, 1))
    expect(expandText('wind im park')).toBeUndefined()
  })
})

test.each([
  ['антенна', 'antenna'],
  ['модуль', 'modul'],
  ['Straße', 'strasse'],
  ['表格', '表格']
])('%s is romanised as %s', (word, expected) => {
  expect(romaniseWord(word).join('')).toBe(expected)
})

test('comparability is the share of occurrences in confident pairs, as a geometric mean over the sides', () => {
  const sides = buildSides([['a a a b', 'x y']])
  const candidates = mergeCandidates([
    toCsr([
      [1, 1],
      [0, 1]
    ])
  ])
  expect(assessTrust({ sides }, { candidates, confidences: Float32Array.of(0.8, 0.1, 0.95) })).toEqual({
    comparability: Math.sqrt((1 / 4) * (1 / 2)),
    confidentWords: 1,
    isTrusted: true,
    warnings: [expect.stringMatching(/only 25% of the source text/)]
  })
})
