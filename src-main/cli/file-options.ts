import { InvalidArgumentError, Option } from 'commander'
import { TABLE_ROLES, type TableKind, type TableOptions } from '../io/table-options'
import type { CliCommand } from './command'

/** A table file that a command reads. `prefix` distinguishes its options from those of the command's main file. */
interface FileDescription {
  readonly prefix: string
  readonly kind: TableKind
  readonly title: string
}

export const GOLD_FILE: FileDescription = { prefix: 'gold-', kind: 'lexicon', title: 'the gold lexicon' }
export const SEED_FILE: FileDescription = { prefix: 'seed-', kind: 'lexicon', title: 'the seed lexicon' }
export const STOP_LIST_FILE: FileDescription = { prefix: 'stop-list-', kind: 'word-list', title: 'the stop list' }
export const PAIRS_FILE: FileDescription = { prefix: 'pairs-', kind: 'pair-list', title: 'the list of pairs' }

function parseHeaderLine(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  if (/^(no|none|false|off)$/i.test(text)) return 0
  if (/^(yes|true|on)$/i.test(text)) return 1
  throw new InvalidArgumentError('Give the line number of the header, or "none".')
}

/** Adds `--columns`, `--header` and `--encoding` for each file, under its prefix. */
export function addFileOptions(command: CliCommand, ...files: readonly FileDescription[]): CliCommand {
  for (const { prefix, kind, title } of files) {
    const roles = [...TABLE_ROLES[kind], 'or - to skip one'].join(', ')
    const options = [
      new Option(`--${prefix}columns <roles>`, `the role of each column, separated by commas: ${roles}`),
      new Option(`--${prefix}header [line]`, 'the line number of its header row, or none')
        .preset('1')
        .argParser(parseHeaderLine),
      new Option(
        `--${prefix}encoding <name>`,
        prefix ? 'if it differs from --encoding' : 'of text files, if not UTF-8, such as windows-1252'
      )
    ]
    for (const option of options) command.addOption(option.helpGroup(`Reading ${title}:`))
  }
  return command
}

/** The values of one file's options. `fallbackEncoding` applies unless it names one encoding for each side. */
export function getFileOptions(values: object, prefix: string = '', fallbackEncoding?: string): TableOptions {
  const getValue = <Name extends keyof TableOptions>(name: Name): TableOptions[Name] =>
    (values as Record<string, TableOptions[Name]>)[new Option(`--${prefix}${name}`).attributeName()]
  return {
    columns: getValue('columns'),
    header: getValue('header'),
    encoding: getValue('encoding') ?? (fallbackEncoding?.includes(',') ? undefined : fallbackEncoding)
  }
}
