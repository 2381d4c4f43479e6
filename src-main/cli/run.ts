import { existsSync } from 'node:fs'
import {
  type CacheCounts,
  type ExperimentPlan,
  type Failure,
  planExperiment,
  readExperimentFile,
  runExperiment
} from '../api/experiments'
import { getThreadLimit } from '../api/runs'
import { writeReport } from '../api/tables'
import { InputError } from '../core/errors'
import { formatBytes } from '../presentation/numbers'
import type { CliCommand } from './command'
import { formatTextTable, print, printJson } from './output'
import { addRunnerOptions, createRunner, type RunnerOptions } from './runner-options'
import { isExperimentFile } from './table-options'
import { withSession } from './with-session'

interface Options extends RunnerOptions {
  readonly workspace: string
  readonly plan?: boolean
  readonly threads?: string
  readonly out?: string
  readonly json?: boolean
}

export function addRunCommand(program: CliCommand): void {
  const command = program
    .command('run')
    .description('Run, extend or resume an experiment')
    .argument('<experiment>', 'its YAML file (see docs/experiments.md), or its name in the workspace')
    .addWorkspaceOption('keep all work here, and reuse what it holds')
    .option('--plan', 'print the plan, and run nothing')
    .option('--threads <n>', 'the most cores to use (default: all)')
    .option('--out <folder>', "write the experiment's tables and figures here")
    .option('--json', 'print the plan and the outcome as one JSON object')
  addRunnerOptions(command)
    .addExamples(
      'run topics.yaml --workspace study.crosslex --plan',
      'run topics.yaml --workspace study.crosslex --out tables'
    )
    .action(runExperimentCommand)
}

function describePlan({ name, runs, models, stages, memory, cores, warnings }: ExperimentPlan): string {
  const formatCounts = ({ total, cached }: CacheCounts): string[] => [total, cached, total - cached].map(String)
  const runnable = runs.filter(({ problem }) => problem === undefined)
  const runCounts = { total: runnable.length, cached: runnable.filter(({ cached }) => cached).length }
  const rows = [
    ['Runs', ...formatCounts(runCounts)],
    ['Topic models', ...formatCounts(models)],
    ...stages.map((stage) => [`  ${stage.title}`, ...formatCounts(stage)])
  ]
  const lines = [
    memory.needed > 0 &&
      `Memory: about ${formatBytes(memory.needed)} for the largest task, of ${formatBytes(memory.available)} at hand. Cores: ${cores}.`,
    ...new Set(runs.map(({ title, corpus, problem }) => problem && `${title} cannot run on ${corpus}: ${problem}`)),
    ...warnings
  ]
  return (
    formatTextTable([`Plan for ${name}`, 'all', 'cached', 'new'], rows) +
    lines.map((line) => (line ? `${line}\n` : '')).join('')
  )
}

function describeFailures(failures: readonly Failure[]): string {
  const lines = failures.map(
    ({ corpus, title, error }) => `Failed: ${title ? `${title} on ` : ''}${corpus}: ${error}\n`
  )
  return [...new Set(lines)].join('')
}

async function runExperimentCommand(reference: string, options: Options): Promise<void> {
  const isFile = isExperimentFile(reference)
  const request = {
    experiment: isFile ? await readExperimentFile(reference) : reference,
    file: isFile ? reference : undefined,
    threads: getThreadLimit({ threads: options.threads })
  }
  if (!isFile && !existsSync(options.workspace)) throw new InputError(`${reference}: no such file. Check the path.`)
  // --plan must not create a workspace file.
  const workspace = options.plan && !existsSync(options.workspace) ? undefined : options.workspace

  await withSession({ workspace, runner: await createRunner(options) }, async (session, watcher) => {
    if (options.plan) {
      const plan = await planExperiment(session, request)
      return options.json ? printJson({ plan }) : print(describePlan(plan))
    }
    let plan: ExperimentPlan | undefined
    const outcome = await runExperiment(session, request, watcher, (initialPlan) => {
      plan = initialPlan
      return options.json ? undefined : print(describePlan(initialPlan))
    })
    const { experiment, done, failures, computed } = outcome
    const report =
      options.out === undefined
        ? undefined
        : await writeReport(session, { experiment, directory: options.out }, watcher)
    const problems = report?.problems ?? []
    process.stderr.write(describeFailures(failures) + problems.map((problem) => `Not written: ${problem}\n`).join(''))
    if (failures.length + problems.length > 0) process.exitCode = 1
    if (options.json) return printJson({ plan, ...outcome, ...report })
    await print(
      `${done.length} of ${plan?.runs.length} runs are done; ${computed === 0 ? 'nothing was' : `${computed} steps were`} computed.\n`,
      report
        ? `${report.files.length} files are in ${options.out}.\n`
        : `See the results: crosslex table "${plan?.name}" --workspace "${workspace}"\n`
    )
  })
}
