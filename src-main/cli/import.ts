import { findCorpus } from '../api/corpora'
import { importRun, type ImportSpec, readRunName } from '../api/runs'
import type { CliCommand } from './command'
import { addFileOptions } from './file-options'
import { print } from './output'

interface Options extends Partial<Pick<ImportSpec, 'name' | 'retrieval' | 'encoding' | 'columns' | 'header'>> {
  readonly workspace: string
  readonly corpus?: string
  readonly experiment?: string
}

export function addImportCommand(program: CliCommand): void {
  addFileOptions(program.command('import'), { prefix: '', kind: 'ranking', title: 'the file' })
    .description("Import another system's ranking or aligned vectors as a run")
    .argument('<file>', "a ranking as for score, or the source's vectors in word2vec's text format")
    .argument('[target-vectors]', "the target's vectors, in the same space")
    .addWorkspaceOption()
    .option('--corpus <name>', 'where the workspace has several')
    .option('--name <name>', "what tables call it (default: the file's name)")
    .option('--experiment <name>', "add it to this experiment's tables (default: only to the table of all runs)")
    .addChoiceOption('--retrieval <rule>', 'for vectors (default: csls)', ['csls', 'cosine'])
    .addExamples(
      'import other.tsv --name Other --workspace study.crosslex',
      'import es.vec en.vec --name VecMap --experiment topics --workspace study.crosslex'
    )
    .setWorkspaceAction(async (session, watcher, file: string, target: string | undefined, options: Options) => {
      const { workspace, corpus, experiment, ...fields } = options
      const files = target === undefined ? { ranking: file } : { vectors: [file, target] as const }
      const request = { corpus: await findCorpus(session, corpus), experiment, system: { ...fields, ...files } }
      const run = await importRun(session, request, watcher)
      const name = await readRunName(session.workspace, run)
      const scope = experiment === undefined ? '' : ` "${experiment}"`
      await print(`${name} is run ${run}. Compare it: crosslex table${scope} --workspace "${workspace}"\n`)
    })
}
