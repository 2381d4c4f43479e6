import { isLanguageLabel } from '../../core/language-names'
import { type BySide, mapSides } from '../../core/sides'

const EXTENSION = /(\.[a-z][a-z\d]{1,7})?(\.gz)?$/

/** The words of `name`, except labels of `languages`: `Manual_en-GB.pdf` gives manual, pdf. */
function removeLanguageWords(name: string, languages: readonly string[]): string[] {
  const words = splitWords(name)
  const isLanguage = (label: string): boolean => languages.some((language) => isLanguageLabel(label, language))
  const kept: string[] = []
  for (let index = 0; index < words.length; index++) {
    const withVariety = `${words[index]}-${words[index + 1]}`
    // A number after a language label is a chapter number, not a region code.
    if (/\D$/.test(withVariety) && isLanguage(withVariety)) index++
    else if (!isLanguage(words[index])) kept.push(words[index])
  }
  return kept
}

function splitWords(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []
}

export function containsLanguage(name: string, language: string): boolean {
  const words = splitWords(name).join('-')
  if (language.includes('-')) return `-${words}-`.includes(`-${language}-`)
  return splitWords(name).some((word) => isLanguageLabel(word, language))
}

export function stripExtension(name: string): string {
  return name.slice(0, name.toLowerCase().search(EXTENSION))
}

/** Removes a last word that all `names` share, such as `_source` or `_cn`. */
function removeSharedSuffix(names: readonly string[]): string[] {
  const words = names.map(splitWords)
  const suffixes = new Set(words.map((list) => list.at(-1)))
  const isShared = names.length > 1 && suffixes.size === 1 && words.every((list) => /^\D+$/.test(list.at(-1) ?? ''))
  return words.map((list) => (isShared ? list.slice(0, -1) : list).join(' '))
}

/**
 * Index pairs of matching names, in source order. Increasingly lossy normalisations are tried in turn, and two names
 * match only if their key is unique on both sides.
 */
export function matchNames(
  names: BySide<readonly string[]>,
  languages: BySide<string>,
  areFiles: boolean
): BySide<number>[] {
  const getStem = (name: string): string => (areFiles ? stripExtension(name) : name)
  const stripLanguages = (name: string): string => removeLanguageWords(name, languages).join(' ')
  const normalisers: ((list: readonly string[]) => readonly string[])[] = [
    (list) => list,
    (list) => list.map(getStem),
    (list) => list.map(stripLanguages),
    (list) => list.map(getStem).map(stripLanguages),
    (list) => removeSharedSuffix(list.map(getStem))
  ]
  const unmatched = mapSides((side) => new Set(names[side].keys()))
  const matches: BySide<number>[] = []
  for (const normalise of normalisers) {
    if (unmatched.some((indices) => indices.size === 0)) break
    const [sources, targets] = mapSides((side) => indexUniqueKeys(normalise(names[side]), unmatched[side]))
    for (const [key, source] of sources) {
      const target = targets.get(key)
      if (source === undefined || target === undefined) continue
      matches.push([source, target])
      unmatched[0].delete(source)
      unmatched[1].delete(target)
    }
  }
  return matches.sort((a, b) => a[0] - b[0])
}

/** Maps each key at `indices` to its index, or to undefined if it occurs more than once. */
function indexUniqueKeys(keys: readonly string[], indices: ReadonlySet<number>): Map<string, number | undefined> {
  const indexByKey = new Map<string, number | undefined>()
  for (const index of indices) indexByKey.set(keys[index], indexByKey.has(keys[index]) ? undefined : index)
  return indexByKey
}
