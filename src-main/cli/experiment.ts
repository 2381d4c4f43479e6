import { statSync } from 'node:fs'
import { buildExperimentSchema, exportExperimentFile, PRESET_NAMES, readPresetText } from '../api/experiments'
import { checkOutput } from '../api/workspace'
import { InputError } from '../core/errors'
import { writeFileAtomically } from '../io/atomic-write'
import type { CliCommand } from './command'
import { print } from './output'
import { withSession } from './with-session'

interface Options {
  readonly workspace?: string
  readonly schema?: boolean
  readonly out?: string
}

export function addExperimentCommand(program: CliCommand): void {
  program
    .command('experiment')
    .description("Print an experiment file: one from a workspace, or a paper's to start from")
    .argument('[name]', `its name in the workspace, or ${PRESET_NAMES.join(' or ')}`)
    .option('--workspace <file>', 'the workspace; one without an experiment gives a file for all its runs')
    .option('--schema', 'print the JSON Schema of experiment files')
    .option('--out <file>', 'write it here, and not to standard output')
    .addExamples('experiment vulic-moens-2013 --out study.yaml', 'experiment topics --workspace study.crosslex')
    .action(async (name: string | undefined, { workspace, schema, out }: Options) => {
      if (out !== undefined && !schema && statSync(out, { throwIfNoEntry: false })?.isFile())
        throw new InputError(`${out} exists, and may be an experiment that you wrote. Name a new file, or remove it.`)
      if (workspace !== undefined && !schema) {
        return withSession({ workspace, create: false }, async (session) => {
          const text = await exportExperimentFile(session, { experiment: name, file: out })
          if (out === undefined) await print(text)
        })
      }
      const preset = PRESET_NAMES.find((presetName) => presetName === name)
      if (!schema && !preset)
        throw new InputError(`Name a workspace with --workspace, or one of ${PRESET_NAMES.join(' and ')}.`)
      const text = preset ? await readPresetText(preset) : `${JSON.stringify(buildExperimentSchema(true), null, 2)}\n`
      if (out === undefined) return print(text)
      await checkOutput(out, [])
      await writeFileAtomically(out, text)
    })
}
