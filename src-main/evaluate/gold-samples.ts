import { hashJson } from '../core/hash'
import { compareWords } from '../core/word-form'
import type { Gold } from './gold'

/** Each word's fold, from 1. The first `development` folds are for tuning, and the rest for testing. */
export type Folds = {
  readonly ofWord: readonly number[]
  readonly development: number
}

/** A word's sort key depends only on `purpose`, `seed` and the word, so a larger sample contains a smaller one. */
function shuffleWords(words: readonly string[], purpose: string, seed: number): string[] {
  return words
    .map((word) => [hashJson([purpose, seed, word]), word])
    .sort(([a], [b]) => compareWords(a, b))
    .map(([, word]) => word)
}

function filterGold(gold: Gold, words: readonly string[]): Gold {
  const selected = new Set(words)
  return gold.filter(([source]) => selected.has(source))
}

export function sampleRandomly(gold: Gold, count: number, seed: number): Gold {
  const words = gold.map(([source]) => source)
  return filterGold(gold, shuffleWords(words, 'sample', seed).slice(0, count))
}

export function selectMostFrequent(gold: Gold, count: number, getFrequency: (word: string) => number): Gold {
  const words = gold.map(([source]) => source).sort((a, b) => getFrequency(b) - getFrequency(a))
  return filterGold(gold, words.slice(0, count))
}

/** Covered words are assigned first, so that the folds are stratified by coverage. */
export function splitIntoFolds(
  gold: Gold,
  count: number,
  seed: number,
  isCovered: (word: string) => boolean
): number[] {
  const words = gold.map(([source]) => source)
  const order = shuffleWords(words, 'fold', seed).sort((a, b) => Number(isCovered(b)) - Number(isCovered(a)))
  const folds = new Map(order.map((word, index) => [word, 1 + (index % count)]))
  return words.map((word) => folds.get(word) ?? 1)
}
