import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import type { CorpusMetadata } from '../core/corpus-metadata'
import type { Json } from '../core/json'
import type { Settings } from '../core/setting'
import type { Report } from '../core/stage'
import { writeFileAtomically } from '../io/atomic-write'

/** The contents of task.json: all that is needed to run a task on any machine. */
export interface TaskSpec {
  readonly stage: string
  readonly settings: Settings
  readonly corpus: CorpusMetadata
  readonly argument: Json
  readonly part: Json
  readonly threads: number
  /** Parquet files by table, relative to the task's directory. */
  readonly inputs: Readonly<Record<string, readonly string[]>>
}

export interface TaskSuccess {
  readonly report: Report
  readonly seconds: number
  readonly peakMemory: number
}

export type TaskResult = TaskSuccess | { readonly error: string; readonly badInput: boolean }

export function getOutputPath(directory: string, table: string): string {
  return path.join(directory, `${table}.parquet`)
}

export function getResultPath(directory: string): string {
  return path.join(directory, 'result.json')
}

/** The file with the id of the task's cluster job, which may outlive the owner. */
export function getJobIdPath(directory: string): string {
  return path.join(directory, 'job-id')
}

export async function listJobIdFiles(tasksDirectory: string): Promise<string[]> {
  const names = await readdir(tasksDirectory).catch(() => [])
  return names.map((name) => getJobIdPath(path.join(tasksDirectory, name))).filter((file) => existsSync(file))
}

export function writeTaskSpec(directory: string, spec: TaskSpec): Promise<void> {
  return writeFileAtomically(path.join(directory, 'task.json'), JSON.stringify(spec), { isTaskFile: true })
}

export async function readTaskSpec(directory: string): Promise<TaskSpec> {
  return JSON.parse(await readFile(path.join(directory, 'task.json'), 'utf8')) as TaskSpec
}

/** Written last, so that a directory with a result has all its outputs. */
export function writeResult(directory: string, result: TaskResult): Promise<void> {
  return writeFileAtomically(getResultPath(directory), JSON.stringify(result), { isTaskFile: true })
}

export async function readResult(directory: string): Promise<TaskResult | undefined> {
  const text = await readFile(getResultPath(directory), 'utf8').catch(() => undefined)
  return text === undefined ? undefined : (JSON.parse(text) as TaskResult)
}
