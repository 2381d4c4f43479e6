import { mapSides, type Side } from '../../core/sides'
import type { Document } from '../document'
import { unwrapText } from '../documents/unwrap'
import { isPretokenised } from '../files'
import { ImportLog } from '../import-log'
import { stripExtension } from '../pairing/match-names'
import { type DocumentReader, pairById } from '../pairing/pair-by-id'
import { documentsFormat, readDocument } from './documents'
import type { Format, ResolvedSource } from './format'

/** A format whose files may hold the documents of one language, such as JSON Lines. */
export type CollectionFormat = Format & Required<Pick<Format, 'readCollection'>>

/** Reads two sides, at least one of which is a collection. A side with no entry in `formats` has a document a file. */
export function createCollectionsFormat(formats: readonly (CollectionFormat | undefined)[]): Format {
  const [first, second] = formats.map((format) => format ?? documentsFormat)
  return {
    name: first === second ? first.name : `${first.name}+${second.name}`,
    version: documentsFormat.version,
    pathCount: 2,
    extensions: [],
    pairsByName: true,
    isCollection: true,
    usesFileNames: formats.includes(undefined),
    textRatio: Math.max(first.textRatio ?? 1, second.textRatio ?? 1),

    read(source, log) {
      const readers = mapSides((side) =>
        formats[side] ? createCollectionReader(formats[side], source, side, log) : createFileReader(source, side, log)
      )
      const mode = formats.includes(undefined) ? 'files' : undefined
      return pairById(readers, { languages: source.languages, list: source.pairs, mode }, log)
    }
  }
}

function createCollectionReader(
  format: CollectionFormat,
  source: ResolvedSource,
  side: Side,
  log: ImportLog
): DocumentReader {
  return {
    async *read(isScan): AsyncGenerator<Document> {
      const keepsLines = isScan || isPretokenised(source.files.flat())
      for (const file of source.files[side]) {
        for await (const document of format.readCollection(file.path, source, side, isScan ? new ImportLog() : log))
          yield keepsLines ? document : { ...document, text: unwrapText(document.text) }
      }
    }
  }
}

function createFileReader({ files, encodings }: ResolvedSource, side: Side, log: ImportLog): DocumentReader {
  return {
    ids: files[side].map(({ name }) => stripExtension(name)),
    async *read(): AsyncGenerator<Document> {
      for (const file of files[side]) yield await readDocument(file, encodings[side], log)
    }
  }
}
