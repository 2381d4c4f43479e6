import { InputError } from '../../core/errors'
import { isLanguageLabel } from '../../core/language-names'
import { normaliseName } from '../../io/header'
import type { Document } from '../document'

/** For each field of a document, the index of its column, or -1. */
export type DocumentColumns = Readonly<Record<'name' | 'title' | 'text', number>>

const TEXT_NAMES = ['text', 'content', 'contents', 'body', 'full text', 'fulltext', 'abstract', 'sentence']
const ID_NAMES = ['id', 'doc id', 'docid', 'document id', 'key', 'name', 'filename', 'file name', 'file', 'path']

/** Finds the fields in the `header` of a collection. The text may also be in a column that is named after `language`. */
export function findDocumentColumns(header: readonly string[], language: string): DocumentColumns {
  const names = header.map((name) => normaliseName(name, 'corpus'))
  const findColumn = (candidates: readonly string[]): number =>
    candidates.map((name) => names.indexOf(name)).find((column) => column >= 0) ?? -1
  // `id` is also the code of Indonesian.
  const languageNames = names.filter(
    (name) => name !== 'id' && isLanguageLabel(name.replace(/^text | text$/, '').replace(' ', '-'), language)
  )
  return {
    name: findColumn(ID_NAMES),
    title: findColumn(['title']),
    text: findColumn([...TEXT_NAMES, ...languageNames])
  }
}

export function createNoTextColumnError(file: string, header: readonly string[]): InputError {
  const found = header.join(', ').slice(0, 100)
  return new InputError(
    `${file}: its header ("${found}") has no column "text". A table of one language needs a header with "text", and ` +
      'may have "id" and "title".'
  )
}

export function convertRowToDocument(row: readonly string[], columns: DocumentColumns): Document {
  const getCell = (field: keyof DocumentColumns): string => row[columns[field]] ?? ''
  return { name: getCell('name').trim(), title: getCell('title'), text: getCell('text') }
}
