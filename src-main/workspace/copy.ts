import { randomUUID } from 'node:crypto'
import { constants, copyFile, mkdir, realpath, rm } from 'node:fs/promises'
import path from 'node:path'
import { quoteSqlString } from '../core/duckdb-sql'
import { CancelledError } from '../core/errors'
import { replaceFile } from '../io/atomic-write'
import { withTemporaryPaths } from '../io/temporary-paths'
import { Workspace } from './workspace'

// Copies are made through DuckDB, which omits free space. Reading the open file in any other way would drop its lock.

/** Writes the workspace to `file`: directly if `file` is in its `outputDirectory`, else through a staging directory. */
export function writeCopy(workspace: Workspace, file: string, signal?: AbortSignal): Promise<void> {
  return replaceFile(file, async (temporaryFile) => {
    const directory = await realpath(path.dirname(temporaryFile))
    if (directory === workspace.outputDirectory)
      return copyAndDetach(workspace, path.join(directory, path.basename(temporaryFile)), signal)

    const stagingDirectory = await workspace.getStagingDirectory()
    const stagedFile = path.join(stagingDirectory, 'workspace')
    await rm(stagingDirectory, { recursive: true, force: true })
    await withTemporaryPaths([stagingDirectory], async () => {
      await mkdir(stagingDirectory, { mode: 0o700 })
      await copyAndDetach(workspace, stagedFile, signal)
      await copyFile(stagedFile, temporaryFile, constants.COPYFILE_FICLONE)
    })
    if (signal?.aborted) throw new CancelledError()
  })
}

/** Replaces `file`, a real path, by a copy without free space. */
export async function compactFile(file: string, signal?: AbortSignal): Promise<void> {
  const workspace = await Workspace.open(file, { create: false, outputDirectory: path.dirname(file) })
  try {
    workspace.assertWritable()
    await replaceFile(file, async (temporaryFile) => {
      // A write-ahead log of the old file must not remain beside the new one.
      await workspace.query('CHECKPOINT workspace')
      await attachCopy(workspace, temporaryFile, 'compacted', signal)
      // Windows renames no open file. Elsewhere both files stay locked, so no other process can open either.
      if (process.platform === 'win32') await workspace.close()
    })
  } finally {
    await workspace.close()
  }
}

async function copyAndDetach(workspace: Workspace, file: string, signal?: AbortSignal): Promise<void> {
  const alias = `"${randomUUID()}"`
  try {
    await attachCopy(workspace, file, alias, signal)
  } finally {
    // A complete copy is already checkpointed, and an incomplete one has already thrown.
    await workspace.query(`DETACH DATABASE IF EXISTS ${alias}`).catch(() => undefined)
  }
}

function attachCopy(workspace: Workspace, file: string, alias: string, signal?: AbortSignal): Promise<void> {
  return workspace.withConnection(async (connection) => {
    await connection.run(`ATTACH ${quoteSqlString(file)} AS ${alias} (TYPE duckdb)`)
    await connection.run(`COPY FROM DATABASE workspace TO ${alias}`)
    await connection.run(`CHECKPOINT ${alias}`)
  }, signal)
}
