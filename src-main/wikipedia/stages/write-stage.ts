import { createWriteStream } from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { InputError } from '../../core/errors'
import { mapSides } from '../../core/sides'
import { countDropReasons } from '../drop-reasons'
import FILTER from './filter.sql?raw'
import { defineMiningStage, formatPartScan, type MiningTask } from './mining-stage'
import { generateJsonLines } from './pair-lines'

export const PAIRS_FILE = 'pairs'

/** At the default level, compression takes longer than everything else in this stage. */
const GZIP_LEVEL = 3

/** Filters the pairs, and writes them as JSON Lines in the order of the source dump. */
export const writeStage = defineMiningStage({
  step: 'write',
  version: 1,
  title: 'Writing the corpus',

  async run(task) {
    const { plan, directory, database } = task
    await filterPairs(task)
    const counts = await countDropReasons(database, 'filtered_pairs')
    const lines = generateJsonLines(task, counts.kept)
    const file = createWriteStream(path.join(directory, PAIRS_FILE))
    if (plan.gzip) await pipeline(lines, createGzip({ level: GZIP_LEVEL, chunkSize: 1 << 20 }), file)
    else await pipeline(lines, file)
    const totals = await database.runAndReadAll(
      'SELECT sum(source_words), sum(target_words), sum(source_sentences), sum(target_sentences) FROM kept'
    )
    const [words, sentences] = [0, 2].map((column) => mapSides((side) => Number(totals.value(column + side, 0))))
    return { ...counts, totals: { words, sentences } }
  }
})

async function filterPairs({ plan, database }: MiningTask): Promise<void> {
  const { minWords, maxRatio, sample, seed } = plan.filters
  const scanned = formatPartScan(plan, 'scan', plan.dumps.keys(), 'pages')
  const fetched = formatPartScan(plan, 'fetch', plan.revisit, 'pages')
  const texts = [`SELECT *, piece AS file_index FROM ${scanned} WHERE text_start >= 0`]
  if (plan.revisit.length > 0) texts.push(`SELECT *, ~piece FROM ${fetched}`)
  await database.run(`
    SET VARIABLE min_words = ${minWords}; SET VARIABLE max_ratio = ${maxRatio}::DOUBLE;
    SET VARIABLE sample = ${sample}; SET VARIABLE seed = '${seed}';
    CREATE VIEW pairs AS FROM ${formatPartScan(plan, 'join', [0], 'pairs')};
    CREATE VIEW texts AS ${texts.join(' UNION ALL ')};
    ${FILTER}
    CREATE TABLE kept AS FROM filtered_pairs WHERE drop_reason = '' ORDER BY source_file, source_start`)
  const duplicates = await database.runAndReadAll(
    'SELECT source FROM filtered_pairs GROUP BY 1 HAVING count(*) > 1 LIMIT 1'
  )
  if (duplicates.currentRowCount > 0) {
    throw new InputError(
      `"${duplicates.value(0, 0)}" or its partner is in the dumps twice. Give a whole dump or its parts, not both.`
    )
  }
}
