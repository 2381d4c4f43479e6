import { isUtf8 } from 'node:buffer'
import { open } from 'node:fs/promises'
import path from 'node:path'
import { InputError } from '../../core/errors'
import type { Report } from '../../core/stage'
import { defineTable } from '../../core/table'
import type { LocatedPage } from '../dump/read-dump'
import { ARTICLE_NAMESPACE, CATEGORY_NAMESPACE, normaliseTitle } from '../dump/wiki'
import { createInlineLinkFinder, extractCategories, extractWikitext, isDisambiguation } from '../page-metadata'
import { countSentences, countWords } from '../prose/counts'
import { extractProse, sliceLead } from '../prose/prose'
import type { MiningTask } from './mining-stage'
import { type RowOf, writeParquetRows } from './parquet-rows'

const pagesTable = defineTable('pages', {
  side: 'byte',
  /** Index of the dump shard, and the byte position from which the page can be reread. */
  piece: 'int',
  position: 'double',
  id: 'int',
  title: 'text',
  namespace: 'int',
  redirect: 'text',
  /** The title in the other wiki that its text links to, or ''. */
  link: 'text',
  /** One per line; empty unless the domain selects by category. */
  categories: 'text',
  /** Byte offset of its prose in the task's text file. If -1, none was extracted and the columns below are 0. */
  text_start: 'double',
  text_bytes: 'int',
  words: 'int',
  sentences: 'int',
  is_disambiguation: 'byte'
})

type PageRow = RowOf<typeof pagesTable.schema>

export const TEXTS_FILE = 'texts.txt'

/** Writes the metadata of `pages` to a Parquet file, and the prose of the articles that `needsText` to another file. */
export async function writePages(
  { plan, part, directory, database }: MiningTask,
  pages: AsyncIterable<readonly LocatedPage[]>,
  needsText: (page: LocatedPage, link: string) => boolean
): Promise<Report> {
  const { side, path: file } = plan.dumps[part]
  const wiki = plan.wikis[side]
  const otherWiki = plan.wikis[1 - side]
  const findLink = createInlineLinkFinder(otherWiki)
  const needsCategories = plan.domain.categories.some(([categorySide]) => categorySide === side)
  const texts: Buffer[] = []
  let byteCount = 0

  function convertPageToRow(page: LocatedPage): PageRow {
    const { body, ...metadata } = page
    const { title, namespace, redirect } = page
    const isArticle = namespace === ARTICLE_NAMESPACE && redirect === ''
    const hasCategories = needsCategories && (isArticle || namespace === CATEGORY_NAMESPACE)
    const link = isArticle ? findLink(page) : ''
    const hasText = isArticle && needsText(page, link)
    if (hasText && !isUtf8(body))
      throw new InputError(`${file}: the page "${title}" is damaged. Download the dump again.`)
    const wikitext = hasText ? extractWikitext(plan.sections === 'lead' ? sliceLead(body) : body) : ''
    const text = wikitext && extractProse(wikitext, wiki, plan.sections)
    const bytes = Buffer.from(text)
    if (hasText) texts.push(bytes)
    byteCount += bytes.length
    return {
      ...metadata,
      side,
      piece: part,
      link: link && normaliseTitle(link, otherWiki),
      categories: hasCategories ? extractCategories(page, wiki).join('\n') : '',
      text_start: hasText ? byteCount - bytes.length : -1,
      text_bytes: bytes.length,
      words: countWords(text),
      sentences: countSentences(text),
      is_disambiguation: Number(hasText && isDisambiguation(page))
    }
  }

  const handle = await open(path.join(directory, TEXTS_FILE), 'w')
  async function* generateRows(): AsyncGenerator<PageRow[]> {
    for await (const batch of pages) {
      yield batch.map(convertPageToRow)
      if (texts.length > 0) await handle.writeFile(Buffer.concat(texts.splice(0)))
    }
    await handle.sync()
  }
  try {
    const pagesFile = path.join(directory, 'pages.parquet')
    return { side, pages: await writeParquetRows(database, pagesTable, pagesFile, generateRows()) }
  } finally {
    await handle.close()
  }
}
