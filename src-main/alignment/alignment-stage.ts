import { type BySide, mapSides, SIDES, SOURCE, TARGET } from '../core/sides'
import { defineStage, type Task } from '../core/stage'
import { readAlignment } from '../corpus/read-documents'
import { alignmentsTable, documentsTable } from '../corpus/tables'
import { vocabularyStage } from '../vocabulary/vocabulary-stage'
import { alignDocuments, trustGivenPairs } from './align-documents'
import { countPairs, describeAlignment } from './alignment-report'
import { resolvePairDecisions } from './pair-decisions'
import { alignmentSettings } from './settings'
import { documentPairsTable } from './tables'
import { type DocumentTerms, estimateTokenCount, TermIndexer } from './term-indexer'

/** The texts are read in this many batches a side, so that only one batch is in memory. */
const TEXT_BATCHES = 8

export const alignmentStage = defineStage({
  name: 'alignment',
  version: 2,
  title: 'Aligning documents',
  settings: alignmentSettings,
  // It reads raw text, so every vocabulary gets the same pairs. The views find its corpus through the vocabulary.
  inputs: [
    { stage: vocabularyStage, tables: [] },
    { stage: 'corpus', tables: [documentsTable, alignmentsTable], isKeyed: false }
  ],
  outputs: [documentPairsTable],
  memory: ({ documents, characters }) => 50e6 + 30 * estimateTokenCount(documents, characters),

  async run(task) {
    const { alignment: mode, 'confirmed-pairs': confirmed, 'broken-pairs': broken } = task.settings
    const documents = await task.read(documentsTable, { columns: ['side', 'name'] })
    const names = mapSides((side) => documents.name.filter((_, row) => documents.side[row] === side))
    const documentCounts = mapSides((side) => names[side].length)
    const givenIds = await readAlignment(task)
    const given = Array.from(givenIds[SOURCE], (source, pair) => [source, givenIds[TARGET][pair]] as const)
    const decisions = resolvePairDecisions(names, given, { confirmed, broken })

    const known = { ...decisions, given: mode === 'auto' || mode === 'given' ? given : [] }
    const usesContent = mode === 'auto' || mode === 'content'
    const pairs = usesContent ? alignDocuments(await readTerms(task, documentCounts), known) : trustGivenPairs(known)
    pairs.sort((a, b) => a.source - b.source || a.target - b.target)
    await task.write(documentPairsTable, {
      source: pairs.map(({ source }) => source),
      target: pairs.map(({ target }) => target),
      score: pairs.map(({ score }) => score),
      status: pairs.map(({ status }) => status)
    })
    const counts = countPairs(pairs, documentCounts)
    return { ...counts, notes: [describeAlignment(counts), ...decisions.notes] }
  }
})

async function readTerms(
  task: Pick<Task, 'read' | 'progress'>,
  counts: BySide<number>
): Promise<BySide<DocumentTerms>> {
  const indexer = new TermIndexer(counts[SOURCE] + counts[TARGET])
  for (const side of SIDES) {
    const batchSize = Math.max(500, Math.ceil(counts[side] / TEXT_BATCHES))
    for (let start = 0; start < counts[side]; start += batchSize) {
      // Reading takes about half of the stage's time.
      task.progress({ done: side + start / counts[side], total: 4 })
      const where = `side = ${side} AND document >= ${start} AND document < ${start + batchSize}`
      for (const text of (await task.read(documentsTable, { columns: ['text'], where })).text)
        indexer.addDocument(side, text)
    }
  }
  return indexer.build()
}
