import { CODE_MASK, isCodeLine, maskCode, type Span } from './code-spans'

const MAX_PASSAGE_LENGTH = 600
const MIN_PASSAGE_LENGTH = 200
/** Masking takes quadratic time in a passage, so even a sentence is cut at this length. */
const MAX_SENTENCE_LENGTH = 10_000
const SENTENCE_END = /[.!?] +(?=[^\sa-z])|[。！？।]/
const MASK_RUN = new RegExp(`${CODE_MASK}+`, 'g')
const WORD = /(?<![\p{L}\p{N}])\p{L}[\p{L}\p{M}]*(?![\p{L}\p{N}])/gu
/** Limits the searches of `partnerText`, which would otherwise take quadratic time. */
const MAX_CACHED_LITERALS = 20_000

/** A paragraph, or some sentences of a long one. */
export interface Passage extends Span {
  readonly text: string
  /** `text` with its code masked. */
  readonly prose: string
}

/** `partnerText` is the other side of the pair that contains `text`. */
export function* splitPassages(text: string, partnerText: string): Generator<Passage> {
  const literals = new Map<string, boolean>()
  const isShared = (literal: string): boolean => {
    if (!literals.has(literal) && literals.size < MAX_CACHED_LITERALS)
      literals.set(literal, partnerText.includes(literal))
    return literals.get(literal) ?? false
  }
  for (const { start, end } of findPassageSpans(text)) {
    const passage = text.slice(start, end)
    const prose = isCodeLine(passage) ? CODE_MASK.repeat(passage.length) : maskCode(passage, isShared)
    yield { start, end, text: passage, prose }
  }
}

function* findPassageSpans(text: string): Generator<Span> {
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    let start = 0
    while (line.length - start > MAX_PASSAGE_LENGTH) {
      const end = findPassageEnd(line, start + MIN_PASSAGE_LENGTH)
      if (end === line.length) break
      yield { start: index + start, end: index + end }
      start = end
    }
    yield { start: index + start, end: index + line.length }
  }
}

function findPassageEnd(line: string, minEnd: number): number {
  const window = line.slice(minEnd, minEnd + MAX_SENTENCE_LENGTH)
  const match = SENTENCE_END.exec(window)
  if (match) return minEnd + match.index + match[0].length
  if (window.length < MAX_SENTENCE_LENGTH) return line.length
  return minEnd + (window.lastIndexOf(' ') + 1 || window.replace(/[\uD800-\uDBFF]$/, '').length)
}

export function findCodeSpans({ start, prose }: Passage): Span[] {
  if (!prose.includes(CODE_MASK)) return []
  return Array.from(prose.matchAll(MASK_RUN), ({ 0: run, index }) => ({
    start: start + index,
    end: start + index + run.length
  }))
}

/** Runs of letters that touch no digit. */
export function splitWords(text: string): string[] {
  return text.match(WORD) ?? []
}
