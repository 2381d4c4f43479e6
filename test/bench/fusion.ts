// Measures the figures of docs/fusion.md. DIRECTORY keeps the workspaces.
// Usage: npm run build:engine && npx tsx test/bench/fusion.ts DIRECTORY ROW [CORPUS...], with a key of ROWS as the row.
// `held-out` reads the weights that `npm run tune -- DATA DIRECTORY --without GROUP` wrote. `peer` needs CROSSLEX_PEERS.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { getSourceLanguage, type Variant as TuningVariant } from '../../scripts/fusion-tuning/cases'
import { readGold, selectDeletedWords } from '../../scripts/fusion-tuning/gold'
import { loadCorpus } from '../../scripts/fusion-tuning/load-corpus'
import { foldWord } from '../../src-main/core/word-form'
import { type FusionOptions, runBootstrap } from '../../src-main/methods/fusion/bootstrap'
import { buildSeedMatrix } from '../../src-main/methods/fusion/seeds'
import { SIGNAL_NAMES, SIGNALS } from '../../src-main/methods/fusion/signals/registry'
import { assessTrust } from '../../src-main/methods/fusion/trust'
import { resolveSharedData } from '../support/shared'
import * as cases from './fusion-cases'
import { type Predictions, scorePredictions, selectPredictions } from './fusion-scores'
import { describeHardware, formatMegabytes, measureCpu, measureCrosslex } from './measure'

const [directory, row, ...corpusArguments] = process.argv.slice(2)

const scoreOnGoldFiles = (corpus: string, predictions: Predictions) =>
  cases.getGoldPaths(corpus).map((file) => scorePredictions(predictions, readGold(file)))

/** The predictions that the last command wrote. */
function readPredictions(): Predictions {
  const [header, ...rows] = readFileSync(cases.getLexiconPath(directory), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t').map((cell) => foldWord(cell, '')))
  return new Map(
    rows.map((cells) => [cells[0], { target: cells[1], confidence: Number(cells[header.indexOf('confidence')]) }])
  )
}

async function measureAccuracy(corpus: string, variant: cases.Variant) {
  const workspace = ['--workspace', cases.getWorkspacePath(directory, corpus, variant)]
  const { stdout, stderr } = await measureCrosslex(
    ...cases.buildExtractArguments(directory, corpus, variant),
    ...[...workspace, '--gold', cases.getGoldPaths(corpus)[0], '--json']
  )
  const { run, acc1, coveredWords, comparability, isTrusted } = JSON.parse(stdout)
  const rare = `SELECT round(avg(hit(rank, 1)), 3) || ' of ' || count(*) AS rare FROM gold_ranks
    WHERE run = ${run} AND status = 'covered' AND frequency < 10`
  return {
    gold: scoreOnGoldFiles(corpus, readPredictions()),
    covered: `${acc1.toFixed(3)} of ${coveredWords}`,
    ...JSON.parse((await measureCrosslex('sql', rare, ...workspace, '--json')).stdout)[0],
    comparability,
    isTrusted,
    alignment: /^.*inferred.*$/m.exec(stderr)?.[0]
  }
}

async function measureDeletion(corpus: string) {
  await measureCrosslex(...cases.buildExtractArguments(directory, corpus, 'deleted'))
  const gold = readGold(...cases.getGoldPaths(corpus))
  const deletedWords = selectDeletedWords(gold)
  const untranslatable = [...gold].filter(([, targets]) => targets.every((target) => deletedWords.has(target)))
  const { wordCount, confidentCount } = scorePredictions(readPredictions(), new Map(untranslatable))
  return { wordCount, confidentCount }
}

/** Runs in this process, with the pairs as they are given. */
async function openCorpus(corpus: string, variant: TuningVariant) {
  const data = await loadCorpus({ data: resolveSharedData(), cache: directory }, cases.getCase(corpus, variant))
  const seeds = buildSeedMatrix([], [data.sides[0].word, data.sides[1].word])
  return (options: Partial<FusionOptions>) => {
    const result = runBootstrap(data, { signals: SIGNAL_NAMES, seeds, ...options })
    const { comparability, isTrusted } = assessTrust(data, result)
    return { gold: scoreOnGoldFiles(corpus, selectPredictions(data, result)), comparability, isTrusted }
  }
}

async function measureAblation(corpus: string) {
  const { regime } = cases.getCase(corpus)
  const runFusion = await openCorpus(corpus, 'nouns')
  const names = SIGNAL_NAMES.filter((name) => (SIGNALS[name].regime ?? regime) === regime)
  const measureWithout = (omitted: string) =>
    runFusion({ signals: names.filter((name) => name !== omitted) }).gold.at(-1)!.acc1
  return Object.fromEntries(['nothing', ...names].map((omitted) => [omitted, measureWithout(omitted)]))
}

async function measureHeldOut(corpus: string) {
  const { regime, group } = cases.getCase(corpus)
  const weights = JSON.parse(readFileSync(path.join(directory, `${regime}-without-${group}.json`), 'utf8'))
  return (await openCorpus(corpus, 'nouns'))({ weights: { paired: weights, unpaired: weights } })
}

/** Corpora without a gold file, evaluated against a general lexicon. */
async function measureOtherCorpora(corpus: string) {
  const language = getSourceLanguage(corpus)
  const lexicon = resolveSharedData('lexicons', `${language === 'zh' ? 'cedict' : 'muse'}-${language}-en.tsv`)
  const { stdout } = await measureCrosslex(
    ...cases.buildExtractArguments(directory, corpus, 'raw'),
    '--gold',
    lexicon,
    '--json'
  )
  const { acc1, acc5, coveredWords } = JSON.parse(stdout)
  return { acc1, acc5, coveredWords }
}

async function measureMemory(corpus: string) {
  const workspace = ['--workspace', cases.getWorkspacePath(directory, corpus, 'raw')]
  const { bytes } = await measureCrosslex(
    ...cases.buildExtractArguments(directory, corpus, 'raw'),
    ...workspace,
    '--set',
    'min-count=3'
  )
  const query = `SELECT v.report ->> 'words' AS words, v.report ->> 'occurrences' AS occurrences, peak_memory
    FROM runs r JOIN vocabularies v ON v.id = r.vocabulary ORDER BY r.id DESC LIMIT 1`
  return {
    allProcesses: formatMegabytes(bytes),
    ...JSON.parse((await measureCrosslex('sql', query, ...workspace, '--json')).stdout)[0]
  }
}

async function measureScale(documentCount: string) {
  const workspace = ['--workspace', path.join(directory, `passages-${documentCount}.crosslex`)]
  const { seconds, cpuSeconds, bytes } = await measureCpu([
    ...[process.execPath, 'out/main/cli.js', 'extract', ...cases.preparePassages(directory, Number(documentCount))],
    ...['--from', 'fr', '--to', 'en', '--set', 'min-count=3', '--out', cases.getLexiconPath(directory), ...workspace]
  ])
  const { stdout } = await measureCrosslex(
    'sql',
    "SELECT report ->> 'words' AS words FROM vocabularies",
    ...workspace,
    '--json'
  )
  return { seconds, cpuSeconds, allProcesses: formatMegabytes(bytes), ...JSON.parse(stdout)[0] }
}

async function measurePeer(corpus: string) {
  // These two would force an older processor's kernel on OpenBLAS.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined, OPENBLAS_NUM_THREADS: '1' }
  const measureCommand = async (...command: string[]) => {
    const { cpuSeconds } = await measureCpu(command, env)
    return { cpuSeconds, acc1: scoreOnGoldFiles(corpus, readPredictions())[0].acc1 }
  }
  const fusion = await measureCommand(
    process.execPath,
    'out/main/cli.js',
    ...cases.buildExtractArguments(directory, corpus, 'nouns')
  )
  const python = path.join(process.env.CROSSLEX_PEERS ?? path.resolve('.cache/peers'), 'bin', 'python')
  const [nouns] = cases.prepareVariant(directory, corpus, 'nouns')
  const bwesg = await measureCommand(python, 'test/bench/fusion-peer.py', nouns, cases.getLexiconPath(directory))
  return { fusion, bwesg, ratio: bwesg.cpuSeconds / fusion.cpuSeconds }
}

const WITH_GOLD = [...cases.DEVELOPMENT_CORPORA, cases.CHECK_CORPUS]
const SHUFFLED_CORPORA = ['wiki-bio-es-en', 'libreoffice-zh-en']
const ROWS: Record<string, [measure: (corpus: string) => Promise<object>, corpora: string[]]> = {
  nouns: [(corpus) => measureAccuracy(corpus, 'nouns'), WITH_GOLD],
  raw: [(corpus) => measureAccuracy(corpus, 'raw'), WITH_GOLD],
  unpaired: [(corpus) => measureAccuracy(corpus, 'raw'), cases.UNPAIRED_CORPORA],
  'held-out': [measureHeldOut, [...WITH_GOLD, ...cases.UNPAIRED_CORPORA]],
  shuffled: [(corpus) => measureAccuracy(corpus, 'shuffled'), SHUFFLED_CORPORA],
  third: [(corpus) => measureAccuracy(corpus, 'third'), SHUFFLED_CORPORA],
  mixed: [(corpus) => measureAccuracy(corpus, 'mixed'), SHUFFLED_CORPORA],
  long: [(corpus) => measureAccuracy(corpus, 'long'), ['libreoffice-zh-en']],
  deleted: [measureDeletion, ['wiki-fr-en', 'wiki-bio-es-en']],
  ablation: [measureAblation, cases.DEVELOPMENT_CORPORA],
  others: [measureOtherCorpora, ['europarl-nl-en', 'wiki-bio-zh-en']],
  memory: [measureMemory, ['wiki-fr-en']],
  scale: [measureScale, ['5000', '50000']],
  peer: [measurePeer, ['wiki-bio-es-en']]
}

console.log(describeHardware())
const [measureRow, corpora] = ROWS[row]
for (const corpus of corpusArguments.length > 0 ? corpusArguments : corpora) {
  console.log(row, corpus, JSON.stringify(await measureRow(corpus)))
}
