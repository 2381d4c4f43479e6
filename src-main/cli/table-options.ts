import { statSync } from 'node:fs'
import { readExperimentFile } from '../api/experiments'
import { type Buckets, findDeclaredTable, type TableRequest } from '../api/tables'
import type { Session } from '../api/workspace'
import { InputError } from '../core/errors'
import type { CliCommand } from './command'

const SCALAR_OPTIONS = ['split', 'words', 'spread', 'baseline', 'decimals', 'caption', 'list', 'method', 'top'] as const
const LIST_OPTIONS = ['rows', 'columns', 'metrics', 'examples'] as const
type TextOption = (typeof SCALAR_OPTIONS | typeof LIST_OPTIONS)[number] | 'name' | 'buckets' | 'choose'

export interface TableOptions extends Partial<Record<TextOption, string>> {
  readonly where?: string[]
  readonly gains?: string | boolean
  readonly significance: boolean
}

/** `experiment` is a path if it has a YAML or JSON extension or exists, and otherwise a name in the workspace. */
export function isExperimentFile(experiment: string): boolean {
  return /\.(ya?ml|json)$/i.test(experiment) || statSync(experiment, { throwIfNoEntry: false })?.isFile() === true
}

export function addTableOptions(command: CliCommand): CliCommand {
  return command
    .argument('[experiment]', 'its name in the workspace, or its file; without it, all runs of the workspace')
    .addWorkspaceOption()
    .option('--name <table>', 'one of the tables that the experiment declares; other options change it')
    .option('--rows <list>', 'of method, corpus, gold, bucket, metric, run, settings, or names of settings')
    .option('--columns <list>', 'as for --rows')
    .addRepeatableOption('--where <dimension=values>', 'show only these')
    .option('--metrics <list>', 'of acc1, acc5 or any k, mrr, mrr@5 or any n, mean-rank (default: acc1,mrr,acc10)')
    .option('--buckets <by>', 'frequency, frequency:10,50,200, quantiles:4, pos or spelling')
    .addChoiceOption('--split <folds>', 'default: test', ['test', 'development', 'all'])
    .addChoiceOption('--words <set>', 'the gold words that count (default: covered)', ['covered', 'all'])
    .option('--choose <setting[:metric]>', 'choose its value on the development folds')
    .addChoiceOption('--spread <over>', 'default: seeds', ['seeds', 'folds', 'interval', 'none'])
    .option('--baseline <method>', 'for tests and gains (default: the first method)')
    .option('--gains [methods]', 'relative gains over the baseline, or over these methods')
    .option('--no-significance', 'leave out the tests')
    .option('--decimals <n>', 'default: 3')
    .option('--caption <text>', 'in place of the first sentence')
}

function splitList(text: string | undefined): string[] | undefined {
  return text
    ?.split(',')
    .map((item) => item.trim())
    .filter(Boolean)
}

function parseBuckets(text: string): Record<keyof Buckets, unknown> {
  const [kind, numbers] = text.toLowerCase().split(/[:=]/)
  if (kind === 'quantiles') return { by: 'frequency', edges: undefined, quantiles: numbers ?? 4 }
  return { by: kind, edges: splitList(numbers), quantiles: undefined }
}

function parseWhere(condition: string): [string, string[] | undefined] {
  const match = /^([^=]+)=(.+)$/s.exec(condition)
  if (!match)
    throw new InputError(`--where takes DIMENSION=VALUES, such as --where topics=500,2000, and not "${condition}".`)
  return [match[1], splitList(match[2])]
}

/** Merges `options` into the declared table, if any. `makeTable` validates the result. */
export async function buildTableRequest(
  session: Session,
  reference: string | undefined,
  options: TableOptions
): Promise<TableRequest> {
  const file =
    reference !== undefined && isExperimentFile(reference) ? await readExperimentFile(reference, false) : undefined
  const experiment = file?.name ?? reference
  const declared =
    options.name === undefined ? undefined : await findDeclaredTable(session, file ?? reference, options.name)
  const { gains, choose, buckets } = options
  const scalars = Object.fromEntries(SCALAR_OPTIONS.map((name) => [name, options[name]]))
  const lists = Object.fromEntries(LIST_OPTIONS.map((name) => [name, splitList(options[name])]))
  const overrides = {
    ...scalars,
    ...lists,
    where: { ...declared?.where, ...Object.fromEntries(options.where?.map(parseWhere) ?? []) },
    buckets: buckets && parseBuckets(buckets),
    choose: choose && { setting: choose.split(':')[0], metric: choose.split(':')[1] },
    gains: typeof gains === 'string' ? splitList(gains) : gains,
    significance: options.significance ? undefined : false
  }
  const defined = Object.entries(overrides).filter(([, value]) => value !== undefined)
  const table = { ...declared, ...Object.fromEntries(defined) }
  return { experiment, name: options.name, table: table as TableRequest['table'] }
}
