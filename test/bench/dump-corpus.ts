// Builds two multistream dumps of any size from real English pages, and links one page in five.
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { resolveSharedData } from '../support/shared'
import { buildHeader, buildLanglinks, compressBzip2, FOOTER } from '../wikipedia/dump-files'

const PAGES_PER_STREAM = 100
const LINK_INTERVAL = 5
/** One link in this many leads to a redirect, so that the fetch stage has pages to reread. */
const REDIRECT_INTERVAL = 50

/** The files are made once for each size, and the second dump is the first under other titles. */
export function buildDumps(directory: string, megabytes: number) {
  const resolvePath = (name: string) => path.join(directory, `${megabytes}-${name}`)
  const files = {
    source: resolvePath('dewiki.xml.bz2'),
    target: resolvePath('enwiki.xml.bz2'),
    links: resolvePath('dewiki-langlinks.sql.gz')
  }
  if (existsSync(files.links)) return files
  mkdirSync(directory, { recursive: true })
  const realDump = resolveSharedData('formats', 'mediawiki', 'enwiki-0.10-shortened.xml.bz2')
  const pages = execFileSync('bzip2', ['-dc', realDump], { maxBuffer: 1e8 })
    .toString()
    .match(/ *<page>[^]*?<\/page>\n/g)!
  const count = Math.ceil(((megabytes / 2) * 1e6 * pages.length) / Buffer.byteLength(pages.join('')))
  // Half of the real pages are redirects. The links go to articles alone, so each costs a page's cleaning.
  const articles = Array.from({ length: count }, (_, index) => index + 1).filter(
    (id) => !pages[id % pages.length].includes('<redirect')
  )
  const linkedRatio = count / LINK_INTERVAL / articles.length
  const linked = articles.filter((_, index) => Math.floor((index + 1) * linkedRatio) > Math.floor(index * linkedRatio))
  const redirected = new Set(linked.filter((_, index) => index % REDIRECT_INTERVAL === 0))

  for (const [code, file] of [
    ['de', files.source],
    ['en', files.target]
  ]) {
    writeFileSync(file, compressBzip2([buildHeader(code)]))
    for (let first = 1; first <= count; first += PAGES_PER_STREAM) {
      let stream = ''
      for (let id = first; id < first + PAGES_PER_STREAM; id++) {
        stream += pages[id % pages.length]
          .replace(/<title>[^<]*/, `<title>Page ${code} ${id}`)
          .replace(/<id>\d+/, `<id>${id}`)
        if (code === 'en' && redirected.has(id)) {
          stream += `<page><title>Alias ${id}</title><ns>0</ns><id>${id + 1e8}</id><redirect title="Page en ${id}" /><revision><text>#REDIRECT [[Page en ${id}]]</text></revision></page>\n`
        }
      }
      appendFileSync(file, compressBzip2([stream], 9))
    }
    appendFileSync(file, compressBzip2([FOOTER]))
  }
  writeFileSync(
    files.links,
    gzipSync(
      buildLanglinks(
        'dewiki',
        linked.map((id) => [id, 'en', `${redirected.has(id) ? 'Alias' : 'Page en'} ${id}`])
      )
    )
  )
  return files
}
