import { Option } from 'commander'
import { resolveId } from '../api/entities'
import {
  createGoldFromDecisions,
  exportGlossary,
  listDecisions,
  rerunWithDecisions,
  saveDecisions
} from '../api/lexicons'
import { findTrustReport } from '../api/runs'
import { LEXICON_FORMATS, type LexiconFormat } from '../presentation/formats'
import { ACCEPTED_STATUSES } from '../presentation/lexicon'
import type { CliCommand, WorkspaceOptions } from './command'
import { printJson, printRows } from './output'
import { printTrustWarning } from './trust-warning'

const DECISION_COMMANDS = [
  ['accept', 'Accept a translation', 'accepted'],
  ['reject', 'Reject a translation', 'rejected'],
  ['correct', "Give a word's right translation, in place of those proposed", 'corrected'],
  ['add', 'Add a term of your own', 'added'],
  ['undo', 'Take a decision back', null],
  ['note', 'Only change the note', undefined]
] as const

const STATUS_FILTERS = {
  accepted: ACCEPTED_STATUSES,
  unrejected: [...ACCEPTED_STATUSES, 'unreviewed'],
  all: undefined
} as const

type Options = WorkspaceOptions & { readonly note?: string; readonly name?: string }
type ExportOptions = {
  readonly out: string
  readonly format?: LexiconFormat
  readonly entries: keyof typeof STATUS_FILTERS
}

export function addReviewCommand(program: CliCommand): void {
  const review = program
    .command('review')
    .description('Accept, reject and correct the entries of a lexicon, and export the glossary')
    .addExamples(
      'review correct manuals hoja sheet --note "Not leaf" --workspace study.crosslex',
      'review export 12 --entries accepted --out glossary.tbx --workspace study.crosslex'
    )
  const addCorpusSubcommand = (name: string, description: string): CliCommand =>
    review.addWorkspaceCommand(name, description).argument('<corpus>', 'its name or id')

  for (const [name, description, status] of DECISION_COMMANDS) {
    addCorpusSubcommand(name, description)
      .argument('<source>')
      .argument('<target>')
      .option('--note <text>', 'a note on the entry')
      .setWorkspaceAction(async (session, _, reference: string, source: string, target: string, options: Options) => {
        const corpus = await resolveId(session, 'corpus', reference)
        await saveDecisions(session, { corpus, changes: [{ source, target, status, note: options.note }] })
      })
  }

  addCorpusSubcommand('list', 'List the decisions')
    .option('--json', 'print an array with an object a row')
    .setWorkspaceAction(async (session, _, reference: string, options: Options) =>
      printRows(await listDecisions(session, await resolveId(session, 'corpus', reference)), options)
    )

  addCorpusSubcommand('gold', 'Make a gold set of the accepted entries, and print its id')
    .option('--name <name>', 'what to call it')
    .setWorkspaceAction(async (session, watcher, reference: string, options: Options) => {
      const request = { corpus: await resolveId(session, 'corpus', reference), name: options.name }
      await printJson((await createGoldFromDecisions(session, request, watcher)).goldSet)
    })

  review
    .addWorkspaceCommand('rerun', "Run fusion with the decisions added to the seed lexicon, and print the run's id")
    .argument('<run>', 'the name or id of the run whose settings are used')
    .setWorkspaceAction(async (session, watcher, reference: string) => {
      const run = await resolveId(session, 'run', reference)
      await printJson((await rerunWithDecisions(session, { run }, watcher)).run)
    })

  review
    .addWorkspaceCommand('export', "Write a run's best candidates with their status and notes")
    .argument('<run>', 'its name or id')
    .requiredOption('--out <file>', 'ending in .tbx, .xlsx, .csv, .tsv or .muse')
    .addChoiceOption('--format <name>', "default: by --out's extension", Object.keys(LEXICON_FORMATS))
    .addOption(new Option('--entries <which>').choices(Object.keys(STATUS_FILTERS)).default('all'))
    .setWorkspaceAction(async (session, _, reference: string, options: ExportOptions) => {
      const run = await resolveId(session, 'run', reference)
      await exportGlossary(session, {
        run,
        file: options.out,
        format: options.format,
        statuses: STATUS_FILTERS[options.entries]
      })
      printTrustWarning(await findTrustReport(session.workspace, run))
    })
}
