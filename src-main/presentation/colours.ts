/** Okabe and Ito's palette and Paul Tol's muted one, both made for colour-blind readers. */
const METHOD_COLOURS: ReadonlyMap<string, string> = new Map([
  ['direct-swr', '#56b4e9'],
  ['topic-bc', '#009e73'],
  ['ti-cue', '#e69f00'],
  ['response-bc', '#0072b2'],
  ['context-heterogeneity', '#cc79a7'],
  ['dependency-heterogeneity', '#999933'],
  ['combined-heterogeneity', '#aa4499'],
  ['fusion', '#d55e00'],
  ['inverted-index', '#888888'],
  ['spelling', '#ddcc77']
])

/** For series that are not methods. */
export const SERIES_COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#888888'] as const

const IMPORTED_COLOURS = ['#44aa99', '#cc6677', '#6f5fc6', '#117733', '#88ccee', '#882255'] as const

/** The same on every screen and in every figure. An imported system's colour follows from its name. */
export function getMethodColour(method: string): string {
  const hash = [...method].reduce((total, character) => (total * 31 + (character.codePointAt(0) ?? 0)) % 65521, 0)
  return METHOD_COLOURS.get(method) ?? IMPORTED_COLOURS[hash % IMPORTED_COLOURS.length]
}
