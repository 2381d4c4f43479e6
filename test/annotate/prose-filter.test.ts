import { describe, expect, it } from 'vitest'
import { buildCorpusSample } from '../../src-main/annotate/filter/corpus-sample'
import { createProseFilter } from '../../src-main/annotate/filter/prose-filter'
import type { Sentence } from '../../src-main/corpus/sentence'
import { buildPairs, PARAGRAPHS } from './bilingual-text'
import { readSentences, runVocabularyStages } from './support'

type Pair = [string, string]
const { en, es, pt } = PARAGRAPHS
const MANUAL = 'Press the green button to print the invoice, and then close the drawer of the printer.'
const FRENCH = 'Les voyageurs doivent présenter leurs billets avant de monter dans le train qui part vers la côte.'

/** The exclusions of `extraPairs` by side, as `reason: text`, after four translated pairs that must have none. */
async function listExclusions(languages: Pair, extraPairs: Pair[], basePairs = buildPairs(...languages)) {
  const pairs = [...basePairs, ...extraPairs]
  const settings = { 'check-languages': true, 'skip-code': true }
  const findExclusions = await createProseFilter({ corpus: { languages, annotation: 'none' }, settings }, async () =>
    buildCorpusSample(pairs)
  )
  return ([0, 1] as const).map((side) =>
    pairs.flatMap((pair) =>
      findExclusions(side, pair).map(({ reason, start, end }) => `${reason}: ${pair[side].slice(start, end)}`)
    )
  )
}

describe('foreign passages', () => {
  it('excludes a copy and its heading only on the side where they are foreign', async () => {
    const pair: Pair = [`${es[0]}\nPrinting\n${MANUAL}`, `${en[0]}\nPrinting\n${MANUAL}`]
    expect(await listExclusions(['es', 'en'], [pair])).toEqual([['copy: Printing', `copy: ${MANUAL}`], []])
  })

  it('excludes both sides of a pair whose page is untranslated, even in a newer version', async () => {
    const original = 'Invoices\nAn invoice can be printed from the menu at any time.'
    expect(await listExclusions(['es', 'en'], [[`Receipts\n${MANUAL}`, original]])).toEqual([
      ['language: Receipts', `language: ${MANUAL}`],
      [`unpaired: ${original}`]
    ])
  })

  it('classifies a page of headings as a whole', async () => {
    const headings = ['Opening a Drawer', 'Working with the Printer', 'Changing the Paper', 'Looking for Help']
    expect(await listExclusions(['es', 'en'], [[headings.join('\n'), 'Printer Guide']])).toEqual([
      headings.map((heading) => `language: ${heading}`),
      ['unpaired: Printer Guide']
    ])
  })

  it('excludes a third language', async () => {
    const pair: Pair = [es[0], `${en[0]}\n${FRENCH}`]
    expect(await listExclusions(['es', 'en'], [pair])).toEqual([[], [`language: ${FRENCH}`]])
  })

  it('excludes short copied units of common words, and keeps names and shared terms', async () => {
    const units = ['Window', 'close the drawer', 'Debian', 'SQL', 'Ludwig van Beethoven']
    expect(
      await listExclusions(
        ['es', 'en'],
        units.map((unit) => [unit, unit])
      )
    ).toEqual([
      ['copy: Window', 'copy: close the drawer'],
      ['unpaired: Window', 'unpaired: close the drawer']
    ])
  })

  it('excludes a command on both sides', async () => {
    const pair: Pair = [`${es[0]}\ntool list show <archivo>`, `${en[0]}\ntool list show <file>`]
    expect(await listExclusions(['es', 'en'], [pair])).toEqual([
      ['code: tool list show <archivo>'],
      ['code: tool list show <file>']
    ])
  })

  it('keeps Latin terms inside Chinese, and excludes an English paragraph', async () => {
    const pair: Pair = [`在 Debian 上安装 SQL server and client tools 软件包\n${MANUAL}`, en[0]]
    expect(await listExclusions(['zh', 'en'], [pair])).toEqual([[`language: ${MANUAL}`], []])
  })

  it.each<Pair>([
    ['pt', 'es'],
    ['gl', 'es'],
    ['af', 'nl'],
    ['gl', 'en']
  ])('distinguishes %s from %s', async (source, target) => {
    const copied = PARAGRAPHS[target][1]
    expect(await listExclusions([source, target], [[copied, copied]])).toEqual([
      [`copy: ${copied}`],
      [`unpaired: ${copied}`]
    ])
  })

  it('excludes a lightly edited copy in a language that the identifier lacks', async () => {
    const edited = es[1].replace('ventana', 'chimenea')
    expect((await listExclusions(['gl', 'es'], [[edited, es[1]]]))[0]).toEqual([`copy: ${edited}`])
  })

  it.each([
    ['en', 'en'],
    ['en-gb', 'en-us'],
    ['pt-br', 'pt-pt'],
    ['zh-hans', 'zh-hant']
  ])('keeps copies from %s to %s', async (source, target) => {
    const language = source.slice(0, 2)
    expect(await listExclusions([source, target], [], buildPairs(language, language))).toEqual([[], []])
  })

  it('keeps invented words', async () => {
    const text = 'blorf zag wug dax fep toma blick wug zorp kiki bouba dax'
    expect(await listExclusions(['es', 'en'], [], Array(10).fill([text, text]))).toEqual([[], []])
  })
})

describe('language labels', () => {
  const repeatPairs = (pairs: Pair[]) => [...pairs, ...pairs]

  it('refuses swapped sides', async () => {
    await expect(listExclusions(['en', 'es'], [], repeatPairs(buildPairs('es', 'en')))).rejects.toThrow(
      /source side is declared as English \(en\), but its text is Spanish \(es\).*swapped.*check-languages=false/
    )
  })

  it('refuses swapped sides that each have untranslated pages', async () => {
    const pairs = [...repeatPairs(buildPairs('es', 'en')), [en[0], en[0]], [es[0], es[0]]] as Pair[]
    await expect(listExclusions(['en', 'es'], [], pairs)).rejects.toThrow('The sides are swapped')
  })

  it('refuses a close language', async () => {
    const pairs = pt.map((text, index): Pair => [text, en[index]])
    await expect(listExclusions(['es', 'en'], [], repeatPairs(pairs))).rejects.toThrow('its text is Portuguese')
  })

  it('accepts any text under a label that the identifier lacks', async () => {
    expect(await listExclusions(['sw', 'en'], [], repeatPairs(buildPairs('en', 'en')))).toEqual([[], []])
  })

  it('accepts a corpus of which two thirds are untranslated', async () => {
    const [source] = await listExclusions(['es', 'en'], repeatPairs(buildPairs('en', 'en')))
    expect(source).toEqual([...en, ...en].map((text) => `copy: ${text}`))
  })
})

describe('annotation', () => {
  it('keeps the offsets of sentences around excluded spans', async () => {
    const pair: Pair = [`😀 ${MANUAL}\n${es[0]} Borre con --delete`, `${en[0]} ${en[1]}`]
    const { annotation, result, text } = await runVocabularyStages([pair, ...buildPairs('es', 'en')])
    const [first, second] = await readSentences(annotation)
    const sliceText = ({ start, length }: typeof first) => [...pair[0]].slice(start, start + length).join('')
    expect([sliceText(first), sliceText(second)]).toEqual([es[0], 'Borre con --delete'])
    expect(text[0].filter((word) => ['invoice', 'delete'].includes(word))).toEqual([])
    expect(result.report.excluded).toEqual({ copy: [0, 0], language: [1, 0], unpaired: [0, 0], code: [1, 0] })
  })

  it('does not filter the input of the tokens annotator', async () => {
    const { text } = await runVocabularyStages([['the dog --delete', 'the dog --delete']], {
      settings: { annotator: 'tokens' }
    })
    expect(text[0]).toEqual(['the', 'dog', '--delete'])
  })

  it('filters imported annotation', async () => {
    const buildDocument = (...lines: string[]) => {
      const text = lines.join('\n')
      const sentences = lines.map((line): Sentence => {
        const tokens = line.split(' ').map((form) => ({ form, lemma: form, pos: 'NOUN', head: -1, relation: '' }))
        return { start: text.indexOf(line), end: text.indexOf(line) + line.length, tokens }
      })
      return { text, sentences }
    }
    const source = 'el perro de la casa usa /usr/bin y come'
    const { text } = await runVocabularyStages([[buildDocument(source, MANUAL), buildDocument(en[0], MANUAL)]], {
      corpus: { annotation: 'tagged' }
    })
    expect(text[0]).toEqual(['el', 'perro', 'de', 'la', 'casa', 'usa', 'come'])
    expect(text[1]).toContain('button')
  })
})
