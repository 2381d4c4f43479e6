import type { Cell } from './table'

export const NO_RESULT = '–'
export const SIGNIFICANCE_MARKS = { better: '*', worse: '†' } as const

/** A cell as it is printed. Only `main` is set in bold. */
interface CellParts {
  readonly main: string
  /** "± 0.004" or "[0.381, 0.440]". */
  readonly spread: string
  readonly mark: string
  /** "(+12.5%)". */
  readonly gains: string
}

const joinParts = (...parts: string[]): string => parts.filter(Boolean).join(' ')

export function splitCell(cell: Cell): CellParts {
  const { text, value, decimals, deviation, interval, significant, gains, cut, mrrAtCut } = cell
  const formatDigits = (number: number): string => (decimals === undefined ? String(number) : number.toFixed(decimals))
  const missing = cell.n === 0 ? 'n/a' : value === null ? NO_RESULT : ''
  const substitute = mrrAtCut === undefined ? missing : formatMrrAtCut(formatDigits(mrrAtCut), cut)
  const deviationText = deviation === undefined ? '' : `± ${formatDigits(deviation)}`
  const intervalText = interval ? `[${interval.map(formatDigits).join(', ')}]` : ''
  return {
    main: text ?? (typeof value === 'number' ? formatDigits(value) : substitute),
    spread: joinParts(deviationText, intervalText),
    mark: significant ? SIGNIFICANCE_MARKS[significant] : '',
    gains: gains?.length ? `(${gains.map((gain) => formatGain(gain.value)).join(', ')})` : ''
  }
}

/** Applies `escape` to each non-empty part, and then the markup function that `style` has for it. */
export function formatCell(
  cell: Cell,
  escape: (text: string) => string = String,
  style: Partial<Record<'best' | 'spread' | 'mark', (escaped: string) => string>> = {}
): string {
  const { main, spread, mark, gains } = splitCell(cell)
  const format = (text: string, markup?: (escaped: string) => string): string =>
    text && (markup ?? String)(escape(text))
  const estimate = joinParts(format(main, cell.best ? style.best : undefined), format(spread, style.spread))
  return joinParts(estimate + format(mark, style.mark), format(gains))
}

export function formatMrrAtCut(digits: string, cut: number | undefined): string {
  return `${digits} (MRR@${cut})`
}

function formatGain(gain: number | null): string {
  return gain === null ? 'n/a' : `${gain < 0 ? '−' : '+'}${Math.abs(100 * gain).toFixed(1)}%`
}

export function formatPValue(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`
}
