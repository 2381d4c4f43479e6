import { readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { hashJson } from '../../src-main/core/hash'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { importCorpus } from '../../src-main/experiments/corpora/corpora'
import { mergeCorpora } from '../../src-main/experiments/corpora/prepare-corpus'
import { mine } from '../../src-main/experiments/mining/mine'
import { extract } from '../../src-main/experiments/runs/extract'
import { importRun } from '../../src-main/experiments/runs/import-run'
import { METHODS, REGISTERED_METHODS } from '../../src-main/methods/registry'
import { type Session, UNWATCHED } from '../../src-main/pipeline/session'
import { STAGES } from '../../src-main/pipeline/stage-registry'
import { computeTaskDigests } from '../support/digests'
import { createRandom } from '../support/random'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { createToyGold, createToyPairs, toJsonLines } from '../support/toy-corpus'
import { buildDump, buildLanglinks } from '../wikipedia/dump-files'

const RECORD_PATH = resolvePackagePath('test', 'pipeline', 'stage-outputs.json')
const PARSER_METHODS = ['dependency-heterogeneity', 'combined-heterogeneity']
const languages = ['es', 'en'] as const

type Records = Record<string, { version: string; inputs: string; output: string; key: string }>
type StageRow = { id: number; name: string; key: string; inputs: number[]; settings: string; reports: string[] }

/** The toy corpus as CoNLL-U sentences of five tokens, each headed by the first. */
function formatToyConllu(side: 'source' | 'target') {
  const formatToken = (word: string, index: number) => {
    const form = word.replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])
    const relation = ['root', 'nsubj', 'obj', 'nmod', 'amod'][index]
    return [index + 1, form, word, 'NOUN', '_', '_', Math.min(index, 1), relation, '_', '_'].join('\t')
  }
  const formatSentences = (text: string) =>
    text.match(/(\S+ ?){5}/g)!.map((words) => `${words.trim().split(' ').map(formatToken).join('\n')}\n\n`)
  return createToyPairs()
    .map((pair) => `# newdoc id = ${pair.id}\n${formatSentences(pair[side].text).join('')}`)
    .join('')
}

function formatToyVectors(prefix: string, seed: number) {
  const random = createRandom(seed)
  const formatVector = () => Array.from({ length: 5 }, () => (random() - 0.5).toFixed(3)).join(' ')
  return Array.from({ length: 35 }, (_, word) => `${prefix}${word} ${formatVector()}\n`).join('')
}

/** The ICU version enters some keys, and is the only part of a key that depends on the machine. */
function pinIcuVersion() {
  const { icu } = process.versions
  Object.defineProperty(process.versions, 'icu', { value: 'pinned' })
  onTestFinished(() => void Object.defineProperty(process.versions, 'icu', { value: icu }))
}

/** A stage that writes no table is recorded by its reports and by `outputText`. */
async function readRecords(label: string, { workspace }: Session, outputText = ''): Promise<Records> {
  const digests = Object.entries(await computeTaskDigests(workspace))
  const stages = await workspace.query<StageRow>(
    `SELECT *, (SELECT list(report ORDER BY part) FROM store.tasks WHERE stage = s.id) AS reports
     FROM store.stages s ORDER BY name, key`
  )
  const hashOutput = (id: number) => {
    const { name, key, reports } = stages.find((stage) => stage.id === id)!
    const tables = digests
      .filter(([task]) => task.includes(key))
      .map(([task, digest]) => task.replace(key, '') + digest)
    return hashJson(STAGES.get(name)!.outputs.length > 0 ? tables : [reports, outputText]).slice(0, 10)
  }
  const getVersion = (name: string) =>
    [STAGES.get(name)!, ...REGISTERED_METHODS.filter((method) => name.endsWith(`:${method.name}`))]
      .flatMap(({ version }) => version ?? [])
      .join('.')
  return Object.fromEntries(
    stages.map(({ id, name, key, inputs, settings }) => [
      `${label} ${name}`,
      {
        version: getVersion(name),
        inputs: hashJson([settings, ...inputs.map(hashOutput)]).slice(0, 10),
        output: hashOutput(id),
        key: key.slice(0, 10)
      }
    ])
  )
}

async function recordExtraction(label: string, request: Parameters<typeof extract>[1]) {
  const session = await openSession()
  await extract(session, request, UNWATCHED)
  return readRecords(label, session)
}

/** Imports a ranking and vectors into a merged corpus. */
async function recordImports() {
  const pairs = createToyPairs()
  const resolvePath = createScratchDirectory({
    'a.jsonl': toJsonLines(pairs.slice(0, 30)),
    'b.jsonl': toJsonLines(pairs.slice(30)),
    'ranking.tsv': 'source\ttarget\tscore\ns1\tt2\t0.9\ns1\tt1\t0.9\ns1\tt3\t0.1\nS2\tT2\t0.5\ns99\tt4\t0.2\n',
    'es.vec': formatToyVectors('s', 1),
    'en.vec': formatToyVectors('t', 2),
    gold: createToyGold()
  })
  const session = await openSession()
  const corpora: number[] = []
  for (const name of ['a.jsonl', 'b.jsonl'])
    corpora.push(await importCorpus(session, { languages, sources: [{ path: resolvePath(name) }] }, UNWATCHED))
  const corpus = await mergeCorpora(session, { corpora }, UNWATCHED)
  const settings = { annotator: 'tokens' }
  await extract(session, { corpus, methods: ['spelling'], settings, gold: resolvePath('gold') }, UNWATCHED)
  const vectors = [resolvePath('es.vec'), resolvePath('en.vec')] as const
  for (const system of [{ ranking: resolvePath('ranking.tsv') }, { vectors }])
    await importRun(session, { corpus, system }, UNWATCHED)
  const records = Object.entries(await readRecords('merged', session))
  return Object.fromEntries(records.filter(([name]) => /merge$|ranking$|vectors$/.test(name)))
}

async function recordMining() {
  const resolvePath = createScratchDirectory({
    de: buildDump('de', { Hund: "Der '''Hund''' bellt.", Katze: 'Die Katze. [[en:House cat]]', Maus: 'Die Maus.' }),
    en: buildDump('en', { Cat: 'The cat.', Dog: 'The [[dog]] barks.', 'House cat': '#REDIRECT [[Cat]]' }),
    links: buildLanglinks('dewiki', [[1, 'en', 'Dog']])
  })
  const dumps = [[resolvePath('de')], [resolvePath('en')]] as const
  const out = resolvePath('out.jsonl')
  await mine(await openSession(), { dumps, links: [resolvePath('links')], out, keepWork: true }, UNWATCHED)
  const miningSession = await openSession({ workspace: resolvePath('out.jsonl.mining', 'tasks.crosslex') })
  return readRecords('mined', miningSession, readFileSync(out, 'utf8'))
}

test('every stage keeps its key and its output until its version changes', async () => {
  pinIcuVersion()
  const sample = gunzipSync(readFileSync(resolvePackagePath('resources', 'sample', 'pairs.jsonl.gz')))
    .toString()
    .split('\n')
  const resolvePath = createScratchDirectory({
    'raw.jsonl': sample.filter((_, line) => line % 40 === 0).join('\n'),
    'es.conllu': formatToyConllu('source'),
    'en.conllu': formatToyConllu('target'),
    gold: createToyGold()
  })
  const rawCorpus = { languages, sources: [{ path: resolvePath('raw.jsonl') }] }
  const actual: Records = {
    ...(await recordExtraction('raw', {
      corpus: rawCorpus,
      methods: METHODS.map(({ name }) => name).filter((name) => !PARSER_METHODS.includes(name)),
      settings: { topics: 20, sweeps: 10, 'top-topics': 5, 'top-responses': 50 },
      gold: resolvePackagePath('resources', 'sample', 'gold.tsv')
    })),
    ...(await recordExtraction('phrases', { corpus: rawCorpus, methods: ['spelling'], settings: { phrases: true } })),
    ...(await recordExtraction('parsed', {
      corpus: { languages, sources: [{ path: resolvePath('es.conllu'), targetPath: resolvePath('en.conllu') }] },
      methods: PARSER_METHODS,
      gold: resolvePath('gold')
    })),
    ...(await recordImports()),
    ...(await recordMining())
  }
  const coveredStages = new Set(Object.keys(actual).map((name) => name.split(' ')[1]))
  const uncoveredStages = [...STAGES.keys()].filter((name) => !coveredStages.has(name))
  expect(uncoveredStages, 'Run these registered stages in this test').toEqual([])

  const expected: Records = JSON.parse(readFileSync(RECORD_PATH, 'utf8'))
  const isStale = ([name, { version, inputs, output }]: [string, Records[string]]) =>
    expected[name]?.version === version && expected[name].inputs === inputs && expected[name].output !== output
  expect(
    Object.entries(actual).filter(isStale),
    'Raise the version of these stages, or workspaces would keep their old output'
  ).toEqual([])
  const lines = Object.entries(actual).map(([name, entry]) => `${JSON.stringify(name)}: ${JSON.stringify(entry)}`)
  if (process.env.CROSSLEX_RECORD) writeFileSync(RECORD_PATH, `{\n${lines.join(',\n')}\n}\n`)
  else expect(actual, 'Record the new outputs: CROSSLEX_RECORD=1 npx vitest run stage-outputs').toEqual(expected)
})
