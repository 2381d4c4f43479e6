import { tableText, type TextFormat } from '../../src-main/presentation/formats'
import type { TableModel } from '../../src-main/presentation/table'
import { call } from './bridge'
import { getBaseName } from './format'
import { showNotice } from './notices'

export const FORMAT_TITLES: Readonly<Record<string, string>> = {
  ...{ latex: 'LaTeX', markdown: 'Markdown', csv: 'CSV', tsv: 'TSV', html: 'HTML', json: 'JSON', xlsx: 'Excel' },
  ...{ svg: 'SVG', pdf: 'PDF', png: 'PNG' }
}

/** Without `format`, writes TSV and HTML, which paste as a table into a spreadsheet or a word processor. */
export async function copyTable(table: TableModel, format?: TextFormat): Promise<void> {
  const text = tableText(table, format ?? 'tsv')
  const item = new ClipboardItem({ 'text/plain': text, ...(!format && { 'text/html': tableText(table, 'html') }) })
  await navigator.clipboard.write([item])
  showNotice(format ? `Copied as ${FORMAT_TITLES[format]}` : 'Copied')
}

/** Opens a save dialog and passes the path to `write`. Returns false if the user cancels. */
export async function saveAs(
  name: string,
  extension: string,
  write: (file: string) => Promise<unknown>
): Promise<boolean> {
  const file = await call('chooseSaveFile', { name, extension })
  if (file === undefined) return false
  await write(file)
  showNotice(`Saved ${getBaseName(file)}`)
  return true
}
