import { createLineError } from '../../core/errors'
import type { Line } from '../../io/text-file'
import { createAnnotatedFormat, type ParseContext, type ParseEvent } from '../annotated/annotated-format'
import { UNIVERSAL_TAGS } from '../annotated/tag-sets'
import type { Token } from '../sentence'
import type { Format } from './format'

const NEW_DOCUMENT = /^#\s*newdoc(?:[ _]id\s*=?|\s*=|\s|$)(.*)/i
const MAX_SENTENCE_TOKENS = 100_000

export const conlluFormat: Format = {
  name: 'conllu',
  extensions: ['conllu'],
  textRatio: 0.1,
  ...createAnnotatedFormat(parseConll)
}

export const conllxFormat: Format = {
  name: 'conllx',
  extensions: ['conll', 'conllx'],
  textRatio: 0.15,
  ...createAnnotatedFormat(parseConll)
}

type Row = { readonly cells: string[]; readonly line: number }

/** CoNLL-U and CoNLL-X agree in their first eight columns. */
async function* parseConll(lines: AsyncIterable<Line>, context: ParseContext): AsyncGenerator<ParseEvent> {
  const rows: Row[] = []
  for await (const { text, number } of lines) {
    const line = text.trim()
    if (line === '' || line.startsWith('#')) {
      const id = NEW_DOCUMENT.exec(line)?.[1]
      if (rows.length > 0 && (line === '' || id !== undefined)) yield buildSentence(rows.splice(0), context)
      if (id !== undefined) yield { kind: 'document', id: id.trim(), title: '' }
      continue
    }
    const cells = line.normalize('NFC').split(line.includes('\t') ? '\t' : / +/)
    if (![6, 8, 10].includes(cells.length)) {
      const problem = `a word needs its number and then 5, 7 or 9 more columns, and this line has ${cells.length} in all.`
      throw createLineError(context.file, number, `${problem} Put tabs between the columns, and _ in an empty one.`)
    }
    if (!/^\d+([-.]\d+)?$/.test(cells[0])) {
      throw createLineError(context.file, number, 'a word must start with its number, and a comment with #.')
    }
    // Token id 1 also starts a sentence, in case the blank line is missing.
    if (/^1(-|$)/.test(cells[0]) && rows.some((row) => row.cells[0] === '1'))
      yield buildSentence(rows.splice(0), context)
    if (rows.push({ cells, line: number }) > MAX_SENTENCE_TOKENS) {
      throw createLineError(context.file, number, 'a sentence of over 100,000 words is past the limit. Split it.')
    }
  }
  if (rows.length > 0) yield buildSentence(rows, context)
}

/** A multiword range such as `1-2` contributes text but no token; an empty node such as `3.1` contributes neither. */
function buildSentence(rows: readonly Row[], { file, tags }: ParseContext): ParseEvent {
  const tokenCount = rows.filter((row) => /^\d+$/.test(row.cells[0])).length
  const tokens: Token[] = []
  let text = ''
  let lastWrittenId = 0
  for (const { cells, line } of rows) {
    const [id, form, lemma, coarseTag, fineTag, , head = '_', relation = '_', , misc = ''] = cells
    if (id.includes('.')) continue
    const lastId = Number(id.split('-').at(-1))
    if (lastId > lastWrittenId) text += misc.includes('SpaceAfter=No') ? form : `${form} `
    lastWrittenId = Math.max(lastWrittenId, lastId)
    if (id.includes('-')) continue
    if (lastId !== tokens.length + 1) {
      throw createLineError(file, line, `word ${tokens.length + 1} is missing. Number each sentence's words from 1.`)
    }
    if (head !== '_' && !(/^\d+$/.test(head) && Number(head) <= tokenCount)) {
      throw createLineError(file, line, `the head "${head}" is no word of this sentence. Is the file cut off here?`)
    }
    tokens.push({
      form,
      lemma: lemma === '_' || lemma === '' ? form : lemma,
      // Only the fine tag distinguishes proper from common nouns, unless the coarse tag is Universal.
      pos: UNIVERSAL_TAGS.includes(coarseTag) ? tags.mapToPos(coarseTag) : tags.mapToPos(fineTag, coarseTag),
      head: head === '_' ? -1 : Number(head) - 1,
      relation: relation === '_' ? '' : relation
    })
  }
  return { kind: 'sentence', text, tokens }
}
