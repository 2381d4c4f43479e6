import { pipeline, Readable } from 'node:stream'
import { CsvError, parse } from 'csv-parse'
import { createLineError, InputError } from '../core/errors'
import { normaliseCells } from './cells'
import { hasSides, matchRoles } from './header'
import { readXlsx } from './read-xlsx'
import { isWordTable, type ReadOptions, type Separator, type TableKind, type TableRow } from './table-options'
import { bufferText, decodeText, readBytes, splitLines, type TextChunks } from './text-file'

type Batches = AsyncIterable<TableRow[]>
type RowSource = { separator: Separator; read: () => Batches }
type Splitter = (line: string) => string[]
type TextSeparator = keyof typeof DELIMITERS

const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', bar: '|', space: ' ' } as const
const LINE_END = /\r\n|\n|\r/
const SIMPLY_QUOTED = /(?<![^\t])"([^\t"]*)"(?![^\t])/g
const QUOTED_TERMS = /(?<![^\t])"([^\t".!?]{0,80}[,;][^\t".!?]{0,80})"(?![^\t])/g
const QUOTED_CELL = /(?<=^|[\t;,| ])"[^"]*(?:""[^"]*)*"(?=$|[\t;,| ])/gm

/** Detects the dialect. Each call of `read` yields all non-empty rows. */
export async function openRows(file: string, kind: TableKind, options: ReadOptions): Promise<RowSource> {
  async function* normalise(batches: Batches | TableRow[][]): Batches {
    for await (const rows of batches) yield rows.filter(({ cells }) => normaliseCells(cells, isWordTable(kind)))
  }
  const sheet = /\.xls[xm]$/i.test(file) && (await readXlsx(file))
  if (sheet) return { separator: 'xlsx', read: () => normalise([sheet]) }
  const decode = (): TextChunks => decodeText(readBytes(file), file, options.encoding, options.optionPrefix)
  // A corpus is streamed. A list is read once, since it may be a pipe.
  const buffered = isWordTable(kind) ? await bufferText(decode(), file) : undefined
  const getChunks = (): TextChunks => buffered ?? decode()
  const separator = await detectSeparator(getChunks(), kind, options)
  const split = separator === 'tab' ? await findTsvSplitter(getChunks, file) : separator === 'space' && splitAtSpaces
  const read = (): Batches =>
    normalise(split ? splitRows(getChunks(), file, split) : parseCsv(getChunks(), file, DELIMITERS[separator]))
  return { separator, read }
}

/** The separator that yields a known header, or else the one that gives most lines the same cell count. */
async function detectSeparator(chunks: TextChunks, kind: TableKind, options: ReadOptions): Promise<TextSeparator> {
  let sample = ''
  for await (const chunk of chunks) if ((sample += chunk).length > 1e6) break
  // A truncated sample may end inside a quoted cell.
  if (sample.length > 1e6) sample += '"'
  const masked = sample.replace(QUOTED_CELL, (cell) => cell.replace(/[\t\r\n;,|]/g, '?'))
  const lines = masked.split(LINE_END, 500).filter((line) => line.trim() !== '')
  const names = ['tab', 'semicolon', 'comma', 'bar'] as const
  const scores = names.map((name) => {
    const rows = lines.map((line) => line.split(DELIMITERS[name], 1000))
    if (rows.slice(0, 10).some((cells) => hasSides(matchRoles(cells, kind, options)))) return Infinity
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1)
    // Text holds no tabs, so a few suffice. Between words, a bar separates the translations in one cell.
    if (name === 'tab') return widths.length >= lines.length / 4 ? lines.length + 1 : 0
    if (widths.length < lines.length / 2 || (name === 'bar' && isWordTable(kind))) return 0
    return Math.max(...widths.map((width) => widths.filter((otherWidth) => otherWidth === width).length))
  })
  const best = Math.max(...scores)
  return best > 0 ? names[scores.indexOf(best)] : kind === 'lexicon' || kind === 'ranking' ? 'space' : 'tab'
}

const splitAtSpaces: Splitter = (text) =>
  Array.from(text.matchAll(/"([^"]+)"(?=\s|$)|\S+/g), (match) => match[1] ?? match[0])
const unquote = (text: string, quoted: RegExp): string => (text.includes('"') ? text.replace(quoted, '$1') : text)

/** Spreadsheets quote TSV cells and scripts do not, so the whole file is scanned. Undefined if it needs `parseCsv`. */
async function findTsvSplitter(getChunks: () => TextChunks, file: string): Promise<Splitter | undefined> {
  let isSimple = true
  for await (const lines of splitLines(getChunks(), file))
    isSimple &&= !lines.some((text) => unquote(text, SIMPLY_QUOTED).includes('"'))
  const split: Splitter = (text) => unquote(text, isSimple ? SIMPLY_QUOTED : QUOTED_TERMS).split('\t')
  const widths = new Set<number>()
  const literalWidths = new Set<number>()
  try {
    for await (const rows of isSimple ? [] : parseCsv(getChunks(), file, '\t')) {
      for (const { cells } of rows) {
        const lines = cells.some((cell) => cell.includes('\t')) ? cells.join('\t').split(LINE_END) : []
        const [width, ...otherWidths] = new Set(lines.map((line) => line.split('\t').length))
        if (otherWidths.length === 0) literalWidths.add(width)
        widths.add(cells.length)
      }
    }
  } catch (error) {
    if (error instanceof InputError && error.cause instanceof CsvError) return split
    throw error
  }
  // Quotation marks are text if the lines between them are regular rows.
  return isSimple || [...literalWidths].some((width) => widths.has(width)) ? split : undefined
}

/** Several times faster than `parseCsv`. */
async function* splitRows(chunks: TextChunks, file: string, split: Splitter): Batches {
  let line = 0
  for await (const lines of splitLines(chunks, file)) yield lines.map((text) => ({ cells: split(text), line: ++line }))
}

async function* parseCsv(chunks: TextChunks, file: string, delimiter: string): Batches {
  const quoting = { relax_quotes: delimiter !== '\t', ltrim: delimiter !== '\t', max_record_size: 50e6 }
  const parser = parse({ ...quoting, delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true })
  // Errors reach the loop below through the destroyed stream.
  pipeline(Readable.from(chunks), parser, () => undefined)
  let line = 1
  try {
    for await (const first of parser as AsyncIterable<string[]>) {
      const rows: TableRow[] = []
      for (let cells: string[] | null = first; cells; cells = rows.length < 1000 ? parser.read() : null) {
        rows.push({ cells, line: line++ })
        for (const cell of cells) if (LINE_END.test(cell)) line += cell.split(LINE_END).length - 1
      }
      yield rows
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const problem = 'a quoted cell is never closed, or is over 50 MB. Close it, and double the quotes inside it.'
    throw Object.assign(createLineError(file, line, problem), { cause: error })
  }
}
