import { listDocumentPairs, type PairDecision, savePairDecisions } from '../api/document-pairs'
import { resolveId } from '../api/entities'
import { InputError } from '../core/errors'
import { toTsv } from '../presentation/sheet'
import type { CliCommand, WorkspaceOptions } from './command'
import { print, printJson } from './output'

/** In the order in which they are applied. */
const DECISION_OPTIONS = [
  ['undo', 'take back the decision on them', null],
  ['break', 'never pair them', 'broken'],
  ['confirm', 'always pair them', 'confirmed']
] as const

type Options = WorkspaceOptions & Partial<Record<'undo' | 'break' | 'confirm', string[]>> & { unpaired?: boolean }

function parseDecisions(options: Options): PairDecision[] {
  return DECISION_OPTIONS.flatMap(([option, , status]) => {
    const names = (options[option] ?? []).map((name) => name.normalize('NFC'))
    if (names.length % 2 !== 0)
      throw new InputError(`--${option} needs two names, a source and a target document, but got: ${names.join(', ')}.`)
    return names.flatMap((source, index) => (index % 2 === 0 ? { source, target: names[index + 1], status } : []))
  })
}

export function addPairsCommand(corpusCommand: CliCommand): void {
  const command = corpusCommand
    .addWorkspaceCommand('pairs', 'List the document pairs with their scores as TSV, and confirm or break them')
    .argument('<corpus>', 'its name or id')
  for (const [option, description] of DECISION_OPTIONS.toReversed())
    command.option(`--${option} <names...>`, `a source and a target document: ${description}; may be repeated`)
  command
    .option('--unpaired', 'also list the documents that have no partner')
    .option('--json', 'print an array with an object a row')
    .addExamples(
      'corpus pairs manuals --workspace study.crosslex',
      'corpus pairs manuals --confirm portada.txt cover.txt --break 1.txt 1.txt --workspace study.crosslex'
    )
    .setWorkspaceAction(async (session, watcher, reference: string, options: Options) => {
      const corpus = await resolveId(session, 'corpus', reference)
      const changes = parseDecisions(options)
      if (changes.length > 0) await savePairDecisions(session, { corpus, changes })
      const partners = await listDocumentPairs(session, { corpus }, watcher)
      const listed = partners.filter(({ status }) => status !== 'unpaired' || options.unpaired)
      if (options.json) return printJson(listed)
      const rows = listed.map(({ source, target, score, status }) => [
        source ?? '',
        target ?? '',
        score?.toFixed(3),
        status
      ])
      await print(toTsv({ header: ['source', 'target', 'score', 'status'], rows }))
    })
}
