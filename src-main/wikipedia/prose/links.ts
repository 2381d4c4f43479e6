import { ARTICLE_NAMESPACE, CATEGORY_NAMESPACE, FILE_NAMESPACE, getNamespace, type Wiki } from '../dump/wiki'
import { replaceNested } from './nesting'

const BRACKETS = /(\[\[)(?!\[)|\]\]/g
const EXTERNAL_LINK = /\[(?:(?:https?|ftp):)?\/\/[^\s[\]]*(?: ((?:[^[\]\n]|\[\[[^[\]\n]*\]\])*))?\]/gi
const BARE_URL = /\b(?:https?|ftp):\/\/[!-;=?-~]*[\w/]/gi
const MEDIA_FILE = /:.*\.(jpe?g|png|svg|gif|tiff?|webp|og[agv]|webm)\s*$/i
const INTERLANGUAGE_PREFIX = /^\s*([a-z]{2,3}(-[a-z]+)*|simple)\s*:/

/** Replaces each link by its visible label. Images are removed with their captions. */
export function resolveLinks(text: string, wiki: Wiki): string {
  const stripped = text.replace(EXTERNAL_LINK, '$1').replace(BARE_URL, '')
  return replaceNested(stripped, BRACKETS, (content) => {
    const pipeIndex = content.indexOf('|')
    const target = pipeIndex < 0 ? content : content.slice(0, pipeIndex)
    const namespace = getNamespace(target, wiki)
    if (namespace === FILE_NAMESPACE || namespace === CATEGORY_NAMESPACE) return ''
    if (target.includes(':') && namespace === ARTICLE_NAMESPACE && MEDIA_FILE.test(target.slice(0, 300))) return ''
    const label = pipeIndex < 0 ? '' : content.slice(pipeIndex + 1)
    if (label !== '') return label
    return INTERLANGUAGE_PREFIX.test(target) ? '' : target.replace(/^:([a-z-]+:)?/, '').replaceAll('_', ' ')
  })
}
