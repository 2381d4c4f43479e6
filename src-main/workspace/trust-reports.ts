import type { TrustReport } from '../presentation/trust'
import type { Workspace } from './workspace'

/** Undefined unless `run` is a finished fusion run that stored a report. */
export async function findTrustReport(workspace: Workspace, run: number): Promise<TrustReport | undefined> {
  const sql = `SELECT comparability, confident_words AS confidentWords, is_trusted AS isTrusted, warnings
               FROM trust_reports WHERE run = $1`
  return (await workspace.query<TrustReport>(sql, [run])).at(0)
}
