import { execFileSync } from 'node:child_process'
import { escapeUTF8 } from 'entities'

export interface TestPage {
  id: number
  title: string
  text: string
  namespace?: number
  redirect?: string
}

export function buildHeader(code: string, version = '0.11') {
  const category = code === 'de' ? 'Kategorie' : 'Category'
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-${version}/" version="${version}" xml:lang="${code}">
  <siteinfo>
    <dbname>${code}wiki</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">${code === 'de' ? 'Datei' : 'File'}</namespace>
      <namespace key="14" case="first-letter">${category}</namespace>
    </namespaces>
  </siteinfo>\n`
}

export const FOOTER = '</mediawiki>\n'

export function buildPage({ id, title, text, namespace = 0, redirect }: TestPage) {
  return `  <page>
    <title>${escapeUTF8(title)}</title>
    <ns>${namespace}</ns>
    <id>${id}</id>${redirect === undefined ? '' : `\n    <redirect title="${escapeUTF8(redirect)}" />`}
    <revision>
      <id>${id + 1000}</id>
      <text xml:space="preserve">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</text>
    </revision>
  </page>\n`
}

/** Pages by title, numbered from 1 in their order. */
export function buildDump(code: string, pages: Record<string, string>) {
  const xml = Object.entries(pages).map(([title, text], index) =>
    buildPage({ id: index + 1, title, text, namespace: /^(Category|Kategorie):/.test(title) ? 14 : 0 })
  )
  return buildHeader(code) + xml.join('') + FOOTER
}

/** Compresses each part as one stream, with the system's bzip2. Level 1 uses blocks of 100 kB. */
export function compressBzip2(parts: (string | Uint8Array)[], level = 1) {
  return Buffer.concat(parts.map((input) => execFileSync('bzip2', [`-${level}`], { input, maxBuffer: 1e9 })))
}

export const quoteMySqlString = (text: string) => `'${text.replace(/['"\\]/g, '\\$&').replaceAll('\n', '\\n')}'`

export function buildLanglinks(site: string, rows: [id: number, language: string, title: string][]) {
  const values = rows.map(([id, language, title]) => `(${id},'${language}',${quoteMySqlString(title)})`)
  return `-- Host: localhost    Database: ${site}\nINSERT INTO \`langlinks\` VALUES ${values.join(',')};\n`
}
