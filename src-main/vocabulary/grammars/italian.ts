import { type Grammar, parseIrregularForms } from './grammar'

/** An `h` keeps `c` and `g` hard: `banca`, `banche`. */
const removeVelarH = (stem: string): string[] => [stem.replace(/(?<=[cg])h$/, '')]

const appendClitics = (suffix: string): string =>
  ['si', 'lo', 'la', 'li', 'le', 'ne', 'ci', 'mi', 'vi'].map((clitic) => suffix + clitic).join(' ')
const listFutureSuffixes = (vowel: string): string =>
  ['rò', 'rà', 'remo', 'ranno', 'rei', 'rebbe', 'rebbero'].map((suffix) => vowel + suffix).join(' ')

export const grammar: Grammar = {
  functionWords: `fra senza sopra sotto verso dopo prima durante presso attraverso oltre entro fino tramite mediante od
    oppure né però quindi dunque mentre quando poiché affinché tuttavia inoltre infatti così già ancora sempre mai solo
    soltanto molto molta molti molte poco pochi meno tanto qui là lì poi ogni qualche qualsiasi alcuni alcune alcun
    nessun nessuno nessuna altro altra altri altre stesso stessa stessi stesse tutta tutte tale tali quali quel quei
    quegli ciò esso essa essi esse egli me te sé ce essere avere aver esser stata può possono posso possiamo potete
    potrebbe potrebbero possa possano potrà deve devono dobbiamo dovete dovrebbe dovrebbero viene vengono venne
    vennero verrà verranno venga vengano quest`,
  contentWords: 'faccia',
  contextWords: {
    singular: 'il lo la un uno una del dello della al allo alla dal dalla nel nello nella sul sulla ogni questo questa',
    plural: 'i gli le dei degli delle ai agli alle dai dagli dalle nei negli nelle sui sugli sulle questi queste',
    determiners: "l' un' dell' all' dall' nell' sull'",
    prepositions: "d' di in con da"
  },
  linkingPrepositions: "di d' del dello della dell' dei degli delle da a",
  adverbs: /..mente$/,
  plurals: {
    rules: [
      { suffixes: 'i', replacement: 'o', stem: /^us|.../, alternate: removeVelarH },
      { suffixes: 'i', replacement: 'e' },
      { suffixes: 'i', replacement: 'io' },
      { suffixes: 'i', replacement: 'a', stem: /.(?:m|ist|et)$/ },
      { suffixes: 'e', replacement: 'a', stem: /^or|.../, alternate: removeVelarH },
      { suffixes: 'e', replacement: 'ia', stem: /..[cg]$/ }
    ],
    irregular: parseIrregularForms({ uomo: 'uomini', uovo: 'uova', braccio: 'braccia', dito: 'dita', mano: 'mani' })
  },
  verbs: {
    rules: [
      {
        suffixes: `o i a iamo ano ino ò arono ava avano ato ata ati ate ando asse assero ar ${listFutureSuffixes('e')}
          ${appendClitics('ar')} ${appendClitics('ando')}`,
        replacement: 'are',
        stem: /^us|.../,
        alternate: removeVelarH
      },
      {
        suffixes: `o e a iamo ete ono ano eva evano uto uta uti ute endo esse er ${listFutureSuffixes('e')} ${appendClitics('er')}`,
        replacement: 'ere'
      },
      {
        suffixes: `o e a iamo ono ano isco isce iscono isca iscano ì irono iva ivano ito ita iti ite endo isse
          ${listFutureSuffixes('i')} ${appendClitics('ir')}`,
        replacement: 'ire'
      },
      { suffixes: 'so se sero', replacement: 'dere', stem: /(?:ci|vi|lu|hiu)$/ },
      { suffixes: 'tto sse ssero', replacement: 'vere', stem: /scri$/ }
    ]
  },
  adjectives: {
    rules: [
      { suffixes: 'a', replacement: 'o' },
      { suffixes: 'che', replacement: 'co' }
    ]
  }
}
