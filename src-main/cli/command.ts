import { Command, Help, Option } from 'commander'
import type { Session, Watcher } from '../api/workspace'
import { parseSetting } from '../core/resolve-settings'
import { withSession } from './with-session'

export interface WorkspaceOptions {
  readonly workspace: string
  readonly json?: boolean
}

/** A commander command with the kinds of option, help section and action that the subcommands share. */
export class CliCommand extends Command {
  override createCommand(name?: string): CliCommand {
    return new CliCommand(name)
  }

  addWorkspaceCommand(name: string, description: string): CliCommand {
    return this.command(name).description(description).addWorkspaceOption()
  }

  addWorkspaceOption(description: string = 'the workspace'): this {
    return this.requiredOption('--workspace <file>', description)
  }

  addChoiceOption(flags: string, description: string, choices: readonly string[]): this {
    return this.addOption(new Option(flags, description).choices(choices))
  }

  /** The option's value is an array with one element per occurrence. */
  addRepeatableOption(flags: string, description: string): this {
    const append = (value: string, previous: readonly string[] = []): string[] => [...previous, value]
    return this.option(flags, `${description}; may be repeated`, append)
  }

  addNumberOption(flags: string, description: string, kind: 'integer' | 'number', min: number, max: number): this {
    const option = new Option(flags, description)
    const setting = { kind, min, max, default: min, description }
    return this.addOption(option.argParser((text) => Number(parseSetting(option.name(), setting, text))))
  }

  addExamples(...commands: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${commands.map((command) => `  crosslex ${command}`).join('\n')}`)
  }

  /** Appends a titled list, in the layout of the options, to the help. */
  addHelpList(title: string, items: readonly (readonly [term: string, description: string])[]): this {
    return this.addHelpText('after', () => {
      const help = new Help()
      help.prepareContext({ helpWidth: process.stdout.columns || 100 })
      const width = Math.max(...items.map(([term]) => term.length))
      return `\n${title}:\n${items.map(([term, text]) => help.formatItem(term, width, text, help)).join('\n')}`
    })
  }

  /** Sets an action on the existing workspace of `--workspace`. `handler` gets the arguments, then the options. */
  setWorkspaceAction<Arguments extends unknown[]>(
    handler: (session: Session, watcher: Watcher, ...args: Arguments) => Promise<unknown>
  ): this {
    return this.action(async (...args: Arguments) => {
      const { workspace } = this.opts<WorkspaceOptions>()
      await withSession({ workspace, create: false }, (session, watcher) => handler(session, watcher, ...args))
    })
  }
}
