import { mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { formatParquetScan } from '../../core/duckdb-sql'
import { translateFileError } from '../../core/errors'
import { defineStage, type Report, type Stage } from '../../core/stage'
import type { MiningPlan, MiningStep } from '../plan'

/** DuckDB spills to disk above these limits. Parts run in parallel and only append rows; a single task joins them. */
const PART_MEMORY_LIMIT = '128MB'
const JOIN_MEMORY_LIMIT = '400MB'

export interface MiningTask {
  readonly plan: MiningPlan
  readonly part: number
  /** Initially empty, and written by this task only. */
  readonly directory: string
  readonly database: DuckDBConnection
  progress(done: number, total: number): void
}

interface MiningStageDefinition {
  readonly step: MiningStep
  readonly version: number
  readonly title: string
  parts?(plan: MiningPlan): readonly number[]
  run(task: MiningTask): Promise<Report>
}

export function getPartDirectory(plan: MiningPlan, step: MiningStep, part: number = 0): string {
  return path.join(plan.folder, `${step}-${plan.keys[step]}-${part}`)
}

/** A FROM clause over the Parquet files called `name` that `parts` of an earlier `step` wrote. */
export function formatPartScan(plan: MiningPlan, step: MiningStep, parts: Iterable<number>, name: string): string {
  return formatParquetScan([...parts].map((part) => path.join(getPartDirectory(plan, step, part), `${name}.parquet`)))
}

/**
 * Mining stages exchange files, not workspace tables: a large wiki yields tens of gigabytes that no workspace should
 * store. The pipeline still schedules their parts and records which are complete.
 */
export function defineMiningStage({ step, version, title, parts, run }: MiningStageDefinition): Stage {
  return defineStage({
    name: `mine-${step}`,
    version,
    title,
    settings: {},
    inputs: [],
    outputs: [],
    identify: async ({ argument }) => (argument as MiningPlan).keys[step],
    split: (_size, _settings, argument) => [...(parts?.(argument as MiningPlan) ?? [0])],
    memory: () => 450e6,

    async run({ argument, part, database, progress }) {
      const plan = argument as MiningPlan
      const directory = getPartDirectory(plan, step, Number(part))
      try {
        await rm(directory, { recursive: true, force: true })
        await mkdir(directory, { recursive: true })
        await database.run(`SET memory_limit = '${parts ? PART_MEMORY_LIMIT : JOIN_MEMORY_LIMIT}'`)
        const reportProgress = (done: number, total: number): void => progress({ done, total })
        return await run({ plan, part: Number(part), directory, database, progress: reportProgress })
      } catch (error) {
        throw translateFileError(directory, error)
      }
    }
  })
}
