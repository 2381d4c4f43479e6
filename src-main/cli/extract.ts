import { alignmentSettings } from '../alignment/settings'
import { exportLexicon, formatLexicon, LEXICON_ORDERS, type LexiconRequest, requireConfidence } from '../api/lexicons'
import { extract, getListPaths } from '../api/runs'
import { checkOutput, listWorkspaceInputs } from '../api/workspace'
import { DEFAULT_METHOD, METHODS } from '../methods/registry'
import { LEXICON_FORMATS, type LexiconFormat } from '../presentation/formats'
import type { CliCommand } from './command'
import { addCorpusOptions, type CorpusOptions, getCorpusFiles } from './corpus-options'
import { addFileOptions, getFileOptions, GOLD_FILE, SEED_FILE, STOP_LIST_FILE } from './file-options'
import { describeFigures, print, printJson } from './output'
import { describeSettings, parseAssignments, withListOptions } from './settings-option'
import { printTrustWarning } from './trust-warning'
import { withSession } from './with-session'

interface Options extends CorpusOptions, Partial<Record<'annotator' | 'top' | 'out' | 'gold' | 'workspace', string>> {
  readonly method: string
  readonly alignment?: string
  readonly set?: string[]
  readonly goldEncoding?: string
  readonly seedLexicon?: string
  readonly minConfidence?: number
  readonly order?: LexiconRequest['order']
  readonly examples?: boolean
  readonly outFormat?: LexiconFormat
  readonly json?: boolean
}

export function addExtractCommand(program: CliCommand): void {
  const methods = METHODS.map(({ name, summary }) => [name, summary] as const)
  const command = addCorpusOptions(program.command('extract'))
    .description('Extract a lexicon from documents in two languages, paired or not')
    .option('--method <name>', 'see Methods below', DEFAULT_METHOD.name)
    .option('--annotator <name>', 'builtin, spacy or tokens')
    .addChoiceOption(
      '--alignment <mode>',
      'how documents are paired (default: auto)',
      alignmentSettings.alignment.choices
    )
    .addRepeatableOption('--set <key=value>', 'see Settings below')
    .option('--top <n>', 'candidates for each source word (default: 10)')
    .option('--seed-lexicon <file>', 'translations that are already known')
    .addNumberOption('--min-confidence <share>', 'leave out entries below it, from 0 to 1', 'number', 0, 1)
    .addChoiceOption('--order <by>', 'order of the source words (default: frequency)', LEXICON_ORDERS)
    .option('--examples', 'add an example sentence for each word, as .csv, .xlsx and .tbx files always have')
    .option('--out <file>', 'write the lexicon here: as TSV, or as .csv, .xlsx, .tbx or .muse')
    .addChoiceOption('--out-format <name>', "default: by --out's extension, or tsv", Object.keys(LEXICON_FORMATS))
    .option('--gold <file>', 'score the result against this lexicon')
    .option('--workspace <file>', 'keep all work here, and reuse what it holds')
    .option('--json', 'print only the figures, as one JSON object')
  addFileOptions(command, GOLD_FILE, SEED_FILE, STOP_LIST_FILE)
    .addHelpList('Methods', methods)
    .addHelpList('Settings', describeSettings())
    .addExamples(
      'extract docs/es docs/en --from es --to en --top 1 --min-confidence 0.9 --out glossary.tsv',
      'extract pairs.jsonl.gz --from fr --to en --method response-bc --set topics=500 --gold gold.tsv --json'
    )
    .action(runExtract)
}

async function runExtract(path: string, targetPath: string | undefined, options: Options): Promise<void> {
  const { annotator, alignment, top, out, encoding, workspace } = options
  const shorthands = Object.entries({ annotator, alignment, top, 'seed-lexicon': options.seedLexicon })
  const definedShorthands = Object.fromEntries(shorthands.filter(([, value]) => value !== undefined))
  const rawSettings = { ...parseAssignments(options.set), ...definedShorthands }
  const settings = withListOptions(rawSettings, options, options.goldEncoding ?? encoding)
  const corpus = await getCorpusFiles(path, targetPath, options)
  const goldOptions = getFileOptions(options, GOLD_FILE.prefix, encoding)
  const gold = options.gold === undefined ? undefined : { path: options.gold, ...goldOptions }
  if (options.minConfidence !== undefined || options.order === 'confidence') requireConfidence(options.method)

  await withSession({ workspace }, async (session, watcher) => {
    const inputs = [corpus, options.gold, ...getListPaths(settings)]
    if (out !== undefined) await checkOutput(out, [...inputs, ...(await listWorkspaceInputs(session.workspace))])
    const request = { corpus, methods: [options.method], settings, gold }
    const [{ figures, trust, ...run }] = await extract(session, request, watcher)

    const { minConfidence, order, examples, outFormat: format } = options
    const lexicon = {
      run: run.run,
      minConfidence,
      order,
      examples,
      format,
      top: top === undefined ? undefined : Number(top)
    }
    if (out !== undefined) await exportLexicon(session, { ...lexicon, file: out })
    if (options.json) await printJson({ ...run, ...trust, ...figures })
    else if (out === undefined) await print(await formatLexicon(session, lexicon))
    if (figures && !options.json) (out === undefined ? process.stderr : process.stdout).write(describeFigures(figures))
    // The job has already reported the warnings as notes.
    printTrustWarning(trust, [])
  })
}
