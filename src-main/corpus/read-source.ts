import { type BySide, mapSides } from '../core/sides'
import { type Document, type DocumentGroup, normaliseDocument } from './document'
import { unwrapText } from './documents/unwrap'
import { isPretokenised } from './files'
import type { Format } from './formats/format'
import type { ImportLog } from './import-log'
import { stripMarkup } from './markup/strip-markup'
import type { ReadableSource } from './open-sources'

/**
 * Yields the normalised documents of one source. An empty document is skipped and its partner is kept, except in a
 * translator's file, where a unit with one side is an untranslated segment rather than a document.
 */
export async function* readSource({ source, format }: ReadableSource, log: ImportLog): AsyncGenerator<DocumentGroup> {
  for (const name of source.ignored) log.recordSkip('files of another kind', name)
  const keepsMarkup = isPretokenised(source.files.flat())
  for await (const group of format.read(source, log)) {
    const cleaned = keepsMarkup ? group : cleanDocuments(group, format)
    const documents = mapSides((side) => cleaned[side] && normaliseDocument(cleaned[side]))
    const empty = documents.filter((document) => document?.text === '') as Document[]
    if (empty.length === 0) yield documents
    else if (format.isBilingual) log.recordSkip('units with an empty side', empty[0].name)
    else {
      const hasText = documents.some((document) => document?.text)
      // In a file of pairs, an empty side is how a record says that its document has no partner.
      if (format.pathCount === 2)
        for (const { name, skipReason } of empty) log.recordSkip(skipReason ?? 'empty documents', name)
      else if (!hasText) log.recordSkip('records with no text', empty[0].name)
      if (hasText) yield mapSides((side) => (documents[side]?.text ? documents[side] : undefined))
    }
  }
}

/** Unwraps lines and removes markup. Annotated documents are unchanged, since their sentences hold offsets into the text. */
function cleanDocuments(group: DocumentGroup, { pathCount, isBilingual = false }: Format): DocumentGroup {
  if (group.some((document) => document?.sentences)) return group
  const getField = (field: 'title' | 'text'): BySide<string> => mapSides((side) => group[side]?.[field] ?? '')
  // The readers of one side unwrap their own text, and a translation unit is one segment.
  const mayBeWrapped = pathCount === 1 && !isBilingual
  const rawTexts = getField('text')
  const texts = stripMarkup(mayBeWrapped ? mapSides((side) => unwrapText(rawTexts[side])) : rawTexts, isBilingual)
  const titles = stripMarkup(getField('title'), isBilingual)
  return mapSides((side) => group[side] && { ...group[side], title: titles[side], text: texts[side] })
}
