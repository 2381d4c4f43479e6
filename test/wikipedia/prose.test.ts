import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseSiteInfo } from '../../src-main/wikipedia/dump/site-info'
import { extractWikitext } from '../../src-main/wikipedia/page-metadata'
import { countSentences, countWords } from '../../src-main/wikipedia/prose/counts'
import { extractProse, type Sections, sliceLead } from '../../src-main/wikipedia/prose/prose'
import { buildHeader } from './dump-files'

function cleanWikitext(wikitext: string, language = 'en', sections: Sections = 'all') {
  const wiki = {
    ...parseSiteInfo('', { text: buildHeader(language.slice(0, 2)), isUtf16: false }, undefined),
    language
  }
  const body = Buffer.from(wikitext.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'))
  return extractProse(extractWikitext(sections === 'lead' ? sliceLead(body) : body), wiki, sections)
}

it.each([
  ['A {{box|x={{y|1}}|z=2}} B {{open C [[dog|hound]]', 'A B open C hound'],
  ["'''Dogs''' ({{IPA|d}}; ''Canis'') are [[mammal]]s{{cn}} , too.", 'Dogs (Canis) are mammals, too.'],
  ['A<ref name="a/b">x {{cite|y</ref> b<ref name=a /> c<!-- {{ --> <math>x^{{2}</math>d.', 'A b c d.'],
  ['[[File:a.jpg|thumb|A [[dog]] at [http://x.org home]]]Text [[Category:Dogs|*]][[de:Hund]]', 'Text'],
  [
    'See [[:de:Hund|the dog]], [[CSI: Miami]] and [https://x.org/a_b its site] at http://x.org.',
    'See the dog, CSI: Miami and its site at.'
  ],
  ['Before\n{| class="x"\n|a\n{|\n|b\n|}\nmore\n|}\nafter <table><tr><td>c</table>', 'Before\nafter'],
  ['{|\n|a\n{{end}}\n== Next ==\nText', 'Text'],
  [
    'One\nline.\n\nTwo.\n== Head ==\n* [[a]]\n# b\n: note\nThree.\n<gallery>\nx.jpg|y\n</gallery>',
    'One line.\nTwo.\nThree.'
  ],
  ['It is {{convert|5|to|6|km|mi}} of {{lang|fr|[[a|eau]]|italic=no}}.__NOTOC__', 'It is 5 to 6 km of eau.'],
  ['H<sub>2</sub>O&nbsp;&amp; a<br/>b, x < y <nowiki>[[z]]</nowiki>', 'H2O & a b, x < y [[z]]'],
  ['Unclosed <ref>tag and ]] stray }} marks', 'Unclosed tag and stray marks']
])('cleans %j', (wikitext, expected) => {
  expect(cleanWikitext(wikitext)).toBe(expected)
})

it.each([
  ['zh', '-{zh-hans:软件;zh-hant:軟體;}-和-{DNA}-', '软件和DNA'],
  ['zh-tw', '-{zh-hans:软件;zh-hant:軟體;}-和-{DNA}-', '軟體和DNA'],
  ['zh-hk', '-{A|zh-cn:鼠标; zh-tw:滑鼠; zh-hk:滑鼠器}-', '滑鼠器'],
  ['zh', '-{H|zh-cn:甲;zh-tw:乙}--{T|丙}-[[a|-{zh-tw:丁}-]]-{R|x: y}-', '丁x: y'],
  ['de', '[[Datei:x|mini|Bild]][[Bild:x|y]]Text[[Kategorie:Z]]', 'Text'],
  ['fr', 'Au {{s|XIX}}, le {{date|1|mai|1850}}.', 'Au XIXe siècle, le 1 mai 1850.'],
  [
    'it',
    '{{S|fisici}}{{Bio\n|Nome = Enrico\n|Cognome = Fermi\n|AnnoMorte = 1954\n|Attività = fisico\n|Nazionalità = italiano\n}}',
    'Enrico Fermi è stato un fisico italiano.'
  ]
])('applies the conventions of %s in %j', (language, wikitext, expected) => {
  expect(cleanWikitext(wikitext, language)).toBe(expected)
})

it.each([
  'Lead.\n== A ==\nRest.',
  '{{box|\n== no ==\n}}Lead.\n==A==\nRest.',
  '<!--\n== no ==\n-->Lead.\n=== A === \nRest.'
])('ends the lead of %j', (wikitext) => {
  expect(cleanWikitext(wikitext, 'en', 'lead')).toBe('Lead.')
})

it('keeps the words outside any nesting of markup, and none inside', () => {
  const { markup } = fc.letrec<{ markup: string; inside: string }>((tie) => ({
    inside: fc.oneof(
      { maxDepth: 4 },
      fc.constant('hidden'),
      tie('markup').map((text) => `hidden ${text} hidden`)
    ),
    markup: fc
      .tuple(
        fc.constantFrom(
          '{{box|a=%}}',
          '[[File:a.png|thumb|%]]',
          '{{b|\n{|\n|%\n|}\n}}',
          '{{c|<ref>r</ref><!-- }} -->%}}'
        ),
        tie('inside')
      )
      .map(([template, inside]) => template.replace('%', inside))
  }))
  fc.assert(
    fc.property(fc.array(markup), (fragments) => {
      expect(cleanWikitext(['word', ...fragments].join(' word '))).toBe(
        Array(fragments.length + 1)
          .fill('word')
          .join(' ')
      )
    }),
    { seed: 1 }
  )
})

it('terminates on a large page that repeats any one delimiter', () => {
  for (const delimiter of [
    '{{',
    '}}',
    '[[',
    '{{nowrap|',
    '<ref>',
    '<!--',
    '<a ',
    '-{',
    '{|\n',
    '[http://a ',
    '( ',
    ', ',
    '=',
    ' \n',
    '{{{',
    '[[a:'
  ]) {
    expect(cleanWikitext(`Start.\n\n${delimiter.repeat(2e6 / delimiter.length / 4)}`)).toMatch(/^Start\./)
  }
})

it('counts words and sentences', () => {
  const english = 'J. Smith ran 3.5 km. He won, e.g. gold!\nNew line'
  expect([countWords(english), countSentences(english)]).toEqual([11, 3])
  expect([countWords('软件是一种程序。它很好。'), countSentences('软件是一种程序。它很好。')]).toEqual([7, 2])
})
