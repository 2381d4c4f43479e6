import { decodeXML } from 'entities'
import { createLineError } from '../../core/errors'
import type { Line } from '../../io/text-file'
import { createAnnotatedFormat, type ParseContext, type ParseEvent } from '../annotated/annotated-format'
import type { ImportLog } from '../import-log'
import type { Token } from '../sentence'
import type { Format } from './format'

const MARKUP = /^<(\/?)([a-z?!][\w:.-]*)([^\t]*)>(\t|$)/i
const DOCUMENT_ELEMENT = /^(text|doc|document|article)$/
const SENTENCE_BOUNDARY = /^(s|p|head)$/
const FULL_STOP_TAG = /^(SENT|FS|\$\.|\.|ew|Fp)$/
const NO_LEMMA = /^(<unknown>|@card@|@ord@|_?)$/
/** A sentence with no end marker is split at this length. */
const MAX_SENTENCE_TOKENS = 10_000

export const verticalFormat: Format = {
  name: 'treetagger',
  extensions: ['vrt', 'vert', 'tt', 'ttg', 'tagged'],
  textRatio: 0.35,
  ...createAnnotatedFormat(parseVertical)
}

async function* parseVertical(
  lines: AsyncIterable<Line>,
  { file, tags, log }: ParseContext
): AsyncGenerator<ParseEvent> {
  const tokens: Token[] = []
  let documentElement: string | undefined
  let inMarkedSentence = false
  for await (const { text, number } of lines) {
    const line = text.trim().normalize('NFC')
    const markup = MARKUP.exec(line)
    if (markup) {
      const [, closing, , attributes] = markup
      const element = markup[2].toLowerCase()
      // Only the outermost document element delimits documents.
      if (DOCUMENT_ELEMENT.test(element)) documentElement ??= element
      const isDocument = element === documentElement
      if (tokens.length > 0 && (isDocument || SENTENCE_BOUNDARY.test(element))) yield buildSentence(tokens.splice(0))
      if (element === 's') inMarkedSentence = !closing
      if (isDocument && !closing) {
        yield { kind: 'document', id: getAttribute(attributes, 'id'), title: getAttribute(attributes, 'title') }
      }
      continue
    }
    const [form, tag, lemma = ''] = line.split(line.includes('\t') ? '\t' : / +/).map((cell) => decodeXML(cell.trim()))
    if (line !== '') {
      if (tag === undefined) {
        throw createLineError(file, number, 'this word has no tag. Run TreeTagger with -token -lemma -sgml.')
      }
      tokens.push({ form, lemma: chooseLemma(form, lemma, log), pos: tags.mapToPos(tag), head: -1, relation: '' })
    }
    const endsSentence = !inMarkedSentence && (line === '' || FULL_STOP_TAG.test(tag))
    if (tokens.length > 0 && (endsSentence || tokens.length >= MAX_SENTENCE_TOKENS))
      yield buildSentence(tokens.splice(0))
  }
  if (tokens.length > 0) yield buildSentence(tokens)
}

function getAttribute(attributes: string, name: string): string {
  const match = new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes)
  return decodeXML(match?.slice(1).join('') ?? '')
}

function chooseLemma(form: string, lemma: string, log: ImportLog): string {
  if (lemma === '<unknown>') log.recordRepair('Words with an unknown lemma keep their form', form)
  if (NO_LEMMA.test(lemma)) return form
  const alternatives = lemma.split('|')
  if (alternatives.length === 1 || alternatives.includes('') || form.includes('|')) return lemma
  log.recordRepair('Words with several lemmas take the first', lemma)
  return alternatives[0]
}

function buildSentence(tokens: readonly Token[]): ParseEvent {
  return { kind: 'sentence', text: tokens.map((token) => token.form).join(' '), tokens }
}
