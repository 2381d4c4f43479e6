import { createTemporaryTable } from '../../src-main/core/duckdb-columns'
import type { Folds } from '../../src-main/evaluate/gold-samples'
import type { Session } from '../../src-main/pipeline/session'
import { saveMembers } from '../../src-main/workspace/experiment-members'
import { saveExperiment } from '../../src-main/workspace/experiments'
import { saveGoldSet } from '../../src-main/workspace/gold-sets'
import { allocateId } from '../../src-main/workspace/workspace'

export interface RunFixture {
  method: string
  settings?: Record<string, number>
  /** For each gold word: its rank, 0 for none, or null if it is not covered. */
  ranks?: (number | null)[]
  error?: string
}

/**
 * An experiment with fixed ranks. Word `i` occurs 10·(i + 1) times and is a noun if `i` is even; only the first
 * is spelt as its translation. The target vocabulary has 100 words.
 */
export async function addStudy(
  { workspace }: Session,
  name: string,
  folds: Partial<Folds>,
  runs: RunFixture[],
  corpusName = name
) {
  const count = runs[0].ranks!.length
  const words = Array.from({ length: count }, (_, word) => `w${String(word).padStart(String(count).length, '0')}`)
  const gold = words.map((word, index) => [word, [index === 0 ? word : 'translation']] as const)
  const corpus = await workspace.transaction(allocateId)
  const goldSet = await saveGoldSet(workspace, {
    corpus,
    name: 'gold',
    gold,
    origin: null,
    folds: folds.ofWord && (folds as Folds)
  })
  const ids = await workspace.transaction(async (connection) => {
    const vocabularies = new Map<string, number>()
    const members = []
    for (const { method, settings = {}, ranks, error = null } of runs) {
      const id = await allocateId(connection)
      const covered = String(ranks?.map((rank) => rank === null))
      const vocabulary = vocabularies.get(covered) ?? vocabularies.set(covered, id).get(covered)!
      members.push(id)
      await connection.run(
        'INSERT INTO store.runs (id, corpus, method, settings, signature, status, error, vocabulary) VALUES ($1, $2, $3, $4, $3, $5, $6, $7)',
        [id, corpus, method, JSON.stringify(settings), ranks ? 'done' : 'failed', error, vocabulary]
      )
      if (!ranks) continue
      await createTemporaryTable(
        connection,
        'fixture_ranks',
        { word: 'int', source: 'text', rank: 'int' },
        { word: [...words.keys()], source: words, rank: ranks.map((rank) => rank ?? -1) }
      )
      await connection.run(
        `INSERT INTO store.evaluations VALUES (${id}, ${goldSet}, ${id});
         INSERT INTO store.gold_ranks BY NAME SELECT ${id} AS stage, source, greatest(rank, 0) AS rank,
           if(rank < 0, 'source-missing', 'covered') AS status, if(rank < 0, 0, 10 * word + 10) AS frequency FROM fixture_ranks`
      )
      if (vocabulary !== id) continue
      await connection.run(
        `INSERT INTO store.tasks (stage, part, report) VALUES (${id}, 0, '{"words": [8, 100]}');
         INSERT INTO store.words BY NAME
         SELECT ${id} AS stage, 0 AS side, source AS word, if(word % 2 = 0, 'NOUN', 'VERB') AS pos FROM fixture_ranks WHERE rank >= 0`
      )
    }
    return members
  })
  const entryKey = { experiment: await saveExperiment(workspace, name, {}), corpusName }
  await saveMembers(
    workspace,
    'experiment_runs',
    entryKey,
    ids.map((id) => ({ id, position: id }))
  )
  await saveMembers(workspace, 'experiment_gold', entryKey, [{ id: goldSet, position: 0, name: 'gold' }])
}
