import type { CorpusSize } from '../core/corpus-metadata'
import { type BySide, mapSides, type Side, SIDE_NAMES } from '../core/sides'

const MAX_EXAMPLES = 20
const EXAMPLES_PER_NOTE = 3
const MAX_UNPAIRED_NAMES = 1000

/** `examples` holds the first `MAX_EXAMPLES` distinct names. */
type Tally = { readonly reason: string; count: number; readonly examples: string[] }

export type DocumentCounts = Pick<CorpusSize, 'pairs' | 'documents'>

/** Counts `groups` of files or documents, in which a missing partner is undefined. */
export function countGroups(groups: readonly BySide<unknown>[]): DocumentCounts {
  const documents = mapSides((side) => groups.filter((group) => group[side]).length)
  return { pairs: documents[0] + documents[1] - groups.length, documents }
}

export type ImportSummary = {
  /** Skipped input, by reason. */
  readonly skipped: readonly Tally[]
  /** Input that was kept after a repair, such as a word with no lemma. */
  readonly mended: readonly Tally[]
  /** The first `MAX_UNPAIRED_NAMES` files or documents of each side whose names or ids match none on the other. */
  readonly unpaired: BySide<readonly string[]>
  readonly unpairedCount: BySide<number>
  readonly notes: readonly string[]
}

/** Collects the diagnostics of an import. It stores no paths, since a report stays valid when files move. */
export class ImportLog {
  /** Set by a reader that knows them before it has read the documents. */
  expectedCounts: DocumentCounts | undefined
  private readonly skipped = new Map<string, Tally>()
  private readonly mended = new Map<string, Tally>()
  private readonly unpaired: Tally[] = SIDE_NAMES.map(createTally)
  private readonly notes = new Set<string>()

  /** `reason` is a plural noun phrase: "empty documents". */
  recordSkip(reason: string, name: string): void {
    incrementTally(this.skipped, reason, name)
  }

  /** `rule` is a sentence without its full stop. */
  recordRepair(rule: string, name: string): void {
    incrementTally(this.mended, rule, name)
  }

  recordUnpaired(side: Side, name: string): void {
    if (this.unpaired[side].count++ < MAX_UNPAIRED_NAMES) this.unpaired[side].examples.push(name)
  }

  addNote(sentence: string): void {
    this.notes.add(sentence)
  }

  getSummary(): ImportSummary {
    const skipped = [...this.skipped.values()]
    const mended = [...this.mended.values()]
    return {
      skipped,
      mended,
      unpaired: mapSides((side) => this.unpaired[side].examples),
      unpairedCount: mapSides((side) => this.unpaired[side].count),
      notes: [
        ...this.notes,
        ...skipped.map((tally) => `Left out ${tally.reason}: ${formatTally(tally)}.`),
        ...mended.map((tally) => `${tally.reason}: ${formatTally(tally)}.`)
      ]
    }
  }
}

const createTally = (reason: string): Tally => ({ reason, count: 0, examples: [] })

function incrementTally(tallies: Map<string, Tally>, reason: string, name: string): void {
  const tally = tallies.get(reason) ?? createTally(reason)
  tallies.set(reason, tally)
  tally.count++
  if (tally.examples.length < MAX_EXAMPLES && !tally.examples.includes(name)) tally.examples.push(name)
}

export function formatTally({ count, examples }: { count: number; examples: readonly string[] }): string {
  const shown = examples.slice(0, EXAMPLES_PER_NOTE)
  return `${count.toLocaleString('en')} (${shown.join(', ')}${examples.length > shown.length ? ', …' : ''})`
}
