// Times Crosslex beside MALLET and numpy, one after the other on the same cores.
// Usage: npm run bench [-- BENCHMARK...], from: sweep, training, ranking, whole.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { resolveSharedData } from '../support/shared'
import { importForMallet, trainMallet } from './mallet'
import { describeHardware, formatMegabytes, measureCrosslex, measureProcess } from './measure'

const SWEEPS = 100
const benchmarks = process.argv.length > 2 ? process.argv.slice(2) : ['sweep', 'training', 'ranking', 'whole']
const peersDirectory = process.env.CROSSLEX_PEERS ?? path.resolve('.cache/peers')
if (!existsSync(peersDirectory)) {
  const packages = ['python=3.11', 'mallet', 'numpy', 'scipy', 'gensim', 'threadpoolctl']
  execFileSync('micromamba', ['create', '-y', '-q', '-p', peersDirectory, '-c', 'conda-forge', ...packages], {
    stdio: 'inherit'
  })
}
const directory = mkdtempSync(path.join(tmpdir(), 'crosslex-bench-'))
const getPath = (name: string) => path.join(directory, name)
const resolveCorpusFile = (corpus: string, name: string) => resolveSharedData('corpora', corpus, name)

function printComparison(
  label: string,
  crosslex: { seconds: number; bytes?: number },
  peer: { seconds: number; bytes?: number }
) {
  const memory =
    crosslex.bytes && peer.bytes ? `; ${formatMegabytes(crosslex.bytes)} against ${formatMegabytes(peer.bytes)}` : ''
  console.log(
    `${label}: ${crosslex.seconds.toFixed(1)} s against ${peer.seconds.toFixed(1)} s = ${(peer.seconds / crosslex.seconds).toFixed(2)}×${memory}`
  )
}

function runNumpy(...args: string[]) {
  // These two would force an older processor's kernel on OpenBLAS.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined }
  return measureProcess(path.join(peersDirectory, 'bin', 'python'), ['test/bench/topic-methods.py', ...args], env)
}

const runQuery = async (workspace: string, query: string) =>
  JSON.parse((await measureCrosslex('sql', query, '--workspace', workspace, '--json')).stdout)

/** Extracts into `workspace`, and returns the whole command's figures and those of its last task of `stage`. */
async function extractLexicon(workspace: string, corpus: string, method: string, stage: string, ...settings: string[]) {
  const languages = ['--from', corpus.split('-').at(-2)!, '--to', 'en', '--annotator', 'tokens']
  const settingArgs = [`sweeps=${SWEEPS}`, ...settings].flatMap((setting) => ['--set', setting])
  const command = await measureCrosslex(
    'extract',
    resolveCorpusFile(corpus, 'nouns.jsonl.gz'),
    ...languages,
    '--method',
    method,
    ...settingArgs,
    '--workspace',
    workspace,
    '--json'
  )
  const [task] = await runQuery(
    workspace,
    `SELECT t.seconds, peak_memory AS bytes FROM store.tasks t JOIN store.stages s ON s.id = t.stage WHERE s.name = '${stage}' ORDER BY s.id DESC`
  )
  return { command, task, result: JSON.parse(command.stdout) }
}

/**
 * Times MALLET's training from its imported files, for comparison with our task from reading tokens to writing counts.
 */
async function measureMalletTraining(corpus: string, topics: number, state?: string) {
  const imported = await importForMallet(peersDirectory, resolveCorpusFile(corpus, 'nouns.jsonl.gz'), directory)
  const mallet = await trainMallet(peersDirectory, imported.files, topics, SWEEPS, state)
  return { mallet, importSeconds: imported.seconds }
}

/** Compares with numpy on the same counts. The top 10 candidates must agree up to rounding. */
async function compareRanking() {
  const workspace = getPath('ranking.crosslex')
  await extractLexicon(workspace, 'wiki-fr-en', 'direct-swr', 'model', 'topics=2000')
  const crosslex = await extractLexicon(workspace, 'wiki-fr-en', 'response-bc', 'rank:response-bc', 'topics=2000')
  const [{ csv }] = await runQuery(
    workspace,
    `SELECT string_agg(concat_ws(',', side, word, topic, count), chr(10)) AS csv FROM store.topic_counts`
  )
  writeFileSync(getPath('counts.csv'), csv)
  const peer = await runNumpy('response-bc', getPath('counts.csv'), getPath('best.tsv'))
  const { seconds, kernel } = JSON.parse(peer.stdout)
  const sizes = (await runQuery(workspace, 'SELECT count(*) AS n FROM words GROUP BY side ORDER BY side')).map(
    ({ n }: { n: number }) => n
  )
  printComparison(`Response-BC, ${sizes.join(' × ')} words, K = 2000, against numpy on ${kernel}`, crosslex.task, {
    seconds,
    bytes: peer.bytes
  })

  const peerRows = readFileSync(getPath('best.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t').map(Number))
  const candidates = await runQuery(
    workspace,
    `SELECT source_id AS source, rank, target_id AS target, score FROM candidates WHERE run = ${crosslex.result.run}`
  )
  let [mismatchCount, maxRelativeError] = [0, 0]
  for (const { source, rank, target, score } of candidates) {
    if (peerRows[source][rank - 1] !== target) mismatchCount++
    maxRelativeError = Math.max(maxRelativeError, Math.abs(peerRows[source][9 + rank] - score) / score)
  }
  console.log(
    `  ${mismatchCount} of ${candidates.length} ranks have a different word; scores differ by at most ${maxRelativeError.toExponential(1)} of their value`
  )
}

async function compareEndToEnd() {
  const { mallet, importSeconds } = await measureMalletTraining('wiki-fr-en', 2000, getPath('state.gz'))
  const scored = await runNumpy('all', getPath('state.gz'), resolveCorpusFile('wiki-fr-en', 'gold.tsv'))
  const corpus = {
    name: 'fr-en',
    path: resolveCorpusFile('wiki-fr-en', 'nouns.jsonl.gz'),
    from: 'fr',
    to: 'en',
    annotator: 'tokens',
    gold: [resolveCorpusFile('wiki-fr-en', 'gold.tsv')]
  }
  const methods = ['direct-swr', 'topic-bc', 'ti-cue', 'response-bc']
  writeFileSync(
    getPath('whole.yaml'),
    JSON.stringify({ name: 'whole', corpora: [corpus], methods, settings: { sweeps: SWEEPS } })
  )
  const crosslex = await measureCrosslex('run', getPath('whole.yaml'), '--workspace', getPath('whole.crosslex'))
  const peer = { seconds: importSeconds + mallet.seconds + scored.seconds, bytes: Math.max(mallet.bytes, scored.bytes) }
  printComparison("From the noun file to four methods' scores, against MALLET then numpy", crosslex, peer)
}

try {
  console.log(`${describeHardware()}; ${SWEEPS} sweeps`)
  const jobs = [
    ['wiki-fr-en', 2000],
    ['wiki-fr-en', 200],
    ['libreoffice-it-en', 2000]
  ] as const
  for (const [corpus, topics] of benchmarks.includes('training')
    ? jobs
    : benchmarks.includes('sweep')
      ? jobs.slice(0, 1)
      : []) {
    const { mallet } = await measureMalletTraining(corpus, topics)
    const trainModel = (threads: number) =>
      extractLexicon(
        getPath(`${corpus}-${topics}-${threads}`),
        corpus,
        'direct-swr',
        'model',
        `topics=${topics}`,
        `threads=${threads}`
      )
    if (benchmarks.includes('sweep') && topics === 2000 && corpus === 'wiki-fr-en') {
      printComparison(
        `Sweeps alone on one thread, ${corpus}, K = ${topics}, against MALLET`,
        { seconds: (await trainModel(1)).result.trainSeconds },
        { seconds: mallet.sweepSeconds }
      )
    }
    if (benchmarks.includes('training'))
      printComparison(`Training, ${corpus}, K = ${topics}, against MALLET`, (await trainModel(2)).task, mallet)
  }
  if (benchmarks.includes('ranking')) await compareRanking()
  if (benchmarks.includes('whole')) await compareEndToEnd()
} finally {
  rmSync(directory, { recursive: true, force: true })
}
