import { InputError } from '../../core/errors'
import { type Side, SIDES } from '../../core/sides'
import { type Line, readLines } from '../../io/text-file'
import { type Document, type DocumentGroup, normaliseLine } from '../document'
import type { CorpusFile } from '../files'
import type { Format, ResolvedSource } from '../formats/format'
import { ImportLog } from '../import-log'
import { pairEntries } from '../pairing/pair-entries'
import type { Sentence, Token } from '../sentence'
import { TagMap } from './tag-map'

const MAX_DOCUMENT_TOKENS = 2_000_000
const SENTENCES_PER_PART = 10_000
const NO_MARKERS_NOTE =
  'The files mark no documents, so both were split into the same number of even parts. Mark the documents, or ' +
  'give folders of files, so that those that correspond can be found.'

export type ParseEvent =
  | { readonly kind: 'document'; readonly id: string; readonly title: string }
  | { readonly kind: 'sentence'; readonly text: string; readonly tokens: readonly Token[] }

export interface ParseContext {
  readonly file: string
  readonly tags: TagMap
  readonly log: ImportLog
}

type EventStream = AsyncGenerator<ParseEvent>
type Parser = (lines: AsyncIterable<Line>, context: ParseContext) => EventStream

/** Builds the format of a tagger's or parser's output from its `parse` function. */
export function createAnnotatedFormat(parse: Parser): Omit<Format, 'name' | 'extensions'> {
  async function* readEvents(source: ResolvedSource, side: Side, file: CorpusFile, log = new ImportLog()): EventStream {
    const tags = new TagMap(source.languages[side], log)
    yield* parse(readLines(file.path, source.encodings[side]), { file: file.path, tags, log })
    tags.checkCoverage(file.path)
  }
  const openFirstFiles = (source: ResolvedSource): EventStream[] =>
    SIDES.filter((side) => source.files[side].length > 0).map((side) => readEvents(source, side, source.files[side][0]))

  return {
    pathCount: 2,
    pairsByName: true,

    async detectAnnotation(source): Promise<'tagged' | 'parsed'> {
      for (const events of openFirstFiles(source)) if (!(await isParsed(events))) return 'tagged'
      return 'parsed'
    },

    async *read(source, log): AsyncGenerator<DocumentGroup> {
      const counts = [0, 0]
      // In order, so that of two invalid files the error always names the first.
      if (!source.isDirectory)
        for (const [side, events] of openFirstFiles(source).entries()) counts[side] = await countSentences(events)
      const partCount = Math.min(Math.ceil(Math.max(...counts) / SENTENCES_PER_PART), ...counts)
      if (partCount > 1) log.addNote(NO_MARKERS_NOTE)
      yield* pairEntries(source, log, (file, side, fileLog) => {
        const events = readEvents(source, side, file, fileLog)
        return buildEntries(partCount > 1 ? splitEvenly(events, counts[side], partCount) : events, file.path)
      })
    }
  }
}

async function isParsed(events: EventStream): Promise<boolean> {
  for await (const event of events)
    if (event.kind === 'sentence') return event.tokens.some((token) => token.relation !== '')
  return false
}

/** The sentence count of a file without document markers, or 0 if it has any. */
async function countSentences(events: EventStream): Promise<number> {
  let count = 0
  for await (const event of events) {
    if (event.kind === 'document') return 0
    count++
  }
  return count
}

async function* splitEvenly(events: EventStream, count: number, partCount: number): EventStream {
  let index = 0
  for await (const event of events) {
    yield { kind: 'document', id: `part ${Math.floor((index++ * partCount) / count) + 1}`, title: '' }
    yield event
  }
}

/** `text` has one sentence per line. A marker that repeats the previous id continues that document. */
async function* buildEntries(events: EventStream, file: string): AsyncGenerator<Document> {
  let entry: { name: string; title: string; text: string; sentences: Sentence[] } | undefined
  let tokenCount = 0
  for await (const event of events) {
    if (event.kind === 'document') {
      if (event.id !== '' && event.id === entry?.name) continue
      if (entry) yield entry
      entry = { name: event.id, title: event.title, text: '', sentences: [] }
      tokenCount = 0
      continue
    }
    entry ??= { name: '', title: '', text: '', sentences: [] }
    if ((tokenCount += event.tokens.length) > MAX_DOCUMENT_TOKENS) {
      throw new InputError(`${file}: a document of over 2 million words is past the limit. Mark smaller documents.`)
    }
    const text = normaliseLine(event.text)
    if (text === '') continue
    const start = entry.sentences.length === 0 ? 0 : entry.text.length + 1
    entry.text += start === 0 ? text : `\n${text}`
    entry.sentences.push({ start, end: entry.text.length, tokens: event.tokens })
  }
  if (entry) yield entry
}
