import { joinText, readLines } from '../../io/text-file'
import type { Document } from '../document'
import { pairEntries } from '../pairing/pair-entries'
import type { Format } from './format'

const CHAPTER = /^<CHAPTER ID="?0*([^">\s]+)/i
const MARKUP = /^<\/?(SPEAKER|P|CHAPTER)\b/i

export const europarlFormat: Format = {
  name: 'europarl',
  pathCount: 2,
  extensions: [],
  namePattern: /^ep-\d\d-\d\d-\d\d/i,
  pairsByName: true,
  read: (source, log) => pairEntries(source, log, (file, side) => readChapters(file.path, source.encodings[side]))
}

async function* readChapters(file: string, encoding: string): AsyncGenerator<Document> {
  // Text before the first chapter gets id 0, so that it cannot collide with that chapter's id.
  let chapter = { name: '0', title: '', text: '' }
  for await (const line of readLines(file, encoding)) {
    const text = line.text.trim()
    const id = CHAPTER.exec(text)?.[1]
    if (id !== undefined) {
      if (chapter.text !== '') yield chapter
      chapter = { name: id, title: '', text: '' }
    } else if (text !== '' && !MARKUP.test(text)) {
      chapter.title ||= text
      chapter.text = joinText(chapter.text, chapter.text === '' ? text : `\n${text}`, file)
    }
  }
  if (chapter.text !== '') yield chapter
}
