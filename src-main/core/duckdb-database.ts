import type { DuckDBConnection } from '@duckdb/node-api'
import bindings from '@duckdb/node-bindings'
import { ManagedConnection } from './duckdb-connection'
import { CancelledError, InputError } from './errors'

/** By default, DuckDB would download extensions. */
const OFFLINE_SETTINGS = { autoinstall_known_extensions: 'false', autoload_known_extensions: 'false' }

/** An in-memory DuckDB instance, to which files can be attached. It owns every connection to it. */
export class Database {
  private readonly connections = new Set<Promise<ManagedConnection>>()
  private closed: Promise<void> | undefined

  private constructor(private readonly handle: bindings.Database) {}

  static async open(settings: Readonly<Record<string, string>>): Promise<Database> {
    const config = bindings.create_config()
    for (const [name, value] of Object.entries({ ...OFFLINE_SETTINGS, ...settings }))
      bindings.set_config(config, name, value)
    return new Database(await bindings.open(':memory:', config))
  }

  /** A connection that is released by `close`. */
  openConnection(): Promise<ManagedConnection> {
    if (this.closed) return Promise.reject(new InputError('The database is closed. Open it again.'))
    const pending = this.createConnection()
    this.connections.add(pending)
    return pending
  }

  /** A connection that is released when `use` settles or `signal` aborts. */
  async withConnection<Result>(
    use: (connection: DuckDBConnection) => Promise<Result>,
    signal?: AbortSignal
  ): Promise<Result> {
    const pending = this.openConnection()
    const connection = await pending
    const cancel = (): void => void connection.release()
    signal?.addEventListener('abort', cancel)
    try {
      if (signal?.aborted) throw new CancelledError()
      return await use(connection)
    } finally {
      signal?.removeEventListener('abort', cancel)
      await connection.release()
      this.connections.delete(pending)
    }
  }

  /** Cancels all queries, and resolves when every attached file is closed. `finalSql` runs last, and may fail. */
  close(finalSql?: string): Promise<void> {
    return (this.closed ??= this.releaseAll(finalSql))
  }

  private async releaseAll(finalSql: string | undefined): Promise<void> {
    await Promise.allSettled([...this.connections].map(async (pending) => (await pending).release()))
    if (finalSql !== undefined)
      await this.createConnection()
        .then((connection) => connection.run(finalSql).finally(() => connection.release()))
        .catch(() => undefined)
    bindings.close_sync(this.handle)
  }

  private async createConnection(): Promise<ManagedConnection> {
    return new ManagedConnection(await bindings.connect(this.handle))
  }
}
