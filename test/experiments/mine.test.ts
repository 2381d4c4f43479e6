import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, describe, expect, it } from 'vitest'
import { mine } from '../../src-main/experiments/mining/mine'
import type { MineRequest } from '../../src-main/experiments/mining/request'
import { type JobEvent, Session, UNWATCHED, type Watcher } from '../../src-main/pipeline/session'
import { runCrosslexJson } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { buildDump, buildHeader, buildLanglinks, buildPage, compressBzip2, FOOTER } from '../wikipedia/dump-files'

// One session for all, so that its task processes are reused.
const session = await Session.open()
afterAll(() => session.close())

/** Files whose names start with de and en are the dumps, and those that start with links are the links. */
function createFixture(files: Record<string, string | Uint8Array>) {
  const getPath = createScratchDirectory(files)
  const listByPrefix = (start: string) =>
    Object.keys(files).flatMap((name) => (name.startsWith(start) ? [getPath(name)] : []))
  async function run(request: Partial<MineRequest> = {}, watcher: Watcher = UNWATCHED) {
    const fullRequest = {
      dumps: [listByPrefix('de'), listByPrefix('en')],
      links: listByPrefix('links'),
      out: getPath('out.jsonl'),
      ...request
    } as const
    const result = await mine(session, fullRequest, watcher)
    const pairs = readFileSync(getPath('out.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    return { ...result, records: pairs, titles: pairs.map(({ source, target }) => `${source.title}=${target.title}`) }
  }
  return { getPath, run }
}

const DOGS = { de: buildDump('de', { Hund: 'Ein Hund. [[en:Dog]]' }), en: buildDump('en', { Dog: 'A dog.' }) }

describe('links', () => {
  it('come from the text, from SQL and from Wikidata, through redirects; the rest are counted', async () => {
    const de = buildDump('de', {
      Hund: "Der '''Hund''' bellt. Er beißt.\n== Rassen ==\nViele.",
      Katze: 'Die Katze. [[en:house_cat]]',
      Maus: 'Die Maus.',
      Pferd: 'Das Pferd. <!-- [[en:Dog]] -->',
      Welpe: 'Ein Welpe.',
      Fohlen: 'Ein Fohlen. [[en:Foal]]',
      Kuh: 'Eine Kuh. [[en:Cattle]]',
      Stier: 'Ein Stier. [[en:Cattle]]',
      Bank: 'Bank steht für: {{Begriffsklärung}} [[en:Bank]]',
      Liste: '* nur Punkte\n[[en:List]]',
      Yeti: 'Ein Yeti. [[en:Yeti]]',
      Kreis: 'Ein Kreis. [[en:Loop]]',
      'Kategorie:Tier': ''
    })
    const en = buildDump('en', {
      Cat: 'The cat.',
      Dog: 'The dog barks.',
      Mouse: 'The mouse.',
      Horse: 'The horse.',
      'House cat': '#REDIRECT [[Domestic cat]]',
      'Domestic cat': '#REDIRECT [[cat]]',
      Foal: '#REDIRECT [[Horse#Foals]]',
      Loop: '#REDIRECT [[Loop]]',
      Cattle: 'Cattle.',
      Bank: 'A bank.',
      List: 'A list.'
    })
    const { run, getPath } = createFixture({
      de: compressBzip2([de]),
      en: gzipSync(en),
      links1: buildLanglinks('dewiki', [
        [1, 'en', 'Dog'],
        [5, 'en', 'Dog#Puppies'],
        [13, 'en', 'Category:Animals']
      ]),
      links2: gzipSync(
        buildLanglinks('enwiki', [
          [2, 'de', 'Hund'],
          [3, 'de', 'maus']
        ])
      ),
      links3: `[\n${JSON.stringify({ sitelinks: { dewiki: { title: 'Pferd' }, enwiki: { title: 'Horse' } } })}\n]`
    })
    const result = await run({ titlesOut: getPath('titles.tsv') })
    expect(result.titles).toEqual(['Hund=Dog', 'Katze=Cat', 'Maus=Mouse', 'Pferd=Horse'])
    expect(result.records[0]).toEqual({
      id: 'Hund',
      source: { title: 'Hund', text: 'Der Hund bellt. Er beißt.' },
      target: { title: 'Dog', text: 'The dog barks.' }
    })
    expect(result).toMatchObject({
      languages: ['de', 'en'],
      pages: [13, 11],
      pairs: 4,
      words: [11, 9],
      sentences: [5, 4]
    })
    expect(result.dropped).toEqual({ section: 2, namespace: 1, many: 2, missing: 2, disambiguation: 1, empty: 1 })
    expect(readFileSync(getPath('titles.tsv'), 'utf8')).toBe('Hund\tDog\nKatze\tCat\nMaus\tMouse\nPferd\tHorse\n')
    expect(existsSync(getPath('out.jsonl.mining'))).toBe(false)
  })

  it('reach across numbered parts', async () => {
    const buildPart = (id: number, title: string) =>
      compressBzip2([buildHeader('en'), buildPage({ id, title, text: 'Lead.\n==A==\nRest.' }), FOOTER])
    const notes: string[] = []
    const { run } = createFixture({
      de: DOGS.de,
      'en1.xml-p1p9.bz2': buildPart(1, 'Ant'),
      'en3.xml-p20p29.bz2': buildPart(20, 'Dog')
    })
    const { records } = await run(
      { settings: { sections: 'all' } },
      { ...UNWATCHED, report: (event) => event.type === 'note' && notes.push(event.text) }
    )
    expect(records.map(({ target }) => target.text)).toEqual(['Lead.\nRest.'])
    expect(notes).toEqual([expect.stringContaining('only the pages numbered 1–9, 20–29')])
  })
})

describe('filters', () => {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8]
  const files = {
    de: buildDump('de', Object.fromEntries(numbers.map((n) => [`D${n}`, `${'Wort '.repeat(n)}[[en:E${n}]]`]))),
    en: buildDump('en', {
      ...Object.fromEntries(numbers.map((n) => [`E${n}`, `a b c [[category:level ${n}|key]]`])),
      ...Object.fromEntries(
        numbers.map((n) => [`Category:Level ${n}`, `[[Category:Level ${n - 1}]] [[Category:Level ${n}]]`])
      )
    }),
    list: '\ufeffd1\r\n\r\nhttps://en.wikipedia.org/wiki/E8\r\n"Nothing, here"\r\n'
  }

  it('keep lengths within bounds, and draw the same sample for the same seed, from one reading', async () => {
    const { run } = createFixture(files)
    const bounded = await run({ keepWork: true, settings: { 'min-words': 2, 'max-ratio': '2' } })
    expect(bounded).toMatchObject({
      titles: ['D2=E2', 'D3=E3', 'D4=E4', 'D5=E5', 'D6=E6'],
      dropped: { short: 1, ratio: 2 }
    })
    const events: JobEvent[] = []
    const mineSample = async (seed: number) =>
      (
        await run(
          { keepWork: true, settings: { sample: 3, seed } },
          { ...UNWATCHED, report: (event) => events.push(event) }
        )
      ).titles
    const sampled = await mineSample(0)
    expect(sampled).toHaveLength(3)
    expect(await mineSample(2)).not.toEqual(sampled)
    expect(events).not.toContainEqual(expect.objectContaining({ type: 'started', stage: 'mine-scan' }))
    expect((await createFixture(files).run({ settings: { sample: 3, seed: 0 } })).titles).toEqual(sampled)
  })

  it('keep a category with its subcategories, and listed titles', async () => {
    const { run, getPath } = createFixture(files)
    const notes: string[] = []
    const request = { categories: ['en:Category:level_3'], titles: getPath('list'), settings: { depth: 1 } }
    const result = await run(request, {
      ...UNWATCHED,
      report: (event) => event.type === 'note' && notes.push(event.text)
    })
    expect(result).toMatchObject({ titles: ['D1=E1', 'D3=E3', 'D4=E4', 'D8=E8'], dropped: { domain: 4 } })
    expect(notes).toEqual(['Titles that are not in the dumps: 1 (Nothing, here).'])
  })
})

it.each<[string, Record<string, string | Uint8Array>, Partial<MineRequest>, RegExp]>([
  ['swapped languages', {}, { languages: ['en', 'de'] }, /language is de.*given as en.*swapped/],
  ['one language twice', { en: DOGS.de }, {}, /Both dumps are of the language de/],
  ['a dump that is cut off', { en: DOGS.en.slice(0, -5) }, {}, /en: the dump is incomplete.* 1 page was read/],
  ['a dump with no page', { en: buildDump('en', {}) }, {}, /en: the dump holds no page/],
  ['another kind of file', { en: '<html>' }, {}, /not a MediaWiki XML dump/],
  ['no links', { de: buildDump('de', { Hund: 'x' }) }, {}, /give dewiki-latest-langlinks.sql.gz with --links/],
  [
    'links to other languages',
    { links: buildLanglinks('dewiki', [[1, 'fr', 'Chien']]) },
    {},
    /holds no link between dewiki and enwiki/
  ],
  [
    'links that are cut off',
    { links: buildLanglinks('dewiki', [[1, 'en', 'Dog']]).slice(0, -4) },
    {},
    /links: the dump is incomplete/
  ],
  [
    'links that match nothing',
    { en: buildDump('en', { Cat: 'x' }) },
    {},
    /1 to or from a page that is not in the dumps/
  ],
  ['a page given twice', { en2: `${DOGS.en}\n` }, {}, /in the dumps twice/],
  ['filters that leave nothing', {}, { settings: { 'min-words': 50 } }, /1 with too few words.*Loosen the filters/],
  ['an impossible setting', {}, { settings: { sample: 0 } }, /"sample" must be a whole number/]
])('refuses %s, and leaves no files', async (_, changes, request, message) => {
  const files = { ...DOGS, ...changes }
  const { run, getPath } = createFixture(files)
  await expect(run(request)).rejects.toThrow(message)
  expect(readdirSync(getPath()).sort()).toEqual(Object.keys(files).sort())
})

it('resumes after a cancellation without reading the dumps again', async () => {
  const { run, getPath } = createFixture(DOGS)
  const controller = new AbortController()
  const cancelAfterScan = (event: JobEvent) =>
    event.type === 'finished' && event.stage === 'mine-scan' && controller.abort()
  await expect(run({}, { signal: controller.signal, report: cancelAfterScan })).rejects.toThrow('Cancelled')
  expect(existsSync(getPath('out.jsonl'))).toBe(false)
  const events: JobEvent[] = []
  expect((await run({}, { ...UNWATCHED, report: (event) => events.push(event) })).titles).toEqual(['Hund=Dog'])
  expect(events).toContainEqual(expect.objectContaining({ type: 'cached', stage: 'mine-scan' }))
})

it('goes from two dumps to a corpus, a title gold set, a lexicon and its score on the command line', async () => {
  const animals = Object.entries({
    Hund: 'Dog',
    Katze: 'Cat',
    Pferd: 'Horse',
    Ziege: 'Goat',
    Vogel: 'Bird',
    Ente: 'Duck'
  })
  const buildArticle = (index: number, side: number) =>
    `[[${animals[index][side]}]] `.repeat(5) + animals[(index + 1) % animals.length][side]
  const [de, en] = ['de', 'en'].map((code, side) =>
    buildDump(code, Object.fromEntries(animals.map((names, index) => [names[side], buildArticle(index, side)])))
  )
  const links = buildLanglinks(
    'dewiki',
    animals.map(([, english], index) => [index + 1, 'en', english])
  )
  const getPath = createScratchDirectory({ 'de.xml.bz2': compressBzip2([de]), 'en.xml': en, 'links.sql': links })
  const runCommand = (line: string) =>
    runCrosslexJson(...line.split(' ').map((word) => (word.includes('.') ? getPath(word) : word)))
  const mined = await runCommand(
    'mine --source de.xml.bz2 --target en.xml --links links.sql --out p.jsonl.gz --titles-out t.tsv --workspace w.crosslex --min-words 2'
  )
  expect(mined).toMatchObject({ pairs: 6, corpus: expect.any(Number) })
  expect(gunzipSync(readFileSync(getPath('p.jsonl.gz'))).toString()).toContain('Hund Hund')
  const metrics = await runCommand(
    'extract p.jsonl.gz --from de --to en --method inverted-index --annotator tokens --gold t.tsv --workspace w.crosslex'
  )
  expect(metrics).toMatchObject({ goldWords: 6, coveredWords: 6, acc1: 1 })
})
