import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SIGNAL_NAMES } from '../../../src-main/methods/fusion/signals/registry'
import { buildSides, buildUnpairedSides, createSyntheticCorpus, predictTranslations, type TextPairs } from './support'

const { texts, gold } = createSyntheticCorpus()
const computeAccuracy = (predictions: ReturnType<typeof predictTranslations>) =>
  [...predictions].filter(([source, { target }]) => gold.get(source) === target).length / predictions.size

describe('with disjoint alphabets', () => {
  test('it finds the translations with high confidence, in any order of the vocabulary', () => {
    const predictions = predictTranslations(buildSides(texts))
    expect(computeAccuracy(predictions)).toBeGreaterThan(0.97)
    expect([...predictions.values()].filter(({ confidence }) => confidence >= 0.9).length).toBeGreaterThan(120)
    const reversed = predictTranslations(buildSides(texts, (words) => words.sort().reverse()))
    for (const [source, { target }] of predictions) expect(reversed.get(source)!.target).toBe(target)
  })

  test('word order decides between two words that occur only together', () => {
    // Spelling favours the wrong pairing.
    const extended = texts.map(([source, target], pair) =>
      pair % 4 === 0
        ? ([`${source} testamento ayer`, `${target} will yesterday`] as const)
        : ([source, target] as const)
    )
    const predictions = predictTranslations(buildSides(extended))
    expect(['testamento', 'ayer'].map((word) => predictions.get(word)!.target)).toEqual(['will', 'yesterday'])
  })

  test('one long pair is enough', () => {
    const joined = [0, 1].map((side) => texts.map((pair) => pair[side]).join(' '))
    expect(computeAccuracy(predictTranslations(buildSides([[joined[0], joined[1]]])))).toBeGreaterThan(0.95)
  })

  test('a word whose translation is deleted gets no high confidence', () => {
    const untranslatable = [...gold.keys()].filter((_, index) => index % 3 === 0)
    const deletedTargets = new Set(untranslatable.map((source) => gold.get(source)))
    const dropDeletedWords = (text: string) => text.split(' ').filter((word) => !deletedTargets.has(word))
    const predictions = predictTranslations(
      buildSides(texts.map(([source, target]) => [source, dropDeletedWords(target).join(' ')]))
    )
    expect(untranslatable.filter((source) => predictions.get(source)!.confidence >= 0.9)).toEqual([])
  })

  test('seed pairs can replace the documents signal', () => {
    const signals = SIGNAL_NAMES.filter((name) => name !== 'documents' && name !== 'leftovers')
    expect(computeAccuracy(predictTranslations(buildSides(texts), signals))).toBeLessThan(0.2)
    expect(computeAccuracy(predictTranslations(buildSides(texts), signals, [...gold].slice(0, 40)))).toBeGreaterThan(
      0.9
    )
  })
})

test('any tiny corpus gives every source word a finite score and a confidence', () => {
  const word = fc.constantFrom('a', 'b', 'gato', '__proto__', '^', '表格', '😀', 'x'.repeat(300))
  const generateText = (minLength: number) =>
    fc.array(word, { minLength, maxLength: 5 }).map((words) => words.join(' '))
  const corpus = fc.tuple(fc.tuple(generateText(1), generateText(0)), fc.tuple(generateText(0), generateText(1)))
  const property = fc.property(
    corpus,
    fc.subarray(SIGNAL_NAMES, { minLength: 1 }),
    fc.nat(2),
    (pairs: TextPairs, signals, pairCount) => {
      const sides = buildUnpairedSides(pairs, pairCount)
      const predictions = predictTranslations(sides, signals)
      expect([...predictions.keys()]).toEqual(sides[0].word)
      for (const { score, confidence } of predictions.values()) {
        expect(Number.isFinite(score)).toBe(true)
        expect(confidence >= 0 && confidence <= 1).toBe(true)
      }
    }
  )
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a hapax never gets a high confidence', () => {
  for (const pair of [
    ['perro', 'dog'],
    ['uno dos tres', 'red green blue']
  ] as const) {
    for (const { confidence } of predictTranslations(buildSides([pair])).values()) expect(confidence).toBeLessThan(0.7)
  }
})
