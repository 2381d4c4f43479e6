import { Session } from '../../src-main/pipeline/session'

export const UNTRUSTED = { comparability: 0.125, confidentWords: 3, isTrusted: false, warnings: ['Add more text.'] }

/** Sets fields of every fusion stage's stored report in the workspace `file`. A null value removes the field. */
export async function patchFusionReports(file: string, patch: object) {
  const session = await Session.open({ workspace: file })
  await session.workspace
    .query(
      `UPDATE store.tasks SET report = json_merge_patch(report, $1::JSON)
       WHERE stage IN (SELECT id FROM store.stages WHERE name = 'fusion')`,
      [JSON.stringify(patch)]
    )
    .finally(() => session.close())
}
