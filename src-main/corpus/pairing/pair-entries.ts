import { mapSides, type Side } from '../../core/sides'
import { createUnpairedGroup, type Document, type DocumentGroup } from '../document'
import type { CorpusFile } from '../files'
import type { ResolvedSource } from '../formats/format'
import { ImportLog } from '../import-log'
import { stripExtension } from './match-names'
import { pairById } from './pair-by-id'
import { pairFiles } from './pair-files'

/** For multi-document files: pairs the files by name, and then their documents by id. */
export async function* pairEntries(
  source: ResolvedSource,
  log: ImportLog,
  readFile: (file: CorpusFile, side: Side, log: ImportLog) => AsyncGenerator<Document>
): AsyncGenerator<DocumentGroup> {
  const { languages, isDirectory } = source
  for (const files of pairFiles(source, log)) {
    const prefixes = mapSides((side) => (isDirectory && files[side] ? `${stripExtension(files[side].name)}/` : ''))
    const readers = mapSides((side) => ({
      async *read(isScan: boolean): AsyncGenerator<Document> {
        if (files[side]) yield* readFile(files[side], side, isScan ? new ImportLog() : log)
      }
    }))
    if (files.every(Boolean)) {
      yield* pairById(readers, isDirectory ? { languages, prefixes } : { languages, list: source.pairs }, log)
      continue
    }
    const side = files[0] ? 0 : 1
    let documentCount = 0
    for await (const document of readers[side].read(false)) {
      documentCount++
      yield createUnpairedGroup(side, { ...document, name: prefixes[side] + (document.name || documentCount) })
    }
  }
}
