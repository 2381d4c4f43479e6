import { InputError } from '../../core/errors'
import { CorruptFileError } from '../dump/chunk'

const MAX_ROW_BYTES = 4e6
const INSERT =
  /^INSERT INTO `?(\w+)`?\s*(?:\([^()']*\)\s*)?VALUES|^(?:\/\*!\d+ ALTER TABLE `\w+` (DISABLE|ENABLE) KEYS)/gim
const ROW = /\s*\(([^'()]*(?:'[^'\\]*(?:\\.[^'\\]*)*'[^'()]*)*)\)\s*([,;])/sy
const VALUE = /'((?:[^'\\]|\\.|'')*)'|[^,\s']+(?=\s*(?:,|$))/gs
const ESCAPES: Readonly<Record<string, string>> = { 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1a' }

/**
 * Yields batches of the rows of a MySQL dump's INSERT statements, each as the text between its parentheses. Bytes are
 * decoded as Latin-1, since real dumps contain titles truncated inside a UTF-8 sequence.
 */
export async function* readSqlRows(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<string[]> {
  let text = ''
  let offset = 0
  let inStatement = false
  let inTable = false
  for await (const chunk of chunks) {
    text += chunk.toString('latin1')
    const rows: string[] = []
    let cursor = 0
    for (;;) {
      const pattern: RegExp = inStatement ? ROW : INSERT
      pattern.lastIndex = cursor
      const match = pattern.exec(text)
      if (match === null) break
      cursor = pattern.lastIndex
      if (inStatement) rows.push(match[1])
      else if (match[2] !== undefined) inTable = match[2].toUpperCase() === 'DISABLE'
      inStatement = inStatement ? match[2] === ',' : match[1] !== undefined
    }
    // The chunk boundary may fall inside a statement's first keywords.
    if (!inStatement) cursor = Math.max(cursor, text.lastIndexOf('\n', text.length - 1000))
    text = text.slice(cursor)
    offset += cursor
    if (text.length > MAX_ROW_BYTES) {
      throw new InputError(`${file}: no row can be read ${offset} bytes into its text. Download it again.`)
    }
    yield rows
  }
  if (inStatement || inTable) throw new CorruptFileError('incomplete', offset)
}

/** Unquotes and unescapes strings; returns numbers and NULL verbatim. */
export function parseSqlValues(row: string): string[] {
  return [...row.matchAll(VALUE)].map(([literal, quoted]) => {
    if (quoted === undefined) return literal
    const bytes = quoted.replace(/\\(.)|''/gs, (_, escaped = "'") => ESCAPES[escaped] ?? escaped)
    return Buffer.from(bytes, 'latin1').toString()
  })
}
