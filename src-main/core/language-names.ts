const nameCache = new Map<string, readonly (string | undefined)[]>()
const canonicalCodeCache = new Map<string, string>()

/** `zh` for `zh-cn`. */
export function getPrimaryLanguage(language: string): string {
  return language.includes('-') ? language.split('-')[0] : language
}

/** Whether `label`, such as `EN-us`, `eng` or `English`, names `language` or a variety of it. */
export function isLanguageLabel(label: string, language: string): boolean {
  const primary = getPrimaryLanguage(language)
  const text = label.trim().toLowerCase()
  const code = /^([a-z]{2,3})([-_](han[st]|latn|cyrl))?([-_]([a-z]{2}|\d{3}))?$/.exec(text)?.[1]
  if (code !== undefined && [code, getCanonicalCode(code)].includes(primary)) return true
  return getLanguageNames(primary).includes(text)
}

/** `en` for `eng`. Cached, since matching file names calls it for every short word. */
function getCanonicalCode(code: string): string {
  const canonical = canonicalCodeCache.get(code) ?? new Intl.Locale(code).language
  canonicalCodeCache.set(code, canonical)
  return canonical
}

/** In English and in the language itself. */
function getLanguageNames(language: string): readonly (string | undefined)[] {
  const names =
    nameCache.get(language) ??
    ['en', language].map((locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(language)?.toLowerCase())
  nameCache.set(language, names)
  return names
}

let codesByName: ReadonlyMap<string | undefined, string> | undefined

/** The two-letter code of the language that `label` names. Withdrawn codes, such as `in`, name none. */
function findLanguageCode(label: string): string | undefined {
  if (codesByName === undefined) {
    const letters = [...'abcdefghijklmnopqrstuvwxyz']
    const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
    const isAssigned = (code: string): boolean => !!names.of(code) && new Intl.Locale(code).language === code
    const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter(isAssigned)
    const entries = codes.flatMap((code) => [code, ...getLanguageNames(code)].map((name) => [name, code] as const))
    codesByName = new Map(entries)
  }
  return codesByName.get(label.replace(/^([a-z]{2})(-(han[st]|latn|cyrl))?(-([a-z]{2}|\d{3}))?$/, '$1'))
}

const COMMON_CODES = /^(ar|bg|cs|d[ae]|e[ns]|f[air]|h[iru]|i[dt]|ja|ko|l[tv]|nl|p[lt]|r[ou]|s[klrv]|t[hr]|uk|vi|zh)$/
const WORD_CODES = /^(am|an|as|be|et|my|or|so|to)$/

/** Whether two lower-case labels name two languages. Codes that are also words, as in `es, is`, are `ambiguous`. */
export function matchLanguagePair(names: readonly string[]): 'certain' | 'ambiguous' | undefined {
  const labels = names.map((name) => name.replaceAll(' ', '-'))
  // Three-letter codes are words too often ("cat", "fin"), unless beside "eng".
  const toShortCode = (label: string): string =>
    labels.includes('eng') && /^[a-z]{3}$/.test(label) ? new Intl.Locale(label).language : label
  const [first, second] = labels.map((label) => findLanguageCode(toShortCode(label)))
  if (!first || !second || labels[0] === labels[1] || (first === second && !labels[0].includes('-'))) return undefined
  const isCertain = (label: string): boolean =>
    label.length > 2 || COMMON_CODES.test(label) || (labels.includes('en') && !WORD_CODES.test(label))
  return labels.every(isCertain) ? 'certain' : 'ambiguous'
}
