import path from 'node:path'
import { appendColumns, formatColumnDefinitions, readColumns } from '../core/duckdb-columns'
import { Database } from '../core/duckdb-database'
import { formatParquetCopy, formatParquetScan } from '../core/duckdb-sql'
import type { Progress, ReadOptions, Report, Stage, Task } from '../core/stage'
import type { Table } from '../core/table'
import { replaceFile } from '../io/atomic-write'
import { getOutputPath, type TaskSpec } from './task-directory'

/** Runs `stage` on the Parquet inputs of `spec`, and writes its outputs to `directory`. */
export async function executeTask(
  stage: Stage,
  directory: string,
  spec: TaskSpec,
  progress: (progress: Progress) => void
): Promise<Report> {
  const instance = await Database.open({
    threads: String(spec.threads),
    memory_limit: '1GB',
    enable_external_file_cache: 'false',
    temp_directory: path.join(directory, `spill-${process.pid}`)
  })
  const getInputFiles = (table: Table): string[] => {
    if (!Object.hasOwn(spec.inputs, table.name))
      throw new Error(`${stage.name} does not declare ${table.name} as input.`)
    return spec.inputs[table.name].map((file) => path.resolve(directory, file))
  }
  const read = async (table: Table, { columns, where, part }: ReadOptions<string> = {}): Promise<unknown> => {
    const files = part === undefined ? getInputFiles(table) : [getInputFiles(table)[part]]
    const schema = columns ? Object.fromEntries(columns.map((name) => [name, table.schema[name]])) : table.schema
    const relation = `${formatParquetScan(files)} WHERE ${where ?? 'true'}`
    return instance.withConnection((reader) => readColumns(reader, relation, schema))
  }

  try {
    // Separate connections, since a new statement ends any stream on its connection.
    const database = await instance.openConnection()
    const writer = await instance.openConnection()
    for (const table of stage.outputs)
      await writer.run(`CREATE TABLE ${table.name} (${formatColumnDefinitions(table.schema)})`)
    const report = await stage.run({
      ...spec,
      directory,
      database,
      progress,
      partCount: (table) => getInputFiles(table).length,
      read: read as Task['read'],
      write: (table, columns) => appendColumns(writer, table.name, table.schema, columns)
    })
    for (const { name } of stage.outputs) {
      const write = (file: string): Promise<unknown> => writer.run(formatParquetCopy(name, file))
      await replaceFile(getOutputPath(directory, name), write, { isTaskFile: true })
    }
    return report
  } finally {
    await instance.close()
  }
}
