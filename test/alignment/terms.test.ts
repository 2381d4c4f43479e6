import { expect, test } from 'vitest'
import { computePosterior, estimatePrior } from '../../src-main/alignment/posteriors'
import { learnTermLexicon } from '../../src-main/alignment/term-lexicon'
import { compareTermOrder } from '../../src-main/alignment/term-order'
import { indexDocuments } from '../bench/alignment-cases'
import { createRandom } from '../support/random'

const indexTexts = (sources: string[], targets: string[]) =>
  indexDocuments([sources.map((text) => ({ text })), targets.map((text) => ({ text }))])

test.each([
  ['Philosophy', 'filosofía', 1],
  ['Газ', 'gas', 1],
  ['٢٠١٩', '2019', 1],
  ['२०१९', '２０１９', 1],
  ['1100', '110', 0],
  ['123456', '123457', 0],
  ['于1978年', 'in 1978.', 1],
  ['数据库', '数据', 1],
  ['installation', 'installation', 2],
  ['casa', 'house', 0],
  ['', '…', 0]
])('"%s" and "%s" share %i terms', (source, target, expected) => {
  const [sources, targets] = indexTexts([source], [target]).map(({ counts }) => counts.columns)
  expect(sources.filter((term) => targets.includes(term))).toHaveLength(expected)
})

test('terms are counted in order of first occurrence, in a row for every document', () => {
  const [{ counts, lengths }] = indexTexts(['b a B', '', 'c a'], [])
  expect([[...counts.offsets], [...counts.columns], [...counts.values]]).toEqual([
    [0, 2, 2, 4],
    [0, 1, 2, 1],
    [2, 1, 1, 1]
  ])
  expect(lengths).toEqual([5, 0, 3])
})

test('the lexicon links terms that occur in the same pairs, if the pairs are enough', () => {
  const repeatTexts = (texts: string[]) => Array.from({ length: 40 }, (_, index) => texts[index % 2])
  const terms = indexTexts(repeatTexts(['gato', 'oso']), repeatTexts(['cat', 'bear']))
  const pairs = Array.from({ length: 40 }, (_, id) => [id, id] as const)
  expect([...learnTermLexicon(terms, pairs)]).toEqual([2, 3, 2, 3])
  // The log likelihood ratio is 10 · ln 2.
  expect([...learnTermLexicon(terms, pairs.slice(0, 10))]).toEqual([0, 1, 2, 3])
})

test('the ordered count equals a quadratic search for the longest common subsequence', () => {
  const random = createRandom(1)
  const createList = () => Int32Array.from(new Set(Array.from({ length: 20 }, () => Math.floor(25 * random()))))
  for (let trial = 0; trial < 100; trial++) {
    const [sources, targets] = [createList(), createList()]
    const indexes = sources.map((term) => targets.indexOf(term)).filter((index) => index >= 0)
    const lengths: number[] = []
    for (const index of indexes) lengths.push(1 + Math.max(0, ...lengths.filter((_, other) => indexes[other] < index)))
    expect(compareTermOrder(sources, targets)).toEqual({
      sharedCount: indexes.length,
      orderedCount: Math.max(...lengths)
    })
  }
})

test('the prior follows the evidence, and stays at its initial value without any', () => {
  expect(computePosterior(3, 0.25)).toBe(0.5)
  expect(estimatePrior([1, 1, 1], 0.9)).toBeCloseTo(0.9)
  // (1 + 2 · 0.5) / (4 + 2)
  expect(estimatePrior([1e12, 0, 0, 0], 0.5)).toBeCloseTo(1 / 3)
})
