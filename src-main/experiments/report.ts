import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import { compare, type Scope } from '../analysis/compare'
import { listWords } from '../analysis/word-lists'
import { InputError, translateFileError } from '../core/errors'
import { createUnknownNameError } from '../core/unknown-name-error'
import type { Session, Watcher } from '../pipeline/session'
import { buildChartOption } from '../presentation/chart'
import type { TableModel } from '../presentation/table'
import { TABLE_SCHEMA } from './definition/schema'
import type { TableSpec } from './definition/spec'
import { parseWithSchema } from './definition/validate'
import { type ExperimentRequest, resolveSpec } from './experiment'
import { exportFigure, exportTable } from './export-files'

export interface TableRequest extends Scope {
  /** Unvalidated, from an experiment file or the command line. */
  readonly table: TableSpec
  readonly name?: string
}

/** Validates the table specification, and builds a pivot table or a word list. */
export async function makeTable(
  session: Session,
  { table: spec, ...scope }: TableRequest,
  watcher: Watcher
): Promise<TableModel> {
  const table = await parseWithSchema<TableSpec>(spec, TABLE_SCHEMA)
  return 'list' in table
    ? listWords(session, { ...table, ...scope })
    : compare(session, { ...table, ...scope }, watcher)
}

export async function findDeclaredTable(
  session: Session,
  experiment: ExperimentRequest['experiment'] | undefined,
  name: string
): Promise<TableSpec> {
  if (experiment === undefined) throw new InputError(`Name the experiment that declares the table "${name}".`)
  const { tables = {} } = await resolveSpec(session, experiment)
  if (!Object.hasOwn(tables, name)) throw createUnknownNameError('table', name, Object.keys(tables))
  return tables[name]
}

interface Report {
  readonly files: readonly string[]
  /** One message per table that failed. The remaining tables are still written. */
  readonly problems: readonly string[]
}

/** Writes each table that the experiment declares as LaTeX, Markdown and CSV, and each chart as PDF, SVG and PNG. */
export async function writeReport(
  session: Session,
  { experiment, directory }: { readonly experiment: number | string; readonly directory: string },
  watcher: Watcher
): Promise<Report> {
  await mkdir(directory, { recursive: true }).catch((error: unknown) =>
    Promise.reject(translateFileError(directory, error))
  )
  const { tables = { results: {} } } = await resolveSpec(session, experiment)
  const files: string[] = []
  const problems: string[] = []
  for (const [name, spec] of Object.entries<TableSpec>(tables)) {
    const writeFormats = async (
      extensions: readonly string[],
      save: (file: string) => Promise<void>
    ): Promise<void> => {
      for (const file of extensions.map((extension) => path.join(directory, `${path.basename(name)}.${extension}`))) {
        await save(file)
        files.push(file)
      }
    }
    try {
      const table = await makeTable(session, { experiment, name, table: spec }, watcher)
      await writeFormats(['tex', 'md', 'csv'], (file) => exportTable(session, { table, file }))
      if (!('chart' in spec)) continue
      const option = buildChartOption(table, { kind: spec.chart })
      await writeFormats(['pdf', 'svg', 'png'], (file) => exportFigure(session, { option, file }))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push(`${name}: ${error.message}`)
    }
  }
  return { files, problems }
}
