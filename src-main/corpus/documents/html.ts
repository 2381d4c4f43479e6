import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import sniffEncoding from 'html-encoding-sniffer'
import { Parser } from 'htmlparser2'
import { InputError } from '../../core/errors'
import { decodeText, readBytes } from '../../io/text-file'
import type { ExtractedDocument } from './extracted-document'
import { UNSPACED_SCRIPT } from './line-joiner'
import { unwrapText } from './unwrap'

const MAX_DEPTH = 5000
const MAX_PAGE_BYTES = 200e6
const parseNames = (list: string): ReadonlySet<string> => new Set(list.split(' '))
const NOT_PROSE = parseNames('script style noscript template nav svg math select button textarea iframe rt rp xml')
const HIDING_STYLE = /(?:^|;)\s*display\s*:\s*none/i
/** A line break in the source between Chinese or Japanese characters is not a space. */
const UNSPACED_BREAK = new RegExp(`(?<=${UNSPACED_SCRIPT.source})\\r?\\n[ \\t]*(?=${UNSPACED_SCRIPT.source})`, 'gu')
const BLOCKS = parseNames(
  'address article aside blockquote br caption dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 ' +
    'h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul'
)

/** The page's `<meta charset>` overrides `encoding`, as in a browser. */
export async function readHtml(file: string, encoding: string): Promise<ExtractedDocument> {
  return parseHtml(await decodeHtml(await buffer(readLimitedBytes(file)), file, encoding), file)
}

export async function decodeHtml(bytes: Buffer, file: string, encoding: string): Promise<string> {
  const pageEncoding = sniffEncoding(bytes, { defaultEncoding: encoding })
  let html = ''
  for await (const chunk of decodeText(Readable.from([bytes]), file, pageEncoding)) html += chunk
  return html
}

async function* readLimitedBytes(file: string): AsyncGenerator<Buffer> {
  let size = 0
  for await (const chunk of readBytes(file)) {
    if ((size += chunk.length) > MAX_PAGE_BYTES)
      throw new InputError(`${file}: over 200 MB is past the limit. Split it.`)
    yield chunk
  }
}

/** Extracts the visible text, one block element per line. */
export function parseHtml(html: string, file: string): ExtractedDocument {
  const stack: string[] = []
  let hiddenDepth = Infinity
  let preDepth = Infinity
  let preText = ''
  let title = ''
  let text = ''
  new Parser({
    onopentag(name, attributes) {
      if (stack.push(name) > MAX_DEPTH) {
        throw new InputError(`${file}: elements nest over ${MAX_DEPTH} deep. Save the page as text.`)
      }
      if (NOT_PROSE.has(name) || 'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? ''))
        hiddenDepth = Math.min(hiddenDepth, stack.length)
      if (name === 'pre') preDepth = Math.min(preDepth, stack.length)
      if (BLOCKS.has(name) && stack.length > preDepth) preText += '\n'
      else if (BLOCKS.has(name)) text += '\n'
    },
    ontext(chunk) {
      if (stack.length >= hiddenDepth) return
      if (stack.at(-1) === 'title') title += chunk
      else if (stack.length >= preDepth) preText += chunk
      else text += chunk.replace(UNSPACED_BREAK, '').replace(/[ \t\r\n]+/g, ' ')
    },
    onclosetag(name) {
      if (stack.length === hiddenDepth) hiddenDepth = Infinity
      if (stack.length === preDepth) {
        text += unwrapText(preText)
        ;[preText, preDepth] = ['', Infinity]
      }
      stack.pop()
      if (BLOCKS.has(name)) text += '\n'
    }
  }).end(html)
  return { title, text: text.replace(/ {2,}/g, ' ') }
}
