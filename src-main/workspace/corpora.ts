import type { CorpusMetadata } from '../core/corpus-metadata'
import { InputError } from '../core/errors'
import { formatIdList } from './entities'
import type { Workspace } from './workspace'

export interface StoredCorpus extends CorpusMetadata {
  readonly id: number
  readonly name: string
  readonly hash: string
  readonly lineage: number
  /** JSON: the import's argument, or the names of the merged corpora. */
  readonly origin: string
  /** JSON: the settings of the last `saveVocabularyChoice` for any version of the corpus. */
  readonly vocabularySettings: string
}

export async function findStoredCorpus(
  workspace: Workspace,
  column: 'id' | 'name' | 'hash',
  value: number | string
): Promise<StoredCorpus | undefined> {
  const corpora = await workspace.query<StoredCorpus>(
    `SELECT id, name, hash, lineage, annotation, [source_language, target_language] AS languages,
            coalesce(origin, 'null') AS origin, coalesce(vocabulary_settings, '{}') AS vocabularySettings
     FROM corpora WHERE ${column} = $1`,
    [value]
  )
  return corpora.at(0)
}

export async function getStoredCorpus(workspace: Workspace, id: number): Promise<StoredCorpus> {
  const corpus = await findStoredCorpus(workspace, 'id', id)
  if (!corpus) throw new InputError(`The workspace has no corpus ${id}. Import it first.`)
  return corpus
}

export async function readTitlePairs(workspace: Workspace, corpus: number): Promise<string[][]> {
  const rows = await workspace.query<{ titles: string[] }>(
    'SELECT list(trim(title) ORDER BY side) AS titles FROM documents WHERE corpus = $1 AND pair IS NOT NULL GROUP BY pair',
    [corpus]
  )
  return rows.map(({ titles }) => titles)
}

/** Copies the review decisions of `lineages` to `corpus`. Of two decisions on one pair, the later is kept. */
export async function copyDecisions(workspace: Workspace, lineages: readonly number[], corpus: number): Promise<void> {
  await workspace.transaction((connection) =>
    connection.run(
      `INSERT INTO store.decisions
       SELECT DISTINCT ON (source, target) d.* REPLACE (c.lineage AS corpus) FROM store.decisions d, corpora c
       WHERE c.id = $1 AND d.corpus IN ${formatIdList(lineages)}
         AND (d.source, d.target) NOT IN (SELECT (source, target) FROM decisions WHERE corpus = $1)
       ORDER BY d.decided DESC`,
      [corpus]
    )
  )
}

export function saveVocabularyChoice(
  workspace: Workspace,
  corpus: number,
  vocabulary: number,
  settings: object
): Promise<void> {
  return workspace.transaction(async (connection) => {
    const lineage = '(SELECT lineage FROM corpora WHERE id = $1)'
    await connection.run(`DELETE FROM store.vocabulary_choices WHERE lineage = ${lineage}`, [corpus])
    const values = [corpus, vocabulary, JSON.stringify(settings)]
    await connection.run(`INSERT INTO store.vocabulary_choices SELECT *, $2, $3, now() FROM ${lineage}`, values)
  })
}

/** The vocabulary of the latest finished run or vocabulary choice of the corpus `hash`. `settings` is JSON. */
export async function findLatestVocabulary(
  workspace: Workspace,
  hash: string
): Promise<{ settings: string; stageKeys: [name: string, key: string][] } | undefined> {
  const rows = await workspace.query<{ settings: string; stageKeys: [string, string][] }>(
    `SELECT l.settings, (SELECT coalesce(list([s.name, s.key]), []) FROM store.stages s, vocabularies v
                         WHERE v.id = l.vocabulary AND s.id IN (v.id, v.annotation)) AS stageKeys
     FROM (SELECT r.settings, r.vocabulary, r.created FROM runs r JOIN corpora c ON c.id = r.corpus
           WHERE c.hash = $1 AND r.status = 'done'
           UNION ALL SELECT w.settings, v.id, w.chosen FROM store.vocabulary_choices w JOIN corpora c USING (lineage)
           LEFT JOIN vocabularies v ON v.id = w.vocabulary AND v.corpus = c.id WHERE c.hash = $1
           ORDER BY created DESC LIMIT 1) l`,
    [hash]
  )
  return rows.at(0)
}
