import { randomUUID } from 'node:crypto'
import { mkdtemp, realpath, rm, rmdir, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { DuckDBConnection, DuckDBValue } from '@duckdb/node-api'
import type { Database } from '../core/duckdb-database'
import { InputError, rethrowFileError } from '../core/errors'
import { lockInProcess } from '../core/open-files'
import { startWatchdog } from '../io/temporary-paths'
import { attachWorkspace } from './attach'
import { translateOpenError } from './open-error'
import { readRowObjects, type Row } from './rows'
import { createReadOnlyError, getReadOnlyReason, hasSpaceForCopy, isWritable, type ReadOnlyReason } from './storage'

export type Parameters = Record<string, DuckDBValue> | DuckDBValue[]

export interface OpenOptions {
  readonly create: boolean
  /** The real path of a directory to which DuckDB may write a copy. */
  readonly outputDirectory?: string
}

interface Storage {
  readonly file: string | undefined
  readonly tasksDirectory: string
  readonly outputDirectory?: string
  readonly readOnlyReason?: ReadOnlyReason
  readonly unlock?: () => void
}

/** A study's DuckDB file, locked by the one process that owns it. */
export class Workspace {
  /** Undefined for a workspace in memory. */
  readonly file: string | undefined
  /** Where tasks exchange files with this DuckDB. */
  readonly tasksDirectory: string
  readonly outputDirectory: string | undefined
  private transactionQueue: Promise<unknown> = Promise.resolve()
  private closed: Promise<void> | undefined

  private constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    /** A unique path in the system's temporary directory, for when there is no space beside `file`. */
    private readonly fallbackDirectory: string,
    private readonly stopWatchdog?: () => Promise<void>
  ) {
    this.file = storage.file
    this.tasksDirectory = storage.tasksDirectory
    this.outputDirectory = storage.outputDirectory
  }

  /** An in-memory workspace, whose files are removed on close. */
  static async createTemporary(): Promise<Workspace> {
    const tasksDirectory = await mkdtemp(path.join(await realpath(tmpdir()), 'crosslex-'))
    return Workspace.attach({ file: undefined, tasksDirectory })
  }

  /** An existing workspace that cannot be written is opened read-only. */
  static async open(name: string, { create, outputDirectory }: OpenOptions): Promise<Workspace> {
    const stats = await stat(name).catch(() => undefined)
    if (stats?.isDirectory())
      throw new InputError(`${name} is a directory. A workspace is one file, such as study.crosslex.`)
    if (!stats?.size && !create) throw new InputError(`${name}: no such workspace. Check the path.`)
    const realPath = await realpath(stats ? name : path.dirname(name)).catch(rethrowFileError(path.dirname(name)))
    const file = stats ? realPath : path.join(realPath, path.basename(name))
    const unlock = lockInProcess(file, name)
    const storage = { file, tasksDirectory: `${file}.tasks`, outputDirectory, unlock }
    try {
      // Save dialogs and mktemp create an empty file, which DuckDB refuses to open.
      if (stats?.size === 0) await rm(file)
      if (!stats?.size) return await Workspace.attach(storage)
      if (!(await isWritable(file))) return await Workspace.attach({ ...storage, readOnlyReason: 'read-only' })
      return await Workspace.attach(storage).catch((error: unknown) => {
        const readOnlyReason = getReadOnlyReason(error)
        return readOnlyReason ? Workspace.attach({ ...storage, readOnlyReason }) : Promise.reject(error)
      })
    } catch (error) {
      unlock()
      throw translateOpenError(name, error)
    }
  }

  private static async attach(storage: Storage): Promise<Workspace> {
    const { file, tasksDirectory, outputDirectory } = storage
    const fallbackDirectory = path.join(await realpath(tmpdir()).catch(tmpdir), `crosslex-${randomUUID()}`)
    const isSpillBeside = await canWriteBeside(storage)
    const spillDirectory = `${isSpillBeside ? tasksDirectory : fallbackDirectory}.spill`
    // No later owner would find a spill directory with a unique name.
    const stopWatchdog = isSpillBeside ? undefined : startWatchdog([spillDirectory])
    const database = await attachWorkspace({
      file,
      isReadOnly: storage.readOnlyReason !== undefined,
      spillDirectory,
      allowedDirectories: [tasksDirectory, `${tasksDirectory}.copy`, fallbackDirectory, outputDirectory ?? []].flat()
    }).catch(async (error: unknown) => {
      await stopWatchdog?.()
      throw error
    })
    // Left by a killed owner.
    const staleDirectories = storage.readOnlyReason ? [] : [`${tasksDirectory}.spill`, `${tasksDirectory}.copy`]
    await Promise.allSettled(staleDirectories.map((directory) => rm(directory, { recursive: true })))
    return new Workspace(database, storage, fallbackDirectory, stopWatchdog)
  }

  get isReadOnly(): boolean {
    return this.storage.readOnlyReason !== undefined
  }

  assertWritable(): void {
    const { file = 'The workspace', readOnlyReason } = this.storage
    if (this.closed) throw new InputError(`${file} is closed. Open it again.`)
    if (readOnlyReason) throw createReadOnlyError(file, readOnlyReason)
  }

  /** A directory, not yet created, in which DuckDB may write a copy of the workspace. */
  async getStagingDirectory(): Promise<string> {
    return (await canWriteBeside(this.storage)) ? `${this.tasksDirectory}.copy` : this.fallbackDirectory
  }

  /** Calls `use` with a connection for reading. `signal` and `close` make its calls throw CancelledError. */
  withConnection<Result>(
    use: (connection: DuckDBConnection) => Promise<Result>,
    signal?: AbortSignal
  ): Promise<Result> {
    return this.database.withConnection(async (connection) => {
      await connection.run('USE workspace')
      return use(connection)
    }, signal)
  }

  /** For trusted SQL. Users' SQL goes through `runReadOnlyQuery`. */
  query<Result = Row>(sql: string, parameters?: Parameters): Promise<Result[]> {
    return this.withConnection((connection) => selectRows<Result>(connection, sql, parameters))
  }

  /** Runs `change` atomically. Transactions are serialised, so they never conflict. */
  async transaction<Result>(change: (connection: DuckDBConnection) => Promise<Result>): Promise<Result> {
    this.assertWritable()
    const pending = this.transactionQueue.then(() =>
      // Closing a connection rolls back what it has not committed.
      this.withConnection(async (connection) => {
        await connection.run('BEGIN')
        const result = await change(connection)
        await connection.run('COMMIT')
        return result
      })
    )
    this.transactionQueue = pending.catch(() => undefined)
    return pending
  }

  /** Completes the transactions already requested and cancels all queries. The process then holds no descriptor. */
  close(): Promise<void> {
    return (this.closed ??= this.releaseStorage())
  }

  private async releaseStorage(): Promise<void> {
    await this.transactionQueue
    // `rmdir` fails, as intended, if the directory holds checkpoints.
    if (this.file !== undefined && !this.isReadOnly) await rmdir(this.tasksDirectory).catch(() => undefined)
    // DETACH checkpoints off the main thread. If that fails, the write-ahead log stays for the next owner.
    await this.database.close('DETACH workspace')
    this.storage.unlock?.()
    await this.stopWatchdog?.()
    if (this.file === undefined) await rm(this.tasksDirectory, { recursive: true, force: true })
  }
}

async function canWriteBeside({ file, readOnlyReason }: Storage): Promise<boolean> {
  return file === undefined || (readOnlyReason === undefined && (await hasSpaceForCopy(file)))
}

export async function selectRows<Result = Row>(
  connection: DuckDBConnection,
  sql: string,
  parameters?: Parameters
): Promise<Result[]> {
  return readRowObjects(await connection.runAndReadAll(sql, parameters)) as Result[]
}

/** All ids in a workspace come from one sequence. */
export async function allocateId(connection: DuckDBConnection): Promise<number> {
  const [{ id }] = await selectRows<{ id: number }>(connection, `SELECT nextval('store.ids') AS id`)
  return id
}
