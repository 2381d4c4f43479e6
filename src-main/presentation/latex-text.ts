const GREEK = 'α:alpha β:beta γ:gamma δ:delta ε:epsilon θ:theta λ:lambda μ:mu π:pi σ:sigma τ:tau φ:phi Δ:Delta'
const SIGNS = '±:pm ≤:leq ≥:geq ≠:neq ≈:approx ×:times †:dagger →:rightarrow ←:leftarrow ↔:leftrightarrow ∞:infty'

const REPLACEMENTS: ReadonlyMap<string, string> = new Map([
  ...[...'&%$#_{}'].map((character) => [character, `\\${character}`] as const),
  // After \\ or a rule, TeX would take these as options.
  ...[...'[]*('].map((character) => [character, `{${character}}`] as const),
  ...`${GREEK} ${SIGNS}`.split(' ').map((entry) => [entry[0], `$\\${entry.slice(2)}$`] as const),
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '$<$'],
  ['>', '$>$'],
  ['|', '\\textbar{}'],
  ['`', '\\textasciigrave{}'],
  ['"', '{\\ttfamily\\char34}'],
  ['−', '$-$'],
  ['–', '\\textendash{}']
])

/** Characters that form a TeX ligature when doubled, such as two hyphens. */
const LIGATURE = /([-',])(?=\1)/g

/** Text that TeX prints as it was typed. */
export function escapeLatex(text: string): string {
  const isGreekWord = /\p{Script=Greek}{2}/u.test(text)
  const replace = (character: string, index: number): string =>
    (index > 0 && '[]*('.includes(character)) || (isGreekWord && /\p{Script=Greek}/u.test(character))
      ? character
      : (REPLACEMENTS.get(character) ?? character)
  const singleSpaced = text.replace(/[\p{Cc}\s]+/gu, ' ').trimStart()
  return Array.from(singleSpaced.normalize('NFC'), replace).join('').replace(LIGATURE, '$1{}')
}

/** Whether escaped text holds a character that pdfLaTeX lacks. */
export function isUnicodeEngineRequired(latex: string): boolean {
  return /[^\n -\u017f\u2014\u2018\u2019\u201c\u201d\u2026€]/u.test(latex)
}
