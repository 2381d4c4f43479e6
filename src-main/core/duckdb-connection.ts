import {
  type DuckDBAppender,
  DuckDBConnection,
  type DuckDBMaterializedResult,
  type DuckDBResult,
  type DuckDBType
} from '@duckdb/node-api'
import { CancelledError } from './errors'

// A connection, a prepared statement and an unfinished stream each keep their database open, and the bindings cannot
// destroy a stream. If the garbage collector closes a database, it drops the lock and deletes the WAL of whoever
// reopened the file. ESLint therefore confines the calls that create these objects to this module.

type QueryArguments = Parameters<DuckDBConnection['run']>

const INTERRUPT_INTERVAL_MS = 20

/** Executes one call at a time, and holds nothing after `release`. Every `runAnd…` method delegates to `run`. */
export class ManagedConnection extends DuckDBConnection {
  private queue: Promise<unknown> = Promise.resolve()
  private activeStream: Pick<DuckDBResult, 'fetchChunk'> | undefined
  private released: Promise<void> | undefined

  override run(...query: QueryArguments): Promise<DuckDBMaterializedResult> {
    return this.enqueueStatement(() => super.run(...query))
  }

  override stream(...query: QueryArguments): Promise<DuckDBResult> {
    return this.enqueueStatement(async () => {
      const result = await super.stream(...query)
      const fetchChunk = result.fetchChunk.bind(result)
      const stream = { fetchChunk }
      this.activeStream = stream
      result.fetchChunk = () =>
        this.enqueueCall(async () => {
          if (this.activeStream !== stream) throw new Error('A later statement on its connection ended this stream.')
          const chunk = await fetchChunk()
          // An interrupted stream ends like a complete one.
          if (this.released) throw new CancelledError()
          return chunk
        })
      return result
    })
  }

  override prepare(sql: string): ReturnType<DuckDBConnection['prepare']> {
    return this.enqueueStatement(() => super.prepare(sql))
  }

  override createAppender(...table: Parameters<DuckDBConnection['createAppender']>): Promise<DuckDBAppender> {
    return this.enqueueStatement(() => super.createAppender(...table))
  }

  /** Cancels pending calls, rolls back an open transaction and disconnects. Later calls throw CancelledError. */
  release(): Promise<void> {
    return (this.released ??= this.disconnectWhenIdle())
  }

  private async disconnectWhenIdle(): Promise<void> {
    // An interrupt that arrives before its query has started is lost, so it is repeated.
    const timer = setInterval(() => this.interrupt(), INTERRUPT_INTERVAL_MS)
    try {
      await this.queue
      await this.endStream()
    } finally {
      clearInterval(timer)
      this.closeSync()
    }
  }

  /** A stream releases its database only in the fetch that reaches its end, and only before the next statement. */
  private async endStream(): Promise<void> {
    const stream = this.activeStream
    if (!stream) return
    this.activeStream = undefined
    this.interrupt()
    while ((await stream.fetchChunk())?.rowCount);
  }

  private enqueueStatement<Result>(execute: () => Promise<Result>): Promise<Result> {
    return this.enqueueCall(() => this.endStream().then(execute))
  }

  private enqueueCall<Result>(execute: () => Promise<Result>): Promise<Result> {
    const result = this.queue
      .then(() => (this.released ? Promise.reject(new CancelledError()) : execute()))
      .catch((error: unknown) => Promise.reject(this.released ? new CancelledError() : error))
    this.queue = result.catch(() => undefined)
    return result
  }
}

/** The stream is valid until the next statement on `connection`. Abandoning it aborts an open transaction. */
export function openStream(connection: DuckDBConnection, ...query: QueryArguments): Promise<DuckDBResult> {
  return connection.stream(...query)
}

/** The result columns of `sql`, which is bound but not executed. */
export async function describeColumns(
  connection: DuckDBConnection,
  sql: string
): Promise<{ name: string; type: DuckDBType }[]> {
  const statement = await connection.prepare(sql)
  try {
    return Array.from({ length: statement.columnCount }, (_, index) => ({
      name: statement.columnName(index),
      type: statement.columnType(index)
    }))
  } finally {
    statement.destroySync()
  }
}

/** If `append` throws, its buffered rows are discarded; otherwise the garbage collector would flush them later. */
export async function withAppender(
  connection: DuckDBConnection,
  table: string,
  append: (appender: DuckDBAppender) => void,
  catalog?: string
): Promise<void> {
  const appender = await connection.createAppender(table, null, catalog)
  try {
    append(appender)
    appender.flushSync()
  } finally {
    appender.clear()
    appender.closeSync()
  }
}
