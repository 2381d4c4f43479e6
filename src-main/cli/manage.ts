import { Argument } from 'commander'
import {
  deleteEntities,
  ENTITY_TABLES,
  type EntityKind,
  listEntities,
  planDeletion,
  rename,
  resolveId,
  setNote
} from '../api/entities'
import { InputError } from '../core/errors'
import type { CliCommand, WorkspaceOptions } from './command'
import { printRows } from './output'

function addEntityCommand(program: CliCommand, name: string, description: string, example: string): CliCommand {
  return program
    .addWorkspaceCommand(name, description)
    .addArgument(new Argument('<kind>').choices(Object.keys(ENTITY_TABLES)))
    .addExamples(`${name} ${example} --workspace study.crosslex`)
}

export function addManageCommands(program: CliCommand): void {
  addEntityCommand(program, 'list', 'List the corpora, gold sets, experiments or runs of a workspace', 'run')
    .option('--json', 'print an array with an object a row')
    .setWorkspaceAction(async (session, _, kind: EntityKind, options: WorkspaceOptions) =>
      printRows(await listEntities(session, kind), options)
    )

  addEntityCommand(program, 'rename', 'Rename one of them', 'corpus pairs "Help pages"')
    .argument('<which>', 'its name or id')
    .argument('<name>')
    .setWorkspaceAction(async (session, _, kind: EntityKind, reference: string, name: string) =>
      rename(session, { kind, id: await resolveId(session, kind, reference), name })
    )

  addEntityCommand(program, 'note', 'Put a note on one of them', 'run 12 "Table 2 of the paper"')
    .argument('<which>', 'its name or id')
    .argument('<note>', 'an empty one removes the note')
    .setWorkspaceAction(async (session, _, kind: EntityKind, reference: string, note: string) =>
      setNote(session, { kind, id: await resolveId(session, kind, reference), note })
    )

  addEntityCommand(program, 'delete', 'Delete some of them, with what depends on them', 'experiment topics --yes')
    .argument('<which...>', 'their names or ids')
    .option('--yes', 'delete them; without it, only say what would go')
    .setWorkspaceAction(
      async (session, watcher, kind: EntityKind, references: string[], options: { yes?: boolean }) => {
        const ids = await Promise.all(references.map((reference) => resolveId(session, kind, reference)))
        const { subject, dependants } = await planDeletion(session, { kind, ids })
        const summary = [subject, ...dependants].join('; ')
        if (!options.yes) throw new InputError(`This would delete ${summary}. Add --yes to do it.`)
        await deleteEntities(session, { kind, ids }, watcher)
        console.error(`Deleted ${summary}.`)
      }
    )
}
