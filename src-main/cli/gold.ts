import { findCorpus } from '../api/corpora'
import { addGoldSet, parseGoldSpec } from '../api/gold-sets'
import { InputError } from '../core/errors'
import type { CliCommand } from './command'
import { addFileOptions } from './file-options'
import { formatTextTable, print, printJson } from './output'

const MAX_LISTED_WORDS = 20

interface Options extends Record<string, unknown> {
  readonly corpus?: string
}

export function addGoldCommand(program: CliCommand): void {
  addFileOptions(program.command('gold'), { prefix: '', kind: 'lexicon', title: 'the file' })
    .description("Add a gold set to a corpus, and score the corpus's runs on it")
    .argument('[file]', 'TSV, CSV, XLSX or space-separated')
    .addWorkspaceOption()
    .option('--corpus <name>', 'where the workspace has several')
    .option('--name <name>', "what tables call it (default: the file's name)")
    .option('--titles', "in place of a file, the corpus's aligned titles that are one noun")
    .option('--most-frequent <n>', 'keep so many covered words, the most frequent')
    .option('--sample <n>', 'keep so many covered words, drawn at random')
    .option('--seed <n>', 'of the sample and the folds (default: 1)')
    .option('--folds <n>', 'deal the words into folds')
    .option('--development <n>', 'how many of the folds are for choosing settings')
    .option('--json', 'print one JSON object, with every missing word')
    .addExamples(
      'gold muse-es-en.txt --workspace study.crosslex',
      'gold --titles --sample 500 --folds 10 --development 5 --workspace study.crosslex'
    )
    .setWorkspaceAction(async (session, watcher, path: string | undefined, options: Options) => {
      const { corpus, json, mostFrequent, ...fields } = options
      delete fields.workspace
      if ((path === undefined) === (fields.titles === undefined))
        throw new InputError('Name a file, or else give --titles.')
      const gold = await parseGoldSpec({ ...fields, path, 'most-frequent': mostFrequent })
      const added = await addGoldSet(session, { corpus: await findCorpus(session, corpus), gold }, watcher)
      const { name, goldWords, coveredWords, missing, scoredRuns, failures } = added
      for (const { run, error } of failures) process.stderr.write(`Run ${run} was not scored: ${error}\n`)
      if (failures.length > 0) process.exitCode = 1
      if (json) return printJson(added)
      const missingRows = missing.slice(0, MAX_LISTED_WORDS).map(({ word, explanation }) => [word, explanation])
      await print(
        `${name}: ${coveredWords} of ${goldWords} gold words are covered. ${scoredRuns.length} runs are scored.\n`,
        missing.length > 0 ? formatTextTable(['Missing', 'Reason'], missingRows) : '',
        missing.length > MAX_LISTED_WORDS ? `and ${missing.length - MAX_LISTED_WORDS} more (--json lists all)\n` : ''
      )
    })
}
