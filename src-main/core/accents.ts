/** The rules agree on most Latin, Greek and Cyrillic words. Stage outputs depend on where they differ. */
const RULES = {
  /** Every combining mark, including Indic vowel signs. */
  marks: { form: 'NFD', pattern: /\p{M}/gu },
  /** Only the block of combining diacritical marks. */
  latin: { form: 'NFD', pattern: /[\u0300-\u036f]/g },
  /** Spacing diacritics too. Ligatures and full-width forms are decomposed. */
  diacritics: { form: 'NFKD', pattern: /\p{Diacritic}/gu }
} as const

/** The result is in decomposed form, and keeps the case of `text`. */
export function stripAccents(text: string, rule: keyof typeof RULES = 'marks'): string {
  return text.normalize(RULES[rule].form).replace(RULES[rule].pattern, '')
}
