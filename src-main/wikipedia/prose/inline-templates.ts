/** `values` are the positional arguments. */
type TemplateRenderer = (values: readonly string[], named: ReadonlyMap<string, string>) => string | undefined
type Rules = Readonly<Record<string, TemplateRenderer>>

const RANGE_WORD = /^(to|and|or|by|x|[-–×])$/

const renderFirst: TemplateRenderer = ([value]) => value
function joinFirst(count: number): TemplateRenderer {
  return (values) => values.slice(0, count).join(' ')
}

/** The Italian wiki generates the first sentence of every biography from a template. This approximates it. */
const renderItalianBio: TemplateRenderer = (_, named) => {
  const getField = (name: string): string => named.get(name) ?? ''
  const [article, participle] = getField('Sesso') === 'F' ? ['una', 'stata'] : ['un', 'stato']
  const occupations = ['Attività', 'Attività2', 'Attività3'].map(getField).filter(Boolean).join(', ')
  const predicate = `è ${getField('AnnoMorte') === '' ? '' : participle} ${article} ${occupations} ${getField('Nazionalità')}`
  return `${getField('Nome')} ${getField('Cognome')} ${getField('FineIncipit') || `${predicate} ${getField('PostNazionalità')}`}.`
}

const COMMON_RULES: Rules = {
  'nowrap,nobr,small,abbr,smallcaps,formatnum': renderFirst,
  'lang,transl,transliteration': (values) => values.slice(1).at(-1),
  'convert,cvt': (values) => values.slice(0, RANGE_WORD.test(values[1]) ? 4 : 2).join(' '),
  'ndash,mdash,snd,spnd,spaced ndash': () => ' – ',
  'nbsp,spaces,thinsp': () => ' ',
  "'": () => '&#39;',
  "'s": () => '&#39;s'
}

/** A name can differ in meaning between wikis: `{{S}}` is a century in French and a stub in Italian. */
const RULES_BY_WIKI: Readonly<Record<string, Rules>> = {
  en: { 'em,strong,sic,var,val,ill,interlanguage link,nihongo': renderFirst, 'as of': ([year]) => `As of ${year}` },
  es: { 'versalita,esd,nihongo': renderFirst, 'unidad,fecha': joinFirst(3), siglo: ([century]) => `siglo ${century}` },
  fr: {
    'citation,japonais,abréviation': renderFirst,
    lien: ([title], named) => named.get('texte') ?? named.get('fr') ?? title,
    langue: (values, named) => named.get('texte') ?? values.slice(1).at(-1),
    'unité,nombre,nb': joinFirst(2),
    'date,date-,date de naissance,date de décès': joinFirst(3),
    's,s-,-s,-s-,siècle': ([century = '']) => `${century}e siècle`
  },
  it: { bio: renderItalianBio, 'nihongo,maiuscoletto': renderFirst, 'm,data': joinFirst(3) },
  zh: {
    'link-en,link-ja,link-de,link-fr,le,lj,nihongo': renderFirst,
    tsl: (values) => values[3] ?? values[2],
    bd: (values) => `${values.slice(0, 2).join('')}－${values.slice(2, 4).join('')}`
  }
}

function indexRules(rules: Rules): ReadonlyMap<string, TemplateRenderer> {
  const entries = Object.entries({ ...COMMON_RULES, ...rules })
  return new Map(entries.flatMap(([names, render]) => names.split(',').map((name) => [name, render] as const)))
}

const COMMON_RENDERERS = indexRules({})
const RENDERERS_BY_WIKI = new Map(Object.entries(RULES_BY_WIKI).map(([code, rules]) => [code, indexRules(rules)]))

/** Renderers, by lower-case name, of the templates that expand to words of a sentence and so cannot be dropped. */
export function getInlineTemplates(wikiCode: string): ReadonlyMap<string, TemplateRenderer> {
  return RENDERERS_BY_WIKI.get(wikiCode) ?? COMMON_RENDERERS
}
