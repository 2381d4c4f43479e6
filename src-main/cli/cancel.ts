import { cancelClusterJobs } from '../api/runners'
import type { CliCommand } from './command'
import { print } from './output'

export function addCancelCommand(program: CliCommand): void {
  program
    .command('cancel')
    .description('Cancel the Slurm jobs that a run left in the queue')
    .addWorkspaceOption('the workspace of that run')
    .addExamples('cancel --workspace study.crosslex')
    .setWorkspaceAction(async (session) => print(`Jobs cancelled: ${await cancelClusterJobs(session)}\n`))
}
