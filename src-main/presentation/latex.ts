import { formatCell, splitCell } from './cell-text'
import { escapeLatex, isUnicodeEngineRequired } from './latex-text'
import { computeLayout, type Layout, type Span } from './layout'
import { type Cell, formatFullCaption, joinHeadings, type TableModel } from './table'

/** The approximate width of one column of a two-column paper. */
const CHARACTERS_PER_COLUMN = 48
/** A float cannot break across pages. */
const ROWS_PER_PAGE = 45
const LABEL_WORD_COUNT = 4

function formatLatexCell(cell: Cell): string {
  // A negative number takes a minus sign, not a hyphen.
  const escape = (text: string): string => escapeLatex(cell.text === undefined ? text.replace(/^-/, '−') : text)
  return formatCell(cell, escape, {
    best: (text) => `\\textbf{${text}}`,
    spread: (text) => `{\\scriptsize ${text}}`,
    // The mark has zero width, so that the numbers stay aligned.
    mark: (text) => `\\rlap{\\textsuperscript{${text}}}${splitCell(cell).gains ? '\\ ' : ''}`
  })
}

function formatRow(cells: readonly string[]): string {
  return `${cells.join(' & ')} \\\\`
}

function formatHeader({ header, rowTitles }: Layout): string[] {
  return header.flatMap((spans, level) => {
    if (level === header.length - 1) return formatRow([...rowTitles, ...spans.map(({ text }) => text)].map(escapeLatex))
    let end = rowTitles.length
    const formatRule = ({ text, width }: Span): string => {
      end += width
      return text && `\\cmidrule(lr){${end - width + 1}-${end}}`
    }
    const titles = spans.map(({ text, width }) => `\\multicolumn{${width}}{c}{${escapeLatex(text)}}`)
    return [formatRow([...rowTitles.map(() => ''), ...titles]), spans.map(formatRule).join('')]
  })
}

function getAlignment({ rows, isNumeric }: Layout, column: number): string {
  if (!isNumeric[column]) return 'l'
  const cells = rows.map(({ cells }) => cells[column]).filter(({ value, n }) => n && typeof value === 'number')
  const parts = cells.map(splitCell)
  if (cells.length === 0 || new Set(parts.map(({ main }) => main.length)).size > 1) return 'r'
  return new Set(parts.map(({ spread, gains }) => spread.length + gains.length)).size > 1 ? 'l' : 'c'
}

function estimateWidth({ rowTitles, columns, rows }: Layout): number {
  const lines = [
    [...rowTitles, ...columns.map((headings) => headings[headings.length - 1].text)],
    ...rows.map(({ headings, cells }) => [...headings, ...cells.map((cell) => formatCell(cell))])
  ]
  const widths = lines[0].map((_, column) => lines.reduce((max, texts) => Math.max(max, texts[column].length), 0))
  const outer = columns.reduce((sum, headings) => sum + headings[0].text.length + 2, 0)
  const inner = widths.reduce((sum, width) => sum + width + 2, 0)
  return new Set(columns.map(([{ text }]) => text)).size === columns.length ? Math.max(inner, outer) : inner
}

/** ASCII letters, digits and hyphens. It does not depend on the rows, so it is stable when results change. */
function getLabelKey({ name, caption, rowTitles, columns }: TableModel): string {
  if (name && /[A-Za-z0-9]/.test(name) && !/[^ -~]/.test(name)) return name.replace(/[^A-Za-z0-9]+/g, '-')
  const identity = name || JSON.stringify([caption, rowTitles, columns.map(joinHeadings)])
  const hash = [...identity].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % 2 ** 32, 0)
  const words = (name || caption).match(/[A-Za-z0-9]+/g)?.map((word) => word.toLowerCase()) ?? []
  return [...words.slice(0, LABEL_WORD_COUNT), hash.toString(36)].join('-')
}

/** The lines of a `longtable`, a `table*` or a `table`, and the packages that it needs. */
function buildEnvironment(layout: Layout, caption: string): { packages: string; lines: string[] } {
  const alignments = [
    ...layout.rowTitles.map(() => 'l'),
    ...layout.columns.map((_, index) => getAlignment(layout, index))
  ]
  const head = ['\\toprule', ...formatHeader(layout), '\\midrule']
  const body = layout.rows.flatMap(({ headings, cells, startsGroup }) => [
    ...(startsGroup ? ['\\midrule'] : []),
    formatRow([...headings.map(escapeLatex), ...cells.map(formatLatexCell)])
  ])
  if (body.length > ROWS_PER_PAGE) {
    const begin = `{\\footnotesize\\begin{longtable}{${alignments.join('')}}`
    const lines = [begin, ...head, '\\endhead', ...body, '\\bottomrule', caption, '\\end{longtable}}']
    return { packages: 'booktabs,longtable', lines }
  }
  const tabular = [`\\begin{tabular}{${alignments.join('')}}`, ...head, ...body, '\\bottomrule', '\\end{tabular}']
  if (estimateWidth(layout) <= CHARACTERS_PER_COLUMN) {
    const lines = ['\\begin{table}[t]', '\\centering\\small', ...tabular, caption, '\\end{table}']
    return { packages: 'booktabs', lines }
  }
  const resized = ['\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%', `${tabular.join('\n')}}`]
  const lines = ['\\begin{table*}[t]', '\\centering\\small', ...resized, caption, '\\end{table*}']
  return { packages: 'booktabs,graphicx', lines }
}

/** A booktabs table. A wide one spans both columns and shrinks to fit; a long one runs over pages. */
export function toLatex(table: TableModel): string {
  // A label refers to the number that \caption sets, so an empty caption is written too.
  const caption = `\\caption{${escapeLatex(formatFullCaption(table))}}\\label{tab:${getLabelKey(table)}}`
  const { packages, lines } = buildEnvironment(computeLayout(table), caption)
  const text = lines.filter(Boolean).join('\n')
  const comments = [
    `Needs \\usepackage{${packages}}`,
    ...(isUnicodeEngineRequired(text)
      ? ['Needs XeLaTeX or LuaLaTeX, with a font for its script (for Chinese, xeCJK)']
      : []),
    ...table.signatures.map((signature) => signature.text.replace(/\p{Cc}/gu, ' '))
  ]
  return `${text}\n${comments.map((comment) => `% ${comment}\n`).join('')}`
}
