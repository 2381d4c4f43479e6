import { mkdirSync } from 'node:fs'
import { DuckDBInstance } from '@duckdb/node-api'
import type { CorpusMetadata } from '../../src-main/core/corpus-metadata'
import { readColumns } from '../../src-main/core/duckdb-columns'
import { formatParquetScan } from '../../src-main/core/duckdb-sql'
import type { Json } from '../../src-main/core/json'
import { resolveSettings } from '../../src-main/core/resolve-settings'
import { defineStage, type Report, type Stage } from '../../src-main/core/stage'
import { collectStageSettings } from '../../src-main/core/stage-settings'
import type { ColumnsToWrite, Schema, Table } from '../../src-main/core/table'
import { executeTask } from '../../src-main/pipeline/execute-task'
import { getOutputPath } from '../../src-main/pipeline/task-directory'
import { estimateCorpusSize } from '../../src-main/pipeline/memory'
import { createScratchDirectory } from './scratch'

export interface StageOptions {
  /** Results of earlier stages, whose tables this one may read. */
  inputs?: StageResult[]
  settings?: Record<string, unknown>
  corpus?: Partial<CorpusMetadata>
  argument?: Json
  threads?: number
}

export interface StageResult {
  /** Of the last task. */
  report: Report
  reports: Report[]
  /** The merged reports of this stage and its inputs. */
  size: Report
  files: Record<string, string[]>
  read<S extends Schema>(table: Table<S>): ReturnType<typeof readColumns<S>>
}

/** Runs every task of a stage in this process, over real Parquet files. Call it inside a test. */
export async function runStage(stage: Stage, options: StageOptions = {}): Promise<StageResult> {
  const { inputs = [], argument = null, threads = 1 } = options
  const corpus: CorpusMetadata = { languages: ['es', 'en'], annotation: 'none', ...options.corpus }
  const allSettings = resolveSettings(collectStageSettings(stage), options.settings ?? {}, corpus)
  const settings = Object.fromEntries(Object.keys(stage.settings).map((name) => [name, allSettings[name]]))
  await stage.identify?.({ settings: allSettings, corpus, argument })

  const size = estimateCorpusSize(Object.assign({ characters: [1, 1] }, ...inputs.map((input) => input.size)))
  const inputFiles: Record<string, string[]> = {}
  for (const input of inputs)
    for (const [name, files] of Object.entries(input.files)) (inputFiles[name] ??= []).push(...files)

  const resolvePath = createScratchDirectory()
  const directories: string[] = []
  const reports: Report[] = []
  for (const part of stage.split?.(size, settings, argument) ?? [null]) {
    const directory = resolvePath(String(directories.length))
    mkdirSync(directory)
    directories.push(directory)
    const order = { stage: stage.name, settings, corpus, argument, part, threads, inputs: inputFiles }
    reports.push(await executeTask(stage, directory, order, () => undefined))
  }
  const files = Object.fromEntries(
    stage.outputs.map(({ name }) => [name, directories.map((directory) => getOutputPath(directory, name))])
  )
  return {
    report: reports.at(-1)!,
    reports,
    size: reports.length === 1 ? { ...size, ...reports[0] } : size,
    files,
    async read(table) {
      const instance = await DuckDBInstance.create()
      return readColumns(await instance.connect(), formatParquetScan(files[table.name]), table.schema).finally(() =>
        instance.closeSync()
      )
    }
  }
}

/** Rows written by hand, as the input of a stage. */
export function createInputTable<S extends Schema>(table: Table<S>, columns: ColumnsToWrite<S>, report: Report = {}) {
  const run: Stage['run'] = async (task) => {
    await task.write(table, columns)
    return report
  }
  return runStage(
    defineStage({ name: 'input', version: 1, title: 'Input', settings: {}, inputs: [], outputs: [table], run })
  )
}
