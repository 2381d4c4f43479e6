import { mkdir, readdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { InputError, translateFileError } from '../../core/errors'
import { Session, type Watcher } from '../../pipeline/session'

const WORKSPACE_FILE = 'tasks.crosslex'
/** After this duration, the directory is kept even after an InputError. */
const MIN_DURATION_TO_KEEP_MS = 60_000

/**
 * Calls `callback` with a separate workspace in the work directory, which records the finished tasks. The directory
 * is kept after a cancellation or a crash, so that the same request resumes.
 */
export async function withWorkDirectory<Result>(
  { runner }: Session,
  { workDirectory, keep, watcher }: { workDirectory: string; keep: boolean; watcher: Watcher },
  callback: (session: Session) => Promise<Result>
): Promise<Result> {
  await mkdir(workDirectory, { recursive: true }).catch((error: unknown) =>
    Promise.reject(translateFileError(workDirectory, error))
  )
  const existingFiles = await readdir(workDirectory)
  if (existingFiles.length > 0 && !existingFiles.includes(WORKSPACE_FILE)) {
    throw new InputError(
      `${workDirectory} is needed for the work, and holds other files. Move it, or name another output.`
    )
  }
  const session = await Session.open({ workspace: path.join(workDirectory, WORKSPACE_FILE), runner })
  const started = performance.now()
  let isKept = keep
  try {
    return await callback(session)
  } catch (error) {
    isKept ||=
      !(error instanceof InputError) ||
      existingFiles.length > 0 ||
      performance.now() - started > MIN_DURATION_TO_KEEP_MS
    if (isKept)
      watcher.report({ type: 'note', text: `The work so far is kept in ${workDirectory}. Mine again to go on.` })
    throw error
  } finally {
    // The runner belongs to the caller's session, so it stays open.
    await session.workspace.close()
    if (!isKept) await rm(workDirectory, { recursive: true, force: true })
  }
}
