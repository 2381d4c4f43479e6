import { createSlurmRunner, type Runner, type SlurmOptions } from '../api/runners'
import { InputError } from '../core/errors'
import type { CliCommand } from './command'

export interface RunnerOptions extends SlurmOptions {
  readonly runner?: 'local' | 'slurm'
}

export function addRunnerOptions(command: CliCommand): CliCommand {
  return command
    .addChoiceOption('--runner <name>', 'where tasks run (default: local)', ['local', 'slurm'])
    .option('--partition <name>', "Slurm's partition")
    .option('--time-limit <time>', 'of each Slurm job: minutes, or [days-]hours:minutes:seconds')
    .option('--account <name>', 'the Slurm account to charge')
}

export async function createRunner(options: RunnerOptions): Promise<Runner | undefined> {
  const { runner, partition, timeLimit, account } = options
  if (runner === 'slurm') return createSlurmRunner({ partition, timeLimit, account })
  if (partition ?? timeLimit ?? account)
    throw new InputError('--partition, --time-limit and --account go with --runner slurm.')
  return undefined
}
