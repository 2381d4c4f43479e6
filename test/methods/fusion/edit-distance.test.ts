import { expect, test } from 'vitest'
import { CrossFittedEditModel } from '../../../src-main/methods/fusion/edit-distance/cross-fitted-model'
import { createSyntheticCorpus, toCsr } from './support'

const LATIN = 'abcdefghijklmnoprstu'
const GREEK = 'αβγδεζηθικλμνξοπρστυ'

test('the edit model learns transliteration when a third of its training pairs are not cognates', () => {
  const latin = [...createSyntheticCorpus({ pairs: 0, words: 300 }).gold.values()].map((word) => [...word])
  const greek = latin.map((letters) => letters.map((letter) => GREEK[LATIN.indexOf(letter)]))
  const model = new CrossFittedEditModel([greek, latin])
  const heldOut = 299
  expect(model.computeLikelihoodRatio(heldOut, heldOut)).toBeLessThan(1)

  const isMatched = (source: number, target: number) => source < 270 && target === source + (source % 3 ? 0 : 3)
  const pairs = toCsr(greek.map((_, source) => latin.map((_, target) => +isMatched(source, target))))
  model.train(pairs)
  model.train(pairs)
  expect(model.transliterate(heldOut)).toEqual(latin[heldOut])
  expect(model.computeLikelihoodRatio(heldOut, heldOut)).toBeGreaterThan(1e5)
  expect(model.computeLikelihoodRatio(heldOut, heldOut - 1)).toBeLessThan(1)
  expect(model.cognateRate).toBeCloseTo(2 / 3, 1)
})
