import { exportLexicon, formatLexicon, LEXICON_ORDERS, type LexiconRequest } from '../api/lexicons'
import { findRun, findTrustReport, type RunQuery } from '../api/runs'
import { LEXICON_FORMATS, type LexiconFormat } from '../presentation/formats'
import type { CliCommand } from './command'
import { print } from './output'
import { printTrustWarning } from './trust-warning'

interface Options extends RunQuery, Pick<LexiconRequest, 'top' | 'minConfidence' | 'order' | 'examples'> {
  readonly format?: LexiconFormat
  readonly out?: string
}

export function addLexiconCommand(program: CliCommand): void {
  program
    .command('lexicon')
    .description('Print or save the lexicon of a run in a workspace, with your decisions on it')
    .addWorkspaceOption()
    .option('--run <id>', "the run's id or name, where --corpus and --method leave several")
    .option('--corpus <name>', 'where the workspace has several')
    .option('--method <name>', 'where the workspace has several')
    .addNumberOption('--top <n>', 'candidates for each source word (default: all, and 1 in TBX)', 'integer', 1, 1e6)
    .addNumberOption('--min-confidence <share>', 'leave out entries below it, from 0 to 1', 'number', 0, 1)
    .addChoiceOption('--order <by>', 'order of the source words (default: frequency)', LEXICON_ORDERS)
    .option('--no-examples', 'leave out the example sentences')
    .addChoiceOption('--format <name>', "default: by --out's extension, or tsv", Object.keys(LEXICON_FORMATS))
    .option('--out <file>', 'write it here, and not to standard output')
    .addExamples('lexicon --workspace study.crosslex --method fusion --min-confidence 0.9 --out glossary.tbx')
    .setWorkspaceAction(async (session, _, { out, ...options }: Options) => {
      const request = { ...options, run: await findRun(session, options) }
      if (out === undefined) await print(await formatLexicon(session, request))
      else await exportLexicon(session, { ...request, file: out })
      printTrustWarning(await findTrustReport(session.workspace, request.run))
    })
}
