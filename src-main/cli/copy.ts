import { compactWorkspace, copyClosedWorkspace } from '../api/workspace'
import { formatBytes } from '../presentation/numbers'
import type { CliCommand } from './command'
import { print } from './output'
import { withProgressBars } from './with-session'

export function addCopyCommands(program: CliCommand): void {
  program
    .command('copy')
    .description('Copy a workspace, without its free space')
    .argument('<new-file>', 'where the copy goes')
    .addWorkspaceOption()
    .addExamples('copy backup.crosslex --workspace study.crosslex')
    .action(async (file: string, { workspace }: { workspace: string }) => {
      const bytes = await withProgressBars((watcher) => copyClosedWorkspace(workspace, file, watcher))
      await print(`${file}: ${formatBytes(bytes)}\n`)
    })

  program
    .command('compact')
    .description('Give back the space that deleted work left in a workspace')
    .addWorkspaceOption()
    .addExamples('compact --workspace study.crosslex')
    .action(async ({ workspace }: { workspace: string }) => {
      const [before, after] = await withProgressBars((watcher) => compactWorkspace(workspace, watcher))
      await print(`${workspace}: ${formatBytes(before)} before, ${formatBytes(after)} now\n`)
    })
}
