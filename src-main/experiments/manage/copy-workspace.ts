import { existsSync } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { InputError } from '../../core/errors'
import { type Session, UNWATCHED, type Watcher } from '../../pipeline/session'
import { compactFile, writeCopy } from '../../workspace/copy'
import { Workspace } from '../../workspace/workspace'
import { checkOutput } from '../check-output'

/** Writes the workspace, without its free space, to a file that does not exist yet. Returns its size in bytes. */
export async function copyWorkspace(
  { workspace }: Pick<Session, 'workspace'>,
  { file }: { readonly file: string },
  { signal }: Watcher = UNWATCHED
): Promise<number> {
  if (existsSync(file)) throw new InputError(`${file} exists, and a copy never replaces a file. Name a new one.`)
  await checkOutput(file, [workspace.file])
  if (existsSync(`${file}.wal`))
    throw new InputError(`${file}.wal belongs to another workspace, and would damage the copy. Name another file.`)
  await writeCopy(workspace, file, signal)
  return (await stat(file)).size
}

/** Copies the workspace `name`, which is not open. It needs free space only in the directory of `file`. */
export async function copyClosedWorkspace(name: string, file: string, watcher: Watcher): Promise<number> {
  const outputDirectory = await realpath(path.dirname(file)).catch(() => undefined)
  const workspace = await Workspace.open(name, { create: false, outputDirectory })
  return copyWorkspace({ workspace }, { file }, watcher).finally(() => workspace.close())
}

/** Reclaims the free space of a closed workspace. Returns its size in bytes before and after. */
export async function compactWorkspace(
  name: string,
  { signal }: Watcher = UNWATCHED
): Promise<[before: number, after: number]> {
  const file = await realpath(name).catch(() => name)
  const before = await stat(file).catch(() => undefined)
  await compactFile(file, signal)
  return [before?.size ?? 0, (await stat(file)).size]
}
