import type { CorpusSize } from '../core/corpus-metadata'
import { type Side, SIDES, SOURCE } from '../core/sides'
import { defineStage, type Task } from '../core/stage'
import { readAlignment, readTexts } from '../corpus/read-documents'
import { alignmentsTable, documentsTable } from '../corpus/tables'
import type { Annotator } from './annotator'
import { builtinAnnotator } from './annotators/builtin'
import { importedAnnotator } from './annotators/imported'
import { spacyAnnotator } from './annotators/spacy'
import { tokensAnnotator } from './annotators/tokens'
import { computeSampleRates, readCorpusSample, type SampleRates } from './filter/corpus-sample'
import { maskExclusions, writeExclusions } from './filter/exclusions'
import { createProseFilter } from './filter/prose-filter'
import { getLibraryVersions } from './library-versions'
import { annotatorSetting, filterSettings } from './settings'
import { exclusionsTable, sentencesTable, tokensTable, tokenTypesTable } from './tables'
import { TokenWriter } from './token-writer'

/** One side's documents from `first` up to `end`, and what the filters need to know of the whole corpus. */
type DocumentRange = {
  readonly side: Side
  readonly first: number
  readonly end: number
  readonly sampleRates: SampleRates
  readonly isFullyPaired: boolean
}

const TOKENS_PER_WRITE = 500_000

const ANNOTATORS: Readonly<Record<string, Annotator>> = {
  builtin: builtinAnnotator,
  spacy: spacyAnnotator,
  tokens: tokensAnnotator,
  imported: importedAnnotator
}

function splitSide(side: Side, size: CorpusSize, { charactersPerTask }: Annotator): DocumentRange[] {
  const taskCount = Math.max(1, Math.min(size.documents[side], Math.ceil(size.characters[side] / charactersPerTask)))
  const starts = Array.from({ length: taskCount }, (_, index) => Math.floor((index * size.documents[side]) / taskCount))
  const sampleRates = computeSampleRates(size)
  const isFullyPaired = size.documents.every((count) => count === size.pairs)
  return starts.map((first, index) => ({
    side,
    first,
    end: starts[index + 1] ?? size.documents[side],
    sampleRates,
    isFullyPaired
  }))
}

/** By document id, the text of the aligned document on the other side. Empty if no filter needs it. */
async function readPartnerTexts(
  task: Task<typeof filterSettings>,
  { side, first, end }: Pick<DocumentRange, 'side' | 'first' | 'end'>
): Promise<Map<number, string | undefined>> {
  if (!task.settings['check-languages'] && !task.settings['skip-code']) return new Map()
  const alignment = await readAlignment(task)
  const isInRange = (_: number, pair: number): boolean => alignment[side][pair] >= first && alignment[side][pair] < end
  const partners = alignment[1 - side].filter(isInRange)
  const texts = await readTexts(task, (1 - side) as Side, partners)
  return new Map(Array.from(alignment[side].filter(isInRange), (id, index) => [id, texts.get(partners[index])]))
}

/** Each part holds one side, and the parts are in order of side and document. */
export const annotateStage = defineStage({
  name: 'annotate',
  version: 4,
  title: 'Annotating',
  settings: { annotator: annotatorSetting, ...filterSettings },
  inputs: [{ stage: 'corpus', tables: [documentsTable, alignmentsTable] }],
  outputs: [tokenTypesTable, tokensTable, sentencesTable, exclusionsTable],
  identify: async (context) => [
    await ANNOTATORS[String(context.settings.annotator)].identify(context),
    context.settings['check-languages'] ? getLibraryVersions('eld') : null
  ],
  split: (size, { annotator }) => SIDES.flatMap((side) => splitSide(side, size, ANNOTATORS[annotator])),
  memory: (_, { annotator }) => ANNOTATORS[annotator].memory,

  async run(task) {
    const { side, first, end, sampleRates, isFullyPaired } = task.part as DocumentRange
    const findExclusions = await createProseFilter(task, () => readCorpusSample(task, sampleRates), isFullyPaired)
    const where = `side = ${side} AND document >= ${first} AND document < ${end}`
    const rows = await task.read(documentsTable, { columns: ['document', 'text', 'annotation'], where })
    const partnerTexts = await readPartnerTexts(task, { side, first, end })
    const documents = rows.text.map((text, row) => {
      const id = rows.document[row]
      const partnerText = partnerTexts.get(id) ?? ''
      const exclusions = findExclusions(side, side === SOURCE ? [text, partnerText] : [partnerText, text])
      return { id, text, prose: maskExclusions(text, exclusions), exclusions, annotation: rows.annotation[row] }
    })
    partnerTexts.clear()
    await writeExclusions(task, side, documents)
    const writer = new TokenWriter(task, side)
    const steps = ANNOTATORS[task.settings.annotator].annotate(documents, task.corpus.languages[side], writer)
    const total = documents.reduce((sum, { text }) => sum + text.length, 0)
    let done = 0
    let flushedTokenCount = 0
    for await (const characters of steps) {
      task.progress({ done: (done += characters), total })
      if (writer.tokenCount - flushedTokenCount < TOKENS_PER_WRITE) continue
      await writer.flush()
      flushedTokenCount = writer.tokenCount
    }
    await writer.close()
    return { tokens: writer.tokenCount }
  }
})
