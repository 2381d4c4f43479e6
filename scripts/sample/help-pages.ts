import { existsSync } from 'node:fs'
import path from 'node:path'
import { DomUtils, parseDocument } from 'htmlparser2'
import { eng, spa } from 'stopword'
import { normaliseLine } from '../../src-main/corpus/document'
import { listFiles } from '../../src-main/corpus/files'
import { readText } from '../../src-main/io/text-file'

type Page = { readonly title: string; readonly text: string }
export type HelpPair = { readonly id: string; readonly source: Page; readonly target: Page }

const MIN_WORDS = 30
/** `embedded` marks a copy of another page's text, and `howtoget` a list of menu paths. */
const NOT_PROSE = /^(relatedtopics|embedded|howtoget|bascode|pycode|code|codeintable|smathcode)$/
const ENGLISH_ONLY = new Set(eng.filter((word) => !spa.includes(word) && word.length > 1))
const SPANISH_ONLY = new Set(spa.filter((word) => !eng.includes(word)))

export function splitWords(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? []
}

/** The pages on macros are left out: they are mostly code. */
export async function readHelpPairs(helpDirectory: string): Promise<HelpPair[]> {
  const pairs: HelpPair[] = []
  for (const file of await listFiles(path.join(helpDirectory, 'es', 'text'))) {
    const englishFile = path.join(helpDirectory, 'en-US', 'text', file.name)
    if (file.name.startsWith('sbasic/') || !existsSync(englishFile)) continue
    const spanish = await readPage(file.path)
    const english = await readPage(englishFile)
    const originals = new Set(english.paragraphs)
    const translated = spanish.paragraphs.filter((text) => !originals.has(text) && !isLikelyEnglish(text))
    const source = { title: spanish.title, text: translated.join('\n') }
    const target = { title: english.title, text: english.paragraphs.join('\n') }
    const [sourceWords, targetWords] = [source, target].map((page) => splitWords(page.text).length)
    const englishTitle = source.title === target.title && source.title.includes(' ')
    const mostlyTranslated = 2 * sourceWords >= targetWords && !englishTitle && !isLikelyEnglish(source.title)
    if (mostlyTranslated && Math.min(sourceWords, targetWords) >= MIN_WORDS) {
      pairs.push({ id: file.name.replace(/\.html$/, ''), source, target })
    }
  }
  return pairs
}

async function readPage(file: string): Promise<{ title: string; paragraphs: string[] }> {
  const page = parseDocument(await readText(file))
  const body = DomUtils.getElementById('DisplayArea', page.children)?.children ?? []
  // A page contains a hidden variant for each platform and module, of which its script shows one.
  const excluded = DomUtils.findAll(
    ({ name, attribs }) =>
      name === 'pre' ||
      NOT_PROSE.test(attribs.class ?? '') ||
      ('hidden' in attribs && !/^(default|WRITER)/.test(attribs.id ?? '')),
    body
  )
  excluded.forEach(DomUtils.removeElement)
  for (const option of DomUtils.findAll(({ attribs }) => /^default/.test(attribs.id ?? ''), body)) {
    if (DomUtils.prevElementSibling(option) !== null) DomUtils.removeElement(option)
  }
  for (const lineBreak of DomUtils.getElementsByTagName('br', body)) {
    DomUtils.replaceElement(lineBreak, parseDocument(' ').children[0])
  }
  const paragraphs = DomUtils.findAll(({ name }) => /^(p|h\d)$/.test(name), body)
    .map((element) => normaliseLine(DomUtils.textContent(element)))
    .filter((text) => splitWords(text).length > 0 && !text.startsWith('='))
  const title = normaliseLine(DomUtils.textContent(DomUtils.getElementsByTagName('title', page.children)[0]))
  return { title, paragraphs: [...new Set(paragraphs)] }
}

function isLikelyEnglish(text: string): boolean {
  const words = splitWords(text)
  return words.filter((word) => ENGLISH_ONLY.has(word)).length > words.filter((word) => SPANISH_ONLY.has(word)).length
}
