import { readFileSync } from 'node:fs'
import { distance } from 'fastest-levenshtein'
import { foldWord } from '../../src-main/core/word-form'
import { toFoldedCharacters } from '../../src-main/methods/fusion/ngram-vectors'

/** Each source word's translations. */
export type Gold = Map<string, string[]>

export function readGold(...files: string[]): Gold {
  const gold: Gold = new Map()
  for (const line of files.flatMap((file) => readFileSync(file, 'utf8').trimEnd().split('\n'))) {
    const [source, target] = line.split('\t').map((word) => foldWord(word, ''))
    gold.set(source, [...(gold.get(source) ?? []), target])
  }
  return gold
}

/** Whether all `targets` differ from `source` in over half their letters. */
export function isDissimilar(source: string, targets: readonly string[]): boolean {
  const stripWord = (word: string): string => toFoldedCharacters(word).join('')
  return targets.every(
    (target) => distance(stripWord(source), stripWord(target)) > Math.max(source.length, target.length) / 2
  )
}

/** A fixed third of the translations in `gold`. */
export function selectDeletedWords(gold: Gold): Set<string> {
  return new Set([...new Set([...gold.values()].flat())].filter((_, index) => index % 3 === 0))
}
