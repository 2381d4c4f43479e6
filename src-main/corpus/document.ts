import { stripVTControlCharacters } from 'node:util'
import { type BySide, type Side, SOURCE } from '../core/sides'
import type { Sentence } from './sentence'

export interface Document {
  /** Its id or file name in the user's files. */
  readonly name: string
  readonly title: string
  readonly text: string
  /** Present if the file was annotated. `text` is then already normalised, since the offsets index into it. */
  readonly sentences?: readonly Sentence[]
  /** Why `text` is empty, as `ImportLog.recordSkip` takes it. */
  readonly skipReason?: string
}

/** A given pair, or one document that has no partner. */
export type DocumentGroup = BySide<Document | undefined>

export function createUnpairedGroup(side: Side, document: Document): DocumentGroup {
  return side === SOURCE ? [document, undefined] : [undefined, document]
}

// Soft hyphens and stray byte-order marks would invisibly split a word.
const INVISIBLE = /[\u00ad\ufeff]/g
const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\b\x0e-\x1f\p{Cs}]/gu

/** NFC, one LF between paragraphs, and no space around them. */
export function normaliseText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(INVISIBLE, '')
    .replace(UNPRINTABLE, ' ')
    .normalize('NFC')
    .split(LINE_END)
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join('\n')
}

export function normaliseLine(text: string): string {
  return normaliseText(text).replace(/\s+/g, ' ')
}

export function normaliseDocument(document: Document): Document {
  const [name, title] = [document.name, document.title].map(normaliseLine)
  return document.sentences
    ? { ...document, name, title }
    : { ...document, name, title, text: normaliseText(document.text) }
}
