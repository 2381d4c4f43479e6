import { addCorpus, countWords, mergeCorpora, previewCorpus } from '../api/corpora'
import { resolveId } from '../api/entities'
import { InputError } from '../core/errors'
import type { Excerpt, SourcePreview } from '../corpus/preview'
import { describeDocumentCounts } from '../presentation/document-counts'
import type { CliCommand, WorkspaceOptions } from './command'
import { addCorpusOptions, type CorpusOptions, getCorpusFiles } from './corpus-options'
import { addPairsCommand } from './corpus-pairs'
import { addFileOptions, STOP_LIST_FILE } from './file-options'
import { formatTextTable, print, printJson } from './output'
import { parseAssignments, withListOptions } from './settings-option'
import { withSession } from './with-session'

type FileOptions = WorkspaceOptions & CorpusOptions

const EXCERPT_LENGTH = 50
const MAX_UNPAIRED_NAMES = 5

/** The counts, a table of the first pairs, and one of the first documents that have no partner. */
function formatDocuments(preview: SourcePreview): string {
  const { counts, pairs, unpairedDocuments, languages } = preview
  const formatText = ({ text }: Excerpt): string => text.replace(/\s+/g, ' ').slice(0, EXCERPT_LENGTH)
  const pairRows = pairs.map(({ name, sides }) => [name, ...sides.map(formatText)])
  // After many pairs, the preview has the names of the unpaired documents, but has not read their text.
  const unpairedRows = unpairedDocuments.flatMap((excerpts, side) =>
    excerpts.length > 0 || preview.complete
      ? excerpts.map((excerpt) => [excerpt.name, languages[side], formatText(excerpt)])
      : preview.unpaired[side].slice(0, MAX_UNPAIRED_NAMES).map((name) => [name, languages[side], '…'])
  )
  return [
    counts && `${describeDocumentCounts(counts)}\n`,
    pairRows.length > 0 && formatTextTable(['Pair', ...languages], pairRows),
    unpairedRows.length > 0 && formatTextTable(['Unpaired document', 'Language', 'Text'], unpairedRows)
  ]
    .filter(Boolean)
    .join('\n')
}

export function addCorpusCommand(program: CliCommand): void {
  const corpus = program
    .command('corpus')
    .description('Preview, add, annotate or merge corpora, and review their document pairs')
    .addExamples(
      'corpus preview docs/es docs/en --from es --to en',
      'corpus add docs/es docs/en --from es --to en --name manuals --workspace study.crosslex',
      'corpus add fr.jsonl.gz en.jsonl.gz --from fr --to en --workspace study.crosslex',
      'corpus merge manuals wiki --workspace study.crosslex'
    )

  addCorpusOptions(
    corpus.command('preview').description('Show the first documents, and what an import would leave out')
  )
    .option('--json', 'print one object')
    .action(async (path: string, targetPath: string | undefined, options: FileOptions) => {
      const [preview] = await previewCorpus(await getCorpusFiles(path, targetPath, options))
      if (options.json) return printJson(preview)
      if (preview.table?.problem) throw new InputError(preview.table.problem)
      await print(formatDocuments(preview))
      const noteRows = preview.notes.map((note) => [note])
      if (noteRows.length > 0) await print('\n', formatTextTable(['Notes'], noteRows))
    })

  addCorpusOptions(corpus.addWorkspaceCommand('add', 'Import a corpus and print its id'))
    .option('--name <name>', 'what to call it')
    .addRepeatableOption('--set <key=value>', 'such as check-languages=false')
    .action((path: string, targetPath: string | undefined, options: FileOptions & { set?: string[] }) =>
      withSession({ workspace: options.workspace }, async (session, watcher) => {
        const request = {
          ...(await getCorpusFiles(path, targetPath, options)),
          settings: parseAssignments(options.set)
        }
        await printJson(await addCorpus(session, request, watcher))
      })
    )

  addFileOptions(
    corpus.addWorkspaceCommand('annotate', "Find and count a corpus's words, and print the vocabulary's id"),
    STOP_LIST_FILE
  )
    .argument('<corpus>', 'its name or id')
    .addRepeatableOption('--set <key=value>', 'such as annotator=spacy')
    .setWorkspaceAction(async (session, watcher, reference: string, options: WorkspaceOptions & { set?: string[] }) => {
      const settings = withListOptions(parseAssignments(options.set), options)
      const request = { corpus: await resolveId(session, 'corpus', reference), settings }
      await printJson(await countWords(session, request, watcher))
    })

  addPairsCommand(corpus)

  corpus
    .addWorkspaceCommand('merge', 'Make one corpus of several, and print its id')
    .argument('<corpus...>', 'their names or ids')
    .option('--name <name>', 'what to call it')
    .setWorkspaceAction(
      async (session, watcher, references: string[], options: WorkspaceOptions & { name?: string }) => {
        const corpora = await Promise.all(references.map((reference) => resolveId(session, 'corpus', reference)))
        await printJson(await mergeCorpora(session, { corpora, name: options.name }, watcher))
      }
    )
}
