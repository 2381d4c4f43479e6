import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { documentPairsTable } from '../../src-main/alignment/tables'
import { annotateStage } from '../../src-main/annotate/annotate-stage'
import { tokensTable } from '../../src-main/annotate/tables'
import { readColumns } from '../../src-main/core/duckdb-columns'
import { Database } from '../../src-main/core/duckdb-database'
import { quoteSqlString } from '../../src-main/core/duckdb-sql'
import { resolvePackagePath } from '../../src-main/core/package-path'
import type { ReadOptions, Task } from '../../src-main/core/stage'
import type { Table } from '../../src-main/core/table'
import { importStage } from '../../src-main/corpus/import-stage'
import type { FusionCorpus } from '../../src-main/methods/fusion/corpus'
import { readFusionCorpus } from '../../src-main/methods/fusion/read-corpus'
import { vocabularyStage } from '../../src-main/vocabulary/vocabulary-stage'
import { formatStoredRows } from '../../src-main/workspace/stored-rows'
import { getSourceLanguage, listCorpusFiles, listGoldFiles, type TuningCase } from './cases'
import { readGold, selectDeletedWords } from './gold'

export interface Directories {
  readonly data: string
  /** Keeps the workspaces between runs. */
  readonly cache: string
}

/** In the name of a cached workspace, so that one with an older vocabulary is never read. */
const STAGE_VERSIONS = [importStage, annotateStage, vocabularyStage].map(({ version }) => version).join('.')
const GIVEN_PAIRS = `(SELECT s.document AS source, t.document AS target, 1::FLOAT AS score, 'given' AS status
  FROM alignments s JOIN alignments t USING (pair) WHERE s.side = 'source' AND t.side = 'target' ORDER BY pair)`

/** The corpus files of `entry`. Those of the variant `deleted` are written to the cache. */
export function prepareCorpusFiles(directories: Directories, entry: TuningCase): string[] {
  mkdirSync(directories.cache, { recursive: true })
  const files = listCorpusFiles(entry).map((file) => path.join(directories.data, file))
  if (entry.variant !== 'deleted') return files
  const deleted = selectDeletedWords(readGold(path.join(directories.data, listGoldFiles(entry)[0])))
  const lines = gunzipSync(readFileSync(files[0]))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => {
      const { source, target } = JSON.parse(line) as Record<string, { text: string }>
      const words = target.text.split(/\s+/).filter((word) => !deleted.has(word))
      return `${JSON.stringify({ source, target: { text: words.join(' ') } })}\n`
    })
  const file = path.join(directories.cache, `${entry.corpus}-deleted.jsonl`)
  writeFileSync(file, lines.join(''))
  return [file]
}

/** What the fusion stage reads. The command line builds the vocabulary with a method that has no weights. */
export async function loadCorpus(directories: Directories, entry: TuningCase): Promise<FusionCorpus> {
  const workspace = path.join(directories.cache, `${entry.corpus}-${entry.variant}-${STAGE_VERSIONS}.crosslex`)
  if (!existsSync(workspace)) {
    const options = `--from ${getSourceLanguage(entry.corpus)} --to en --method spelling --top 1 --annotator`.split(' ')
    execFileSync(
      process.execPath,
      [resolvePackagePath('out', 'main', 'cli.js'), 'extract', ...prepareCorpusFiles(directories, entry)].concat(
        options,
        entry.variant === 'raw' ? 'builtin' : 'tokens',
        '--workspace',
        workspace
      ),
      { stdio: ['ignore', 'ignore', 'pipe'] }
    )
  }
  const database = await Database.open({ threads: '1' })
  try {
    const connection = await database.openConnection()
    await connection.run(`ATTACH ${quoteSqlString(workspace)} AS w (READ_ONLY); USE w`)
    const [[partCount]] = (
      await connection.runAndReadAll(`SELECT max(part) + 1 FROM ${formatStoredRows(tokensTable)}`)
    ).getRows()
    const read = (table: Table, { columns, where = 'true', part }: ReadOptions<string> = {}): Promise<unknown> => {
      const schema = columns ? Object.fromEntries(columns.map((name) => [name, table.schema[name]])) : table.schema
      const relation =
        table === documentPairsTable
          ? `${GIVEN_PAIRS} WHERE ${entry.regime === 'paired'}`
          : formatStoredRows(table, `part = ${part ?? 'part'} AND ${where}`)
      return readColumns(connection, relation, schema)
    }
    return await readFusionCorpus({ read: read as Task['read'], partCount: () => Number(partCount) })
  } finally {
    await database.close()
  }
}
