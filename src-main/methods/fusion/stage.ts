import { ALIGNMENT_INPUT } from '../../alignment/aligned-occurrences'
import { annotateStage } from '../../annotate/annotate-stage'
import { tokensTable, tokenTypesTable } from '../../annotate/tables'
import { InputError } from '../../core/errors'
import { IntList } from '../../core/int-list'
import { mapSides, SOURCE } from '../../core/sides'
import { defineStage, type Task } from '../../core/stage'
import { mapValues } from '../../math/csr-operations'
import { occurrencesTable, typeWordsTable, wordsTable } from '../../vocabulary/tables'
import { vocabularyStage } from '../../vocabulary/vocabulary-stage'
import { loadWordFolding } from '../../vocabulary/word-folding'
import { type FusionResult, MIN_ITERATIONS, runBootstrap } from './bootstrap'
import { readFusionCorpus } from './read-corpus'
import { buildSeedMatrix } from './seeds'
import { fusionSettings, getEnabledSignals } from './settings'
import { SIGNALS } from './signals/registry'
import { fusionCandidatesTable, fusionContributionsTable, fusionTermsTable } from './tables'
import { assessTrust } from './trust'

/** Per source word. Only stored candidates can be ranked. */
const MAX_STORED_CANDIDATES = 30
const TERMS: Readonly<Record<string, { title: string }>> = {
  ...SIGNALS,
  seed: { title: 'Seed lexicon' },
  baseline: { title: 'Starting value' },
  rivals: { title: 'Rival words' }
}

export const fusionStage = defineStage({
  name: 'fusion',
  version: 6,
  title: 'Matching words',
  settings: fusionSettings,
  inputs: [
    { stage: vocabularyStage, tables: [wordsTable, occurrencesTable, typeWordsTable] },
    ALIGNMENT_INPUT,
    { stage: annotateStage, tables: [tokenTypesTable, tokensTable], isKeyed: false }
  ],
  outputs: [fusionCandidatesTable, fusionTermsTable, fusionContributionsTable],
  memory: ({ words, occurrences }) => 100e6 + 12e3 * (words[0] + words[1]) + 60 * (occurrences[0] + occurrences[1]),

  async identify({ settings }) {
    const hasSeeds = Array.isArray(settings['seed-lexicon']) && settings['seed-lexicon'].length > 0
    if (settings['use-documents'] || settings['use-spelling'] || hasSeeds) return null
    throw new InputError(
      'Fusion has nothing to start from. Turn on use-documents or use-spelling, or give a seed-lexicon.'
    )
  },

  async run(task) {
    const corpus = await readFusionCorpus(task)
    const seedRows = task.settings['seed-lexicon']
    const foldWord = await loadWordFolding(task.settings, task.corpus.languages)
    const seeds = buildSeedMatrix(
      seedRows.map((row) => mapSides((side) => foldWord(row[side], side))),
      mapSides((side) => corpus.sides[side].word)
    )

    task.progress({ done: 0, total: MIN_ITERATIONS })
    let iterationCount = 0
    const result = runBootstrap(corpus, { signals: getEnabledSignals(task.settings), seeds }, () =>
      task.progress({ done: ++iterationCount, total: Math.max(MIN_ITERATIONS, iterationCount + 1) })
    )
    await writeCandidates(task, result)
    const seedPairs = seeds.columns.length
    const trust = assessTrust(corpus, result)
    const notes = [
      ...(seedRows.length > 0 ? [`${seedPairs} of the ${seedRows.length} seed pairs are in the vocabularies.`] : []),
      `The comparability of the two sides is ${trust.comparability.toFixed(2)}, on a scale from 0 to 1.`,
      ...trust.warnings
    ]
    return { rounds: iterationCount, seedPairs, ...trust, notes }
  }
})

async function writeCandidates(task: Pick<Task, 'write'>, result: FusionResult): Promise<void> {
  const { candidates, scores, confidences, contributions } = result
  const [sources, targets] = candidates.word
  const offsets = candidates.offsets[SOURCE]
  const selected = new IntList()
  for (let source = 0; source + 1 < offsets.length; source++) {
    const ranked = candidates.ids[SOURCE].slice(offsets[source], offsets[source + 1])
    ranked.sort((a, b) => scores[b] - scores[a] || targets[a] - targets[b])
    for (const candidate of ranked.subarray(0, MAX_STORED_CANDIDATES)) selected.push(candidate)
  }
  const rows = selected.drain()
  const ids = rows.map((_, id) => id)
  const gatherRows = (values: Float32Array): Float32Array => mapValues(rows, (candidate) => values[candidate])
  await task.write(fusionCandidatesTable, {
    id: ids,
    source: rows.map((candidate) => sources[candidate]),
    target: rows.map((candidate) => targets[candidate]),
    score: gatherRows(scores),
    confidence: gatherRows(confidences)
  })
  for (const [id, [name, { title }]] of Object.entries(TERMS).entries()) {
    const values = contributions.get(name)
    if (!values?.some((value) => value !== 0)) continue
    const term = new Uint8Array(ids.length).fill(id)
    await task.write(fusionTermsTable, { id: [id], name: [name], title: [title] })
    await task.write(fusionContributionsTable, { term, candidate: ids, contribution: gatherRows(values) })
  }
}
