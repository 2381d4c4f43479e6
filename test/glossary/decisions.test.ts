import { expect, test } from 'vitest'
import {
  formatLexicon,
  listDecisions,
  readReviewEntries,
  rerunWithDecisions,
  saveDecisions
} from '../../src-main/api/lexicons'
import { importCorpus } from '../../src-main/experiments/corpora/corpora'
import { extract } from '../../src-main/experiments/runs/extract'
import { importRun } from '../../src-main/experiments/runs/import-run'
import { readLexicon } from '../../src-main/glossary/lexicon'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { toJsonLines } from '../support/toy-corpus'

const TEXTS = [
  ['El texto.', 'The text.'],
  ['Un texto y los textos.', 'A text and the texts.'],
  ['El botón.', 'The button.'],
  ['La hoja.', 'The sheet.']
]

async function createStudy(texts = TEXTS, languages: [string, string] = ['es', 'en']) {
  const pairs = texts.map(([source, target]) => ({ source: { text: source }, target: { text: target } }))
  const path = createScratchDirectory({ 'docs.jsonl': toJsonLines(pairs) })('docs.jsonl')
  const session = await openSession()
  const corpus = await importCorpus(session, { languages, sources: [{ path }] }, UNWATCHED)
  return {
    session,
    corpus,
    extractRun: async (settings = {}, method = 'inverted-index') =>
      (await extract(session, { corpus, methods: [method], settings: { 'min-count': 1, ...settings } }, UNWATCHED))[0]
        .run,
    review: (source, target, status, note?) =>
      saveDecisions(session, { corpus, changes: [{ source, target, status, note }] }),
    listDecided: async (run: number) =>
      (await readReviewEntries(session, { run }))
        .filter(({ status }) => status)
        .map(({ source, translation, status }) => `${source} ${translation} ${status}`)
        .sort()
  }
}

test('a decision matches any case, composition or inflection, and every export applies it', async () => {
  const { session, corpus, extractRun, review, listDecided } = await createStudy()
  const run = await extractRun()
  await review('Texto', 'Text', 'accepted')
  await review('TEXTOS', 'texts', 'rejected')
  await review('BOTO\u0301N', 'Button', 'rejected')
  expect(await listDecided(run)).toEqual(['botón button rejected', 'texto text rejected'])
  expect(await listDecisions(session, corpus)).toMatchObject([{ source: 'botón' }, { source: 'texto', target: 'text' }])
  expect(await formatLexicon(session, { run })).toMatch(/^texto\ttext\t1\t.*\trejected$/m)
  expect(await formatLexicon(session, { run, top: 1, format: 'muse' })).toBe('hoja sheet\n')
})

test('a later correction replaces the earlier, and keeps its note and its own spelling', async () => {
  const { session, corpus, extractRun, review, listDecided } = await createStudy()
  const run = await extractRun()
  await review('hoja', 'leaf', 'corrected', 'Ours')
  await review('Hoja', 'Texts', 'corrected')
  expect(await listDecisions(session, corpus)).toEqual([
    { source: 'hoja', target: 'Texts', status: 'corrected', note: 'Ours' }
  ])
  await review('hoja', 'Sheet', 'corrected', '')
  expect(await listDecided(run)).toEqual(['hoja Sheet corrected'])
  await review('HOJA', 'sheet', null)
  expect(await listDecisions(session, corpus)).toEqual([])
})

test('decisions apply across runs that fold case differently', async () => {
  const texts = [
    ['Essen essen', 'food'],
    ['Haus', 'house']
  ]
  const { extractRun, review, listDecided } = await createStudy(texts, ['de', 'en'])
  const folded = await extractRun({ annotator: 'tokens' })
  await review('haus', 'house', 'rejected')
  const cased = await extractRun({ annotator: 'tokens', 'lower-case': false })
  await review('Essen', 'food', 'accepted')
  expect(await listDecided(cased)).toEqual(['Essen food accepted', 'Haus house rejected'])
  expect(await listDecided(folded)).toEqual(['essen food accepted', 'haus house rejected'])
})

test('a decision in traditional characters matches a simplified vocabulary', async () => {
  const { extractRun, review, listDecided } = await createStudy(
    [
      ['軟體', 'software'],
      ['文件', 'file']
    ],
    ['zh', 'en']
  )
  const run = await extractRun({ annotator: 'tokens', simplify: true })
  await review('軟體', 'software', 'rejected')
  expect(await listDecided(run)).toEqual(['软体 software rejected'])
})

test('a rerun keeps the seed lexicon, gives decisions precedence, and drops undone ones', async () => {
  const { session, extractRun, review } = await createStudy()
  const rerun = async (run: number) => {
    const newRun = (await rerunWithDecisions(session, { run }, UNWATCHED)).run
    const [{ settings }] = await session.workspace.query('SELECT settings FROM runs WHERE id = $1', [newRun])
    const seeds = JSON.parse(String(settings))['seed-lexicon']
    return { run: newRun, seeds: seeds.map((pair) => pair.join(' ')).sort() }
  }
  const seeds = [
    ['Hoja', 'text'],
    ['texto', 'Button'],
    ['celda', 'cell']
  ]
  const run = await extractRun({ 'seed-lexicon': seeds }, 'fusion')
  await review('hoja', 'Sheet', 'corrected')
  await review('texto', 'button', 'rejected')
  await review('botón', 'button', 'accepted')
  const first = await rerun(run)
  expect(first.seeds).toEqual(['botón button', 'celda cell', 'hoja sheet'])
  await review('botón', 'button', null)
  await review('texto', 'button', null)
  expect((await rerun(first.run)).seeds).toEqual(['celda cell', 'hoja sheet', 'texto Button'])
})

test("an imported ranking's lexicon has its own words and scores, with the decisions", async () => {
  const { session, corpus, extractRun, review } = await createStudy()
  await extractRun()
  const ranking = createScratchDirectory({
    'r.tsv': 'source\ttarget\tscore\nhoja\tFoil\t0.7\nhoja\tsheet\t0.2\nzorro\tfox\t0.123\n'
  })('r.tsv')
  const run = await importRun(session, { corpus, system: { name: 'other', ranking } }, UNWATCHED)
  await review('Hoja', 'foil', 'rejected')
  const { entries } = await readLexicon(session, { run })
  expect(entries.map(({ source, target, score, status }) => [source, target.toLowerCase(), score, status])).toEqual([
    ['hoja', 'foil', 0.7, 'rejected'],
    ['hoja', 'sheet', 0.2, undefined],
    ['zorro', 'fox', 0.123, undefined]
  ])
})
