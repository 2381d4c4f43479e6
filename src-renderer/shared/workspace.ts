import { shallowRef } from 'vue'
import type { WorkspaceChoice, Workspaces } from '../../src-main/app/workspaces'
import { formatBytes } from '../../src-main/presentation/numbers'
import { call } from './bridge'
import { saveAs } from './export'
import { jobs, startJob } from './jobs'
import { showNotice } from './notices'
import { defineQuery, fetchRows, refreshAll } from './use-data'
import { navigateTo, restoreView, screen } from './view-state'

const SAMPLE_RUN_COUNTS = defineQuery<{ runs: number; unfinished: number }>(
  `SELECT count(*) AS runs, count(*) FILTER (status <> 'done' OR id NOT IN (SELECT run FROM evaluations)) AS unfinished
   FROM runs WHERE corpus = (SELECT min(id) FROM corpora)`
)

/** Undefined until the first `listWorkspaces` response. */
export const workspaces = shallowRef<Workspaces>()

export async function readWorkspaces(isNew: boolean = false): Promise<void> {
  const latest = await call('listWorkspaces', null)
  if (latest.open?.file !== workspaces.value?.open?.file) {
    jobs.length = 0
    restoreView(latest.open?.file, isNew)
  }
  workspaces.value = latest
  refreshAll()
}

export async function openWorkspace(choice: WorkspaceChoice): Promise<void> {
  try {
    if (!(await call('openWorkspace', choice))) return
  } catch (error) {
    await readWorkspaces()
    throw error
  }
  await readWorkspaces(choice === 'new')
  if (screen.value === 'start') navigateTo('corpora')
  if (choice === 'sample') await runSample()
}

async function runSample(): Promise<void> {
  const [{ runs, unfinished }] = await fetchRows(SAMPLE_RUN_COUNTS)
  if (runs > 0 && unfinished === 0) return
  const outcome = { label: 'See the results', open: () => navigateTo('grid') }
  void startJob('Comparing five methods on the sample', 'compareOnSample', null, outcome)
}

export async function closeWorkspace(): Promise<void> {
  if (await call('closeWorkspace', null)) await readWorkspaces()
}

export async function saveCopy(): Promise<void> {
  await saveAs(`${workspaces.value?.open?.name} copy`, 'crosslex', (file) => call('copyWorkspace', { file }))
}

export async function compactWorkspace(): Promise<void> {
  const bytes = await call('compactOpenWorkspace', null).finally(readWorkspaces)
  if (bytes) showNotice(`Compacted from ${formatBytes(bytes[0])} to ${formatBytes(bytes[1])}`)
}
