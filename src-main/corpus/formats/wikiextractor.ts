import { decodeHTML } from 'entities'
import { createLineError } from '../../core/errors'
import { mapSides, type Side } from '../../core/sides'
import { joinText, readLines } from '../../io/text-file'
import type { Document, DocumentGroup } from '../document'
import { pairById } from '../pairing/pair-by-id'
import type { Format, ResolvedSource } from './format'
import { parseObject, toScalarText } from './json-lines'

/** Tags and behaviour switches that WikiExtractor fails to remove. */
const RESIDUAL_MARKUP = /<\/?[a-z][^<>]{0,500}>|__[A-Z]+__/g

export const wikiExtractorFormat: Format = {
  name: 'wikiextractor',
  pathCount: 2,
  extensions: [],
  namePattern: /wiki_\d\d+(\.gz)?$/,
  pairsByName: true,

  read(source, log): AsyncGenerator<DocumentGroup> {
    if (!source.pairs) log.addNote('Articles were paired by equal titles. A list of linked titles would pair more.')
    const list = source.pairs?.map((titles) => mapSides((side) => titles[side].replaceAll('_', ' ')))
    const readers = mapSides((side) => ({ read: () => readArticles(source, side) }))
    return pairById(readers, { languages: source.languages, list, mode: 'exact' }, log)
  }
}

async function* readArticles({ files, encodings }: ResolvedSource, side: Side): AsyncGenerator<Document> {
  for (const { path } of files[side]) {
    let article: { title: string; text: string; number: number } | undefined
    for await (const { text, number } of readLines(path, encodings[side])) {
      if (article && text.trim() === '</doc>') {
        yield buildArticle(article.title, article.text)
        article = undefined
      } else if (article) article.text = joinText(article.text, article.text === '' ? text : `\n${text}`, path)
      else if (text.trim() !== '') {
        const title = /^<doc .*?title="(.*)">\s*$/.exec(text)?.[1]
        const record = title === undefined ? parseObject(text) : undefined
        if (title !== undefined) article = { title, text: '', number }
        else if (typeof record?.text === 'string') yield buildArticle(toScalarText(record.title) ?? '', record.text)
        else throw createLineError(path, number, 'this starts no article. Give the files as WikiExtractor wrote them.')
      }
    }
    if (article)
      throw createLineError(path, article.number, 'this article has no </doc>: the file is cut off. Extract it again.')
  }
}

/** The first line repeats the title. */
function buildArticle(escapedTitle: string, text: string): Document {
  const lines = text.split('\n')
  const title = decodeHTML(escapedTitle).normalize('NFC')
  const firstLine = decodeHTML(lines[0]).trim().normalize('NFC')
  const body = firstLine === title ? lines.slice(1) : lines
  return { name: title, title, text: decodeHTML(body.join('\n')).replace(RESIDUAL_MARKUP, '') }
}
