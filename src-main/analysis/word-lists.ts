import { InputError } from '../core/errors'
import { groupBy } from '../core/group-by'
import { SOURCE } from '../core/sides'
import { createUnknownNameError } from '../core/unknown-name-error'
import type { Session } from '../pipeline/session'
import type { Cell, TableModel } from '../presentation/table'
import {
  listRankedWords,
  listTopCandidates,
  listTopResponses,
  listTranslations,
  loadRunFolding,
  type RankedWord
} from '../workspace/word-lists'
import type { Workspace } from '../workspace/workspace'
import { describeAlignments } from './caveats'
import { listSignatures } from './compare'
import { filterWhere } from './pivot'
import type { Scope, WordList } from './request'
import { groupIntoSystems, hasAlias, listRunsInScope, type System } from './systems'

/** The listed method on one corpus and gold set, by its first seed. */
interface ListContext {
  readonly workspace: Workspace
  readonly system: System
  readonly run: number
  readonly words: readonly RankedWord[]
  readonly examples?: readonly string[]
  readonly top: number
}

interface Column {
  readonly headings: readonly string[]
  readonly cells: readonly Cell[]
}

async function buildCandidateColumn({ workspace, system, run, top }: ListContext, source: string): Promise<Column> {
  const gold = await listTranslations(workspace, run, system.goldSet, source)
  const candidates = await listTopCandidates(workspace, run, source, top)
  const cells = candidates.map((text) => ({ text, best: gold.includes(text) }))
  return { headings: [system.corpus, gold.length > 0 ? `${source} (${gold.slice(0, 2).join(', ')})` : source], cells }
}

/** As in the paper: a word whose translation is first, one where it is lower in the list, and one where it is not. */
async function buildCandidateColumns(context: ListContext): Promise<Column[]> {
  const { words, top } = context
  const rankTests = [
    (rank: number) => rank === 1,
    (rank: number) => rank > 1 && rank <= top,
    (rank: number) => rank > top
  ]
  const sources =
    context.examples ??
    rankTests.flatMap((matchesRank) => words.find(({ rank }) => matchesRank(rank ?? Infinity))?.source ?? [])
  const columns = await Promise.all(sources.map((source) => buildCandidateColumn(context, source)))
  return columns.filter(({ cells }) => cells.length > 0)
}

/** The responses of a word and of its best candidate, and then its candidates. */
async function buildResponseColumns(context: ListContext): Promise<Column[]> {
  const { workspace, system, run, words, top } = context
  const columns: Column[] = []
  for (const source of context.examples ?? [(words.find(({ rank }) => rank === 1) ?? words.at(0))?.source ?? '']) {
    const candidateColumn = await buildCandidateColumn(context, source)
    if (candidateColumn.cells.length === 0) continue
    const cueWords = { source, target: candidateColumn.cells[0].text ?? '' }
    for (const side of ['source', 'target'] as const) {
      const cue = { word: cueWords[side], side }
      const found = await listTopResponses(workspace, run, cue, top)
      if (found.length === 0)
        throw new InputError(`${system.title} has no responses. Name a topic method, such as response-bc.`)
      const title = `Responses to ${cue.word} (${cue.side})`
      const wordCells = found.map((response) => ({ text: response.word + (response.side === 'source' ? ' (s)' : '') }))
      const valueCells = found.map(({ value }) => ({ value, decimals: 3 }))
      columns.push(
        { headings: [title, 'word'], cells: wordCells },
        { headings: [title, 'strength'], cells: valueCells }
      )
    }
    columns.push({ ...candidateColumn, headings: [system.displayName, source] })
  }
  return columns
}

async function buildUniqueHitColumns({ system, words, top }: ListContext): Promise<Column[]> {
  const found = words.filter(({ rank, otherHitCount }) => rank === 1 && otherHitCount === 0)
  const cells = found.slice(0, top).map(({ source, translation }) => ({ text: `${source} – ${translation}` }))
  return [{ headings: [`${system.corpus} (${found.length})`], cells }]
}

const LISTS = {
  candidates: {
    buildColumns: buildCandidateColumns,
    formatCaption: (title: string): string => `The best candidates by ${title}.`,
    note: 'Gold translations are in parentheses, and in bold.'
  },
  responses: {
    buildColumns: buildResponseColumns,
    formatCaption: (title: string): string => `Semantic word responses, and the best candidates by ${title}.`,
    note: '(s) marks a word of the source language, and bold a gold translation.'
  },
  only: {
    buildColumns: buildUniqueHitColumns,
    formatCaption: (title: string): string => `Translations that ${title} ranks first and no other method does.`,
    note: 'The commonest are shown, and the number of all is in parentheses.'
  }
}

/** A table of example words, from the first settings and the first seed that `where` leaves. */
export async function listWords({ workspace }: Session, request: Scope & WordList): Promise<TableModel> {
  const inScope = groupIntoSystems(await listRunsInScope(workspace, request), true).map((system) => ({ system }))
  const systems = filterWhere(inScope, request.where).flatMap(({ system }) => (system.scored.length > 0 ? system : []))
  const name = request.method ?? systems.at(-1)?.title ?? ''
  const matching = systems.filter((system) => hasAlias(system, name))
  const listed = groupBy(matching, ({ corpus }) => [corpus]).map(([first]) => first)
  if (listed.length === 0)
    throw createUnknownNameError('method with results', name, [...new Set(systems.map(({ method }) => method))])

  const { buildColumns, formatCaption, note } = LISTS[request.list]
  const columns: Column[] = []
  const used: System[] = []
  for (const system of listed) {
    // The paper shows responses for one language pair, and more would not fit a page.
    if (request.list === 'responses' && columns.length > 0) break
    const isComparable = ({ corpus, goldSet, title, settings }: System): boolean =>
      corpus === system.corpus &&
      goldSet === system.goldSet &&
      title !== system.title &&
      [...settings].every(
        ([key, value]) => !['seed', 'topics'].includes(key) || (system.settings.get(key) ?? value) === value
      )
    const { run } = system.scored[0]
    const otherRuns = systems.filter(isComparable).map(({ scored }) => scored[0].run)
    const words = await listRankedWords(workspace, run, otherRuns, system.goldSet)
    const foldWord = await loadRunFolding(workspace, run)
    const examples = request.examples?.map((word) => foldWord(word, SOURCE))
    columns.push(...(await buildColumns({ workspace, system, run, words, examples, top: request.top ?? 10 })))
    used.push(system)
  }
  if (columns.length === 0)
    throw new InputError('None of the example words has candidates. Name words of the source vocabulary.')
  const length = Math.max(...columns.map(({ cells }) => cells.length))
  return {
    caption: request.caption ?? formatCaption(listed[0].displayName),
    notes: [note, ...describeAlignments(used)],
    name: request.name,
    rowTitles: [],
    columns: columns.map(({ headings }) => headings.map((text) => ({ text }))),
    rows: Array.from({ length }, (_, row) => ({ headings: [], cells: columns.map(({ cells }) => cells[row] ?? {}) })),
    signatures: listSignatures(used)
  }
}
