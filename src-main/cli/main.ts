#!/usr/bin/env node
import { usePython } from '../api/setup'
import { CancelledError, getErrorCode, getErrorMessage } from '../core/errors'
import { VERSION } from '../core/version'
import { addCancelCommand } from './cancel'
import { CliCommand } from './command'
import { addCopyCommands } from './copy'
import { addCorpusCommand } from './corpus'
import { addExperimentCommand } from './experiment'
import { addExtractCommand } from './extract'
import { addGoldCommand } from './gold'
import { addImportCommand } from './import'
import { addLexiconCommand } from './lexicon'
import { addManageCommands } from './manage'
import { addMineCommand } from './mine'
import { addOpenCommand } from './open'
import { addQueriesCommand } from './queries'
import { addReviewCommand } from './review'
import { addRunCommand } from './run'
import { addScoreCommand } from './score'
import { addSetupCommand } from './setup'
import { addSqlCommand } from './sql'
import { addFigureCommand, addTableCommand } from './table'

const COMMANDS = [
  addOpenCommand,
  addExtractCommand,
  addScoreCommand,
  addRunCommand,
  addTableCommand,
  addFigureCommand,
  addLexiconCommand,
  addGoldCommand,
  addImportCommand,
  addExperimentCommand,
  addMineCommand,
  addCorpusCommand,
  addReviewCommand,
  addManageCommands,
  addQueriesCommand,
  addSqlCommand,
  addSetupCommand,
  addCopyCommands,
  addCancelCommand
]
const ANNOTATING_COMMANDS = ['extract', 'run', 'corpus', 'open', 'setup']

// A reader such as `head` may close the pipe early; the command must still close its workspace.
process.stdout.on('error', () => undefined)
process.stderr.on('error', () => undefined)

const program = new CliCommand('crosslex')
  .description('Extract bilingual lexicons from comparable corpora, and compare methods.')
  .version(VERSION)
  .addExamples('extract docs/es docs/en --from es --to en --out glossary.tsv', 'extract --help')
for (const addCommand of COMMANDS) addCommand(program)
for (const command of program.commands.filter((candidate) => ANNOTATING_COMMANDS.includes(candidate.name()))) {
  command.option('--python <program>', 'a Python that already has spaCy (default: $CROSSLEX_PYTHON)')
  command.on('option:python', usePython)
}

try {
  await program.parseAsync()
} catch (error) {
  if (getErrorCode(error) !== 'EPIPE') {
    console.error(process.env.CROSSLEX_DEBUG ? error : `crosslex: ${getErrorMessage(error)}`)
    process.exitCode = error instanceof CancelledError ? 130 : 1
  }
}
