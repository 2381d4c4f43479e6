import { expect, test } from 'vitest'
import { alignDocuments, type KnownPairs } from '../../src-main/alignment/align-documents'
import { resolvePairDecisions } from '../../src-main/alignment/pair-decisions'
import { indexDocuments } from '../bench/alignment-cases'
import { createTranslations } from './support'

type Texts = readonly (readonly [string, string])[]

function alignTexts(texts: Texts, known: Partial<KnownPairs> = {}) {
  const terms = indexDocuments([texts.map(([text]) => ({ text })), texts.map(([, text]) => ({ text }))])
  const rows = alignDocuments(terms, { given: [], confirmed: [], isBroken: () => false, ...known })
  for (const { score } of rows) expect(score >= 0 && score <= 1).toBe(true)
  return rows.sort((a, b) => a.source - b.source)
}

const listPairs = (rows: ReturnType<typeof alignTexts>, status: string) =>
  rows.filter((row) => row.status === status).map(({ source, target }) => [source, target])
const createPairs = (count: number, getTarget = (source: number) => source) =>
  Array.from({ length: count }, (_, source) => [source, getTarget(source)] as const)
const replaceTargets = (texts: Texts, others: Texts, start = 0) =>
  texts.map((pair, id) => (id < start ? pair : ([pair[0], others[id][1]] as const)))

const TEXTS = createTranslations()
const OTHER_TEXTS = createTranslations({ seed: 2 })

test('accidental pairs are set aside, and the true partners are found', () => {
  const rows = alignTexts(replaceTargets(TEXTS, [...TEXTS].reverse()), { given: createPairs(80) })
  expect(listPairs(rows, 'rejected')).toEqual(createPairs(80))
  expect(listPairs(rows, 'inferred')).toEqual(createPairs(80, (source) => 79 - source))
})

test('documents that share no term are found through the lexicon of the others', () => {
  const rows = alignTexts(createTranslations({ count: 300, nameRate: 0.7 }))
  expect(listPairs(rows, 'inferred')).toEqual(createPairs(300))
})

test('unrelated documents get no pairs, with or without names', () => {
  const texts = replaceTargets(TEXTS, OTHER_TEXTS)
  expect(alignTexts(texts)).toEqual([])
  expect(listPairs(alignTexts(texts, { given: createPairs(80) }), 'rejected')).toHaveLength(80)
})

test('in a mixture, only the translations are paired', () => {
  const texts = replaceTargets(TEXTS, OTHER_TEXTS, 30)
  expect(listPairs(alignTexts(texts), 'inferred')).toEqual(createPairs(30))
  const kept = listPairs(alignTexts(texts, { given: createPairs(80) }), 'given')
  expect(kept.slice(0, 30)).toEqual(createPairs(30))
  expect(kept.length).toBeLessThan(34)
})

test.each([1, 2, 5, 60])('%i given pairs that share no term are kept', (count) => {
  const texts = [...createTranslations({ count, nameRate: 0, length: 8 }), ['', ''] as const]
  expect(listPairs(alignTexts(texts, { given: createPairs(count + 1) }), 'given')).toEqual(createPairs(count + 1))
})

test('a single long pair is set aside only if its shared terms are in random order', () => {
  const [[source, target], [, unrelated]] = createTranslations({ count: 2, length: 3000 })
  expect(alignTexts([[source, target]], { given: [[0, 0]] })[0].status).toBe('given')
  const numbers = Array.from({ length: 211 }, (_, index) => 1000 + index)
  const permuted = numbers.map((_, index) => numbers[(index * 80) % 211])
  const texts = [[`${source} ${numbers.join(' ')}`, `${permuted.join(' ')} ${unrelated}`] as const]
  expect(listPairs(alignTexts(texts, { given: [[0, 0]] }), 'rejected')).toEqual([[0, 0]])
})

test('a confirmed pair displaces the given ones, and a broken pair is not inferred', () => {
  const isBroken = ([source]: readonly number[]) => source === 5
  const rows = alignTexts(TEXTS, {
    given: createPairs(40),
    confirmed: [
      [0, 1],
      [2, 2]
    ],
    isBroken
  })
  expect(listPairs(rows, 'confirmed')).toEqual([
    [0, 1],
    [2, 2]
  ])
  expect(listPairs(rows, 'rejected')).toEqual([
    [0, 0],
    [1, 1],
    [5, 5]
  ])
  expect(listPairs(rows, 'inferred')).toEqual(createPairs(80).slice(40))
})

test('decisions are resolved by name, and those that name no single pair are reported', () => {
  const names = [
    ['a', 'b', 'b', 'é'],
    ['x', 'y', 'y', 'z']
  ] as const
  const resolveRows = (confirmed: string[][], broken: string[][] = []) =>
    resolvePairDecisions(names, [[1, 2]], { confirmed, broken })
  const { confirmed, isBroken, notes } = resolveRows(
    [
      ['e\u0301', 'x'],
      ['b', 'y'],
      ['a', 'y']
    ],
    [
      ['b', 'z'],
      ['deleted', 'x']
    ]
  )
  expect(confirmed).toEqual([
    [3, 0],
    [1, 2]
  ])
  expect([isBroken([1, 3]), isBroken([2, 3]), isBroken([0, 3])]).toEqual([true, true, false])
  expect(notes).toEqual([expect.stringMatching(/confirmed-pairs.*"a" and "y"/), expect.stringContaining('"deleted"')])
  expect(() =>
    resolveRows([
      ['a', 'x'],
      ['a', 'z']
    ])
  ).toThrow('source document "a" two partners')
  expect(() => resolveRows([['a', 'x']], [['a', 'x']])).toThrow('both confirmed-pairs and broken-pairs')
})
