import { getPrimaryLanguage } from '../../core/language-names'
import { IDENTIFIER_CODES } from './language-identifier'

/** A side's language tag, mapped to the language identifier's codes. */
export interface DeclaredLanguage {
  readonly tag: string
  /** The identifier's codes that match this language; empty if there are none. */
  readonly codes: readonly string[]
  /** False if the identifier lacks the language, even if `codes` holds a proxy. */
  readonly isSupported: boolean
  /** ISO 15924 codes of the Unicode scripts that it is written in. */
  readonly scripts: readonly string[]
  /** Matches runs of letters of its script, unless that is Latin. */
  readonly scriptPattern: RegExp | undefined
}

/** The identifier supports Serbian in Cyrillic only, and classifies its Latin script as Croatian. */
const ALIASES: Readonly<Record<string, readonly string[]>> = { nb: ['no'], fil: ['tl'], sr: ['sr', 'hr'] }
/** Unsupported languages that the identifier cannot tell from a supported one. */
const PROXIES: Readonly<Record<string, readonly string[]>> = { id: ['ms'], bs: ['hr'], cnr: ['hr', 'sr'], nn: ['no'] }
/** ISO 15924 codes that are not Unicode scripts. */
const COMPOSITE_SCRIPTS: Readonly<Record<string, readonly string[]>> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hang']
}

export function describeLanguage(tag: string): DeclaredLanguage {
  const primary = getPrimaryLanguage(tag)
  const script = new Intl.Locale(primary).maximize().script ?? 'Latn'
  const scriptSubtag = tag.split('-').find((subtag) => /^(latn|cyrl|arab)$/.test(subtag))
  if (scriptSubtag !== undefined && scriptSubtag !== script.toLowerCase() && primary !== 'sr')
    return { tag, codes: [], isSupported: false, scripts: [], scriptPattern: undefined }
  const codes = ALIASES[primary] ?? IDENTIFIER_CODES.filter((code) => code === primary)
  const isSupported = codes.length > 0
  const scripts = COMPOSITE_SCRIPTS[script] ?? [script]
  return { tag, codes: PROXIES[primary] ?? codes, isSupported, scripts, scriptPattern: buildScriptPattern(scripts) }
}

/** Whether both are varieties of one language, as far as the identifier can tell. */
export function isSameLanguage(first: DeclaredLanguage, second: DeclaredLanguage): boolean {
  return (
    getPrimaryLanguage(first.tag) === getPrimaryLanguage(second.tag) ||
    first.codes.some((code) => second.codes.includes(code))
  )
}

/** `Spanish` for `es`. */
export function getLanguageName(tag: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(getPrimaryLanguage(tag)) ?? tag
}

function buildScriptPattern(scripts: readonly string[]): RegExp | undefined {
  if (scripts.includes('Latn')) return undefined
  const classes = scripts.map((name) => String.raw`\p{sc=${name}}`)
  try {
    return new RegExp(`[${classes.join('')}]+`, 'gu')
  } catch {
    // ICU names a few scripts that Unicode does not encode.
    return undefined
  }
}
