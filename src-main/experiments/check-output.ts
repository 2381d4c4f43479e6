import { access, constants, open, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { InputError, translateFileError } from '../core/errors'
import { isOpenInProcess } from '../core/open-files'
import { openSources } from '../corpus/open-sources'
import type { CorpusSpec } from '../corpus/source'
import { listExperiments } from '../workspace/experiments'
import { listCorpusSpecs, listInputFiles } from '../workspace/input-files'
import type { Workspace } from '../workspace/workspace'
import { listTablePaths } from './definition/paths'
import type { ExperimentSpec } from './definition/spec'

/** A file, a directory with all its descendants, or a corpus with only the files that it reads. */
export type Input = string | CorpusSpec | undefined

function resolveRealPath(name: string): Promise<string> {
  return realpath(name).catch(() => path.resolve(name))
}

async function containsPath(input: Input, output: string): Promise<boolean> {
  if (typeof input !== 'object')
    return input !== undefined && (output + path.sep).startsWith((await resolveRealPath(input)) + path.sep)
  const sourcePaths = input.sources.flatMap((source) => [source.path, source.targetPath, source.pairsFile])
  const roots = await Promise.all(sourcePaths.flatMap((name) => (name === undefined ? [] : resolveRealPath(name))))
  if (roots.includes(output)) return true
  const names = roots
    .filter((root) => output.startsWith(root + path.sep))
    .map((root) => path.relative(root, output).replaceAll(path.sep, '/').normalize('NFC'))
  if (names.length === 0) return false
  const opened = await openSources(input).catch(() => undefined)
  return opened?.some(({ source }) => source.files.flat().some(({ name }) => names.includes(name))) ?? true
}

/** A DuckDB file has the bytes `DUCK` after a checksum of 8 bytes, whatever its name. */
async function isDatabaseFile(file: string): Promise<boolean> {
  if (isOpenInProcess(file)) return true
  if (!(await stat(file).catch(() => undefined))?.isFile()) return false
  const handle = await open(file).catch(() => undefined)
  try {
    return (await handle?.read(Buffer.alloc(4), 0, 4, 8))?.buffer.toString('latin1') === 'DUCK'
  } finally {
    await handle?.close()
  }
}

/** Refuses, before any work, an output that cannot be written or that would replace a workspace or one of `inputs`. */
export async function checkOutput(file: string, inputs: readonly Input[]): Promise<void> {
  const existing = await stat(file).catch(() => undefined)
  if (existing?.isDirectory()) throw new InputError(`${file} is a folder. Name a file to write.`)
  if (existing && !existing.isFile()) return
  const directory = path.dirname(file)
  await access(directory, constants.W_OK).catch((error: unknown) =>
    Promise.reject(translateFileError(directory, error))
  )

  const output = await resolveRealPath(file)
  for (const input of inputs) {
    // A file that does not exist yet can conflict only with another output.
    if (
      existing
        ? await containsPath(input, output)
        : typeof input === 'string' && (await resolveRealPath(input)) === output
    )
      throw new InputError(`${file} is one of the inputs, and would be replaced. Name another file to write.`)
  }
  if (await isDatabaseFile(output.replace(/\.wal$/, '')))
    throw new InputError(`${file} holds a workspace, and would be replaced. Name another file to write.`)
}

/** The workspace file, and the files that its corpora, gold sets, imported runs and word lists were read from. */
export async function listWorkspaceInputs(workspace: Workspace): Promise<Input[]> {
  const specs = (await listExperiments(workspace)).map(({ spec }) => JSON.parse(spec) as ExperimentSpec)
  const files = [...specs.flatMap(listTablePaths), ...(await listInputFiles(workspace))]
  return [workspace.file, ...(await listCorpusSpecs(workspace)), ...files]
}
