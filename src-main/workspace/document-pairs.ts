import type { PairStatus } from '../alignment/tables'
import type { Side } from '../core/sides'
import type { Workspace } from './workspace'

/** A pair, or with the status `unpaired` one document, whose other name is null. */
export interface DocumentPartners {
  readonly source: string | null
  readonly target: string | null
  readonly score: number | null
  readonly status: PairStatus | 'broken' | 'unpaired'
}

export function readDocumentPartners(workspace: Workspace, corpus: number): Promise<DocumentPartners[]> {
  return workspace.query(
    `SELECT source, target, score, status FROM document_partners($1)
     ORDER BY status = 'unpaired', source_document, target_document`,
    [corpus]
  )
}

export async function readDocumentNames(workspace: Workspace, corpus: number, side: Side): Promise<string[]> {
  const sql = 'SELECT list(name ORDER BY document) AS names FROM store.documents WHERE stage = $1 AND side = $2'
  return (await workspace.query<{ names: string[] | null }>(sql, [corpus, side]))[0].names ?? []
}
