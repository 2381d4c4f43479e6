import { stripAccents } from '../core/accents'

export const SEPARATOR = 0
/** A character that belongs to a word and adds nothing to its term. */
export const SILENT = 1
/** A character of a script that is indexed by bigrams. */
export const UNSPACED = 2

const UNSPACED_CHARACTER =
  /\p{Cs}|(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u
/** Letters whose spelling varies between cognates, and Cyrillic and Greek letters, by the Latin letter that they fold to. */
const FOLDED_LETTERS: Readonly<Record<string, string>> = {
  a: 'аяα',
  b: 'бβ',
  c: 'kqкцчхκχ',
  d: 'дδđ',
  e: 'еэєεηæ',
  g: 'гґγ',
  i: 'yjиыіјжιυı',
  l: 'лλł',
  m: 'мμ',
  n: 'нν',
  o: 'оοωø',
  p: 'fпфπφψ',
  r: 'рρ',
  s: 'zßсзшщσςζ',
  t: 'тτθ',
  u: 'ую',
  v: 'wв',
  x: 'ξ'
}
const SILENT_CHARACTER = /[hьъ\u00ad\u200c\u200d\p{M}]/u
const DIGIT = /\p{Nd}/u

const isDigit = (code: number): boolean => DIGIT.test(String.fromCharCode(code))

function foldCharacter(code: number): number {
  const character = String.fromCharCode(code)
  if (UNSPACED_CHARACTER.test(character)) return UNSPACED
  if (isDigit(code)) {
    // Unicode encodes the digits of every script in order from 0.
    let value = 0
    while (isDigit(code - value - 1)) value++
    return '0'.charCodeAt(0) + (value % 10)
  }
  if (SILENT_CHARACTER.test(character.toLowerCase())) return SILENT
  if (!/\p{L}/u.test(character)) return SEPARATOR
  const [letter = character] = stripAccents(character.toLowerCase(), 'diacritics')
  return (Object.keys(FOLDED_LETTERS).find((key) => FOLDED_LETTERS[key].includes(letter)) ?? letter).charCodeAt(0)
}

const foldedCodes = new Int32Array(0x10000).fill(-1)

/** The folded code of a UTF-16 code unit, or SEPARATOR, SILENT or UNSPACED. */
export function getFoldedCode(code: number): number {
  const folded = foldedCodes[code]
  return folded >= 0 ? folded : (foldedCodes[code] = foldCharacter(code))
}
