import { mapSides, SIDES } from '../../core/sides'
import { decodeText, readBytes, readLines, splitLines } from '../../io/text-file'
import { createUnpairedGroup, type DocumentGroup } from '../document'
import { documentsFormat } from './documents'
import type { Format, ResolvedSource } from './format'

const MAX_DOCUMENT_BYTES = 10e6

export const linesFormat: Format = {
  name: 'lines',
  pathCount: 2,
  extensions: [],

  async *read(source, log): AsyncGenerator<DocumentGroup> {
    const { path, targetPath = '', encodings } = source
    const lineCounts = await findLineCountMismatch(source)
    if (lineCounts) log.addNote(`${describeMismatch(lineCounts)} Each line is a document with no given partner.`)
    const readers = [path, targetPath].map((file, side) => readLines(file, encodings[side]))
    try {
      for (let number = 1; ; number++) {
        const lines = [await readers[0].next(), await readers[1].next()]
        // Unless the counts differ, only blank lines follow the end of the shorter file.
        if (lineCounts ? lines.every(({ done }) => done) : lines.some(({ done }) => done)) break
        const documents = mapSides((side) => ({
          name: String(number),
          title: '',
          text: lines[side].done ? '' : lines[side].value.text
        }))
        if (!lineCounts) yield documents
        else for (const side of SIDES) if (documents[side].text.trim()) yield createUnpairedGroup(side, documents[side])
      }
    } finally {
      await Promise.all(readers.map((reader) => reader.return(undefined)))
    }
  }
}

/**
 * The format of two text files for which the user named none. If their line counts differ, each is one document, unless
 * it is too large to be one.
 */
export async function resolveTextFormat(source: ResolvedSource): Promise<Format> {
  const mayBeDocuments = source.files.flat().every(({ bytes }) => bytes <= MAX_DOCUMENT_BYTES)
  const lineCounts = mayBeDocuments ? await findLineCountMismatch(source) : undefined
  if (!lineCounts) return linesFormat
  return {
    ...documentsFormat,
    read(source, log) {
      log.addNote(`${describeMismatch(lineCounts)} Each file is one document. If each line is one, use --format lines.`)
      return documentsFormat.read(source, log)
    }
  }
}

function describeMismatch(lineCounts: readonly number[]): string {
  const counts = lineCounts.map((count) => count.toLocaleString('en')).join(' and ')
  return `The files have ${counts} lines, so they cannot be paired by line.`
}

/** Returns both line counts if one file has text past the end of the other. */
async function findLineCountMismatch(source: ResolvedSource): Promise<number[] | undefined> {
  const { path, targetPath = '', encodings } = source
  const lineCounts = [0, 0]
  let lastTextLine = 0
  for (const [side, file] of [path, targetPath].entries()) {
    for await (const lines of splitLines(decodeText(readBytes(file), file, encodings[side]), file)) {
      const index = lines.findLastIndex((line) => line.trim() !== '')
      if (index >= 0) lastTextLine = Math.max(lastTextLine, lineCounts[side] + index + 1)
      lineCounts[side] += lines.length
    }
  }
  return lastTextLine > Math.min(...lineCounts) ? lineCounts : undefined
}
