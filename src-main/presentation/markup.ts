import { markdownTable } from 'markdown-table'
import { formatCell } from './cell-text'
import { computeLayout } from './layout'
import { FORMULA_PREFIX } from './sheet'
import { type Cell, formatFullCaption, joinHeadings, type TableModel } from './table'

const MIN_COLUMN_WIDTH = 3
const MAX_COLUMN_WIDTH = 40

/** For HTML and XML, which cannot hold most control characters at all. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/(?![\t\n\r])\p{Cc}|[\ufffe\uffff]|\p{Cs}/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').replace(/[\\`*_~|$#&]|<(?! )|\](?=[([])/g, '\\$&')
}

export function toMarkdown(table: TableModel): string {
  const { rowTitles, columns, rows, isNumeric } = computeLayout(table)
  const toText = (cell: Cell): string => formatCell(cell, escapeMarkdown, { best: (main) => `**${main}**` })
  const align = [...rowTitles.map(() => ''), ...isNumeric.map((isRightAligned) => (isRightAligned ? 'r' : ''))]
  const header = [...rowTitles, ...columns.map(joinHeadings)]
    .map(escapeMarkdown)
    .map((title, column) => (align[column] ? title.padStart(MIN_COLUMN_WIDTH) : title.padEnd(MIN_COLUMN_WIDTH)))
  const body = rows.map(({ headings, cells }) => [...headings.map(escapeMarkdown), ...cells.map(toText)])
  const signatures = table.signatures.map((signature) => escapeMarkup(signature.text.replace(/\s+/g, ' ')))
  const blocks = [
    markdownTable([header, ...body], { align, stringLength: ({ length }) => Math.min(length, MAX_COLUMN_WIDTH) }),
    escapeMarkdown(formatFullCaption(table)),
    signatures.length > 0 ? `<!--\n${signatures.join('\n')}\n-->` : ''
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

const STYLE = `body{font:15px/1.4 system-ui,sans-serif;margin:2em}
table{border-collapse:collapse;border-block:2px solid;font-variant-numeric:tabular-nums}
th,td{padding:.2em .7em;text-align:left;white-space:nowrap}tbody th{font-weight:normal}
thead th{border-bottom:1px solid}.group{border-top:1px solid}.number{text-align:right}.span{text-align:center}
caption{caption-side:bottom;text-align:left;padding-top:.6em}details{margin-top:1em;font-size:12px}`

/** Pasted into Excel, a cell with this format stays text. */
function getTextStyle(text: string = ''): string {
  return FORMULA_PREFIX.test(text) ? ` style="mso-number-format:'\\@'"` : ''
}

function formatHeading(attributes: string, text: string): string {
  return `<th ${attributes}${getTextStyle(text)}>${escapeMarkup(text)}</th>`
}

/** A standalone page, which word processors can also open. */
export function toHtml(table: TableModel): string {
  const { rowTitles, header, rows, isNumeric } = computeLayout(table)
  const getClass = (column: number): string => (isNumeric[column] ? ' class="number"' : '')
  const head = header.map((spans, level) => {
    const isLast = level === header.length - 1
    const corner = rowTitles.map((title) => (isLast ? formatHeading('scope="col"', title) : '<td></td>'))
    const titles = spans.map(({ text, width }, column) =>
      formatHeading(`scope="col"${isLast ? getClass(column) : ` class="span" colspan="${width}"`}`, text)
    )
    return `<tr>${[...corner, ...titles].join('')}</tr>`
  })
  const style = {
    best: (text: string) => `<b>${text}</b>`,
    spread: (text: string) => `<small>${text}</small>`,
    mark: (text: string) => `<sup>${text}</sup>`
  }
  const body = rows.map(({ headings, cells, startsGroup }) => {
    const names = headings.map((text) => formatHeading('scope="row"', text))
    const dataCells = cells.map(
      (cell, column) => `<td${getClass(column)}${getTextStyle(cell.text)}>${formatCell(cell, escapeMarkup, style)}</td>`
    )
    return `<tr${startsGroup ? ' class="group"' : ''}>${[...names, ...dataCells].join('')}</tr>`
  })
  const signatures = table.signatures.map(({ text }) => escapeMarkup(text)).join('\n')
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<title>${escapeMarkup(table.caption || 'Table')}</title>\n<style>${STYLE}</style>`,
    `<table>\n<caption>${escapeMarkup(formatFullCaption(table))}</caption>`,
    `<thead>\n${head.join('\n')}\n</thead>\n<tbody>\n${body.join('\n')}\n</tbody>\n</table>`,
    `${signatures && `<details><summary>Signatures</summary><pre>${signatures}</pre></details>\n`}</html>\n`
  ].join('\n')
}
