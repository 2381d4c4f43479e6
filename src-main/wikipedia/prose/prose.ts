import { decodeHTMLStrict } from 'entities'
import { normaliseText } from '../../corpus/document'
import type { Wiki } from '../dump/wiki'
import { resolveLinks } from './links'
import { removeOpaque, removeTables, removeTags } from './tags'
import { removeTemplates } from './templates'
import { resolveVariants } from './variants'

export const SECTIONS = ['lead', 'all'] as const
export type Sections = (typeof SECTIONS)[number]

const HEADING = /^=.*=[ \t]*$/m
/** Headings, lists, indented notes, rules, and rows of tables that templates opened. */
const NOT_PROSE = /^(?:[*#:;]|[ \t]*[|!]|----|==|=.*=[ \t]*$).*/gm
/** Brackets whose content was partly or entirely a removed template, such as a pronunciation. */
const EMPTY_BRACKETS = / ?[(（[][ ,;:，；：、–-]*[)）\]]/g
const GAP_AFTER_BRACKET = /([(（])[ ,;:，；：、]+/g
const GAP_BEFORE_BRACKET = /[ ,;:，；：、]{1,20}(?=[)）])/g
const GAP_BEFORE_PUNCTUATION = /[ ,]{1,20}(?=[,.](?: |$))|, (?=; )/g

/** Returns the plain text of a page, one paragraph per line. */
export function extractProse(wikitext: string, wiki: Wiki, sections: Sections): string {
  let text = removeTemplates(removeOpaque(wikitext), wiki.code)
  if (sections === 'lead') text = text.slice(0, HEADING.exec(text)?.index)
  text = resolveLinks(removeTables(text), wiki)
  if (text.includes('-{')) text = resolveVariants(text, wiki.language)
  const paragraphs = removeTags(text.replace(NOT_PROSE, ''))
    .replace(/'{2,}|__[\p{Lu}_]{2,40}__/gu, (markup) => (markup === "''''" ? "'" : ''))
    .split(/\n\s*\n/)
    .map(cleanParagraph)
  return normaliseText(paragraphs.filter((paragraph) => /\p{L}/u.test(paragraph)).join('\n'))
}

function cleanParagraph(paragraph: string): string {
  return decodeHTMLStrict(paragraph)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(EMPTY_BRACKETS, '')
    .replace(GAP_AFTER_BRACKET, '$1')
    .replace(GAP_BEFORE_BRACKET, '')
    .replace(GAP_BEFORE_PUNCTUATION, '')
}

/** Returns the wikitext before the first heading if no markup is open there, to avoid cleaning the whole page. */
export function sliceLead(body: Buffer): Buffer {
  const heading = body.indexOf('\n==')
  if (heading < 0) return body
  const lead = body.toString('latin1', 0, heading)
  const countMatches = (pattern: RegExp): number => lead.match(pattern)?.length ?? 0
  const isBalanced =
    countMatches(/\{\{/g) === countMatches(/\}\}/g) &&
    countMatches(/&lt;!--/g) === countMatches(/--&gt;/g) &&
    countMatches(/&lt;(?:ref|pre|nowiki|source|syntaxhighlight)\b/gi) <=
      countMatches(/&lt;\/(?:ref|pre|nowiki|source|syntaxhighlight)\b|\/&gt;/gi)
  return isBalanced ? body.subarray(0, heading) : body
}
