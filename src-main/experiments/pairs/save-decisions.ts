import { closest } from 'fastest-levenshtein'
import { InputError } from '../../core/errors'
import { SOURCE, TARGET } from '../../core/sides'
import { stripExtension } from '../../corpus/pairing/match-names'
import type { Session } from '../../pipeline/session'
import { getStoredCorpus } from '../../workspace/corpora'
import { readDocumentNames } from '../../workspace/document-pairs'
import { type PairDecision, readPairDecisions, replacePairDecision } from '../../workspace/pair-decisions'

export interface PairDecisionRequest {
  readonly corpus: number
  /** Applied in order. */
  readonly changes: readonly PairDecision[]
}

/** Returns a function that finds the one name in `names` that equals its argument, with or without a file extension. */
function createNameResolver(names: readonly string[], sideName: string): (input: string) => string {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return (input) => {
    const name = counts.has(input) ? input : stripExtension(input)
    const count = counts.get(name) ?? 0
    if (count === 0)
      throw new InputError(`No ${sideName} document is called "${input}". Did you mean "${closest(name, names)}"?`)
    // Only a corpus that an older release imported has duplicate names.
    if (count > 1)
      throw new InputError(
        `${count} ${sideName} documents are called "${name}", and a decision is stored by name. ` +
          'Import the corpus again, which makes the names unique.'
      )
    return name
  }
}

/** Stores all of `changes` or none. They hold for every version of the corpus, and change no finished run. */
export async function savePairDecisions({ workspace }: Session, request: PairDecisionRequest): Promise<void> {
  const { lineage } = await getStoredCorpus(workspace, request.corpus)
  const resolveSource = createNameResolver(await readDocumentNames(workspace, request.corpus, SOURCE), 'source')
  const resolveTarget = createNameResolver(await readDocumentNames(workspace, request.corpus, TARGET), 'target')
  await workspace.transaction(async (connection) => {
    const stored = await readPairDecisions(connection, lineage)
    for (const { source, target, status } of request.changes) {
      if (![null, 'confirmed', 'broken'].includes(status))
        throw new InputError(`The status of a pair must be "confirmed", "broken" or null, not "${status}".`)
      // A decision can be withdrawn after its documents have left the corpus.
      const isWithdrawal = status === null && stored.some((other) => other.source === source && other.target === target)
      const names = isWithdrawal ? { source, target } : { source: resolveSource(source), target: resolveTarget(target) }
      await replacePairDecision(connection, lineage, { ...names, status })
    }
  })
}
