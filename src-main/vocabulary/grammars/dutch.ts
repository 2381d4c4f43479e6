import { type Grammar, parseStrongVerbs } from './grammar'

/** Word-final spellings of `stem`: `katt-` as `kat`, `nam-` as `naam`, `huiz-` as `huis`. */
function toClosedSyllable(stem: string): string[] {
  const voiceless = stem.replace(/v$/, 'f').replace(/z$/, 's')
  return [voiceless.replace(/([^aeiou])\1$/, '$1'), voiceless.replace(/(?<![aeiou])([aeou])(?=[^aeiou]$)/, '$1$1')]
}

/** Spellings of `stem` before a vowel, with and without the participle prefix `ge-`. */
function toOpenSyllable(stem: string): string[] {
  const unprefixed = stem.replace(/^(aan|af|in|op|uit|toe|voor|door|over|vast|samen|mee|terug|weer)?ge/, '$1')
  return [stem, unprefixed].flatMap((variant) => {
    const singleVowel = variant.replace(/([aeou])\1(?=[^aeiou]$)/, '$1')
    const doubleConsonant = variant.replace(/(?<![aeiou])[aeiou]([^aeiou])$/, '$&$1')
    return [singleVowel, singleVowel.replace(/f$/, 'v').replace(/s$/, 'z'), doubleConsonant]
  })
}

export const grammar: Grammar = {
  functionWords: `achter binnen boven buiten langs naast onder per rond sinds tijdens tussen vanaf vanuit via volgens
    alleen alle allen ander anderen beide daarom daarna daarbij daarvan daarvoor dezelfde hetzelfde echter elk elke
    enige enkele ieder iedere hoewel indien terwijl toe waar waarbij waarin waarom waarop waarvan waarmee waardoor
    wanneer welk welke zeer zoals zodat zowel hiermee hierbij hen jij jullie onze vele minder nooit slechts sommige
    bent hebt hadden gehad word wordt werden geworden kunt konden moeten moest moesten mag mogen zullen zult zouden`,
  contextWords: {
    singular: 'een het dit elk elke ieder iedere',
    plural: 'alle twee drie vele beide meerdere',
    determiners: 'de deze onze hun uw mijn',
    prepositions: 'van',
    infinitiveMarkers: 'te kan kunt kunnen moet moeten wil wilt willen zal zullen zou'
  },
  linkingPrepositions: 'van',
  articles: 'de het',
  plurals: {
    rules: [
      { suffixes: 'en', alternate: toClosedSyllable, prefersAlternants: true },
      { suffixes: 's n', stem: /..e$/ },
      { suffixes: 's', stem: /..[^s]$/ },
      { suffixes: "'s ën", stem: /../ },
      { suffixes: 'ën', replacement: 'e' },
      { suffixes: 'heden', replacement: 'heid' },
      { suffixes: 'eren', stem: /(?:kind|lied|blad|volk|rund|kalv)$|^ei$/, alternate: toClosedSyllable },
      { suffixes: 'leden', replacement: 'lid', stem: /^$|s$|e$/ },
      { suffixes: 'steden', replacement: 'stad', stem: /^/ },
      { suffixes: 'schepen', replacement: 'schip', stem: /^/ },
      { suffixes: 'a', replacement: 'um', stem: /(?:centr|muse|criteri|stadi)$/ }
    ]
  },
  verbs: {
    rules: [
      { suffixes: '- t d te de ten den end ende', replacement: 'en', alternate: toOpenSyllable },
      ...parseStrongVerbs({
        gaan: 'ga gaat ging gingen gegaan',
        staan: 'staat stond stonden gestaan',
        zien: 'zie ziet zag zagen gezien',
        komen: 'kom komt kwam kwamen',
        nemen: 'nam nomen genomen',
        geven: 'gaf gaven',
        zeggen: 'zeiden',
        krijgen: 'kreeg kregen gekregen',
        schrijven: 'schreef schreven geschreven',
        vinden: 'vond vonden gevonden',
        blijven: 'bleef bleven gebleven',
        brengen: 'bracht brachten gebracht',
        denken: 'dacht dachten gedacht',
        houden: 'hield hielden',
        spreken: 'sprak spraken sproken gesproken',
        kiezen: 'koos kozen gekozen',
        sluiten: 'sloot gesloten',
        slaan: 'sla slaat sloeg geslagen',
        laten: 'liet lieten',
        zoeken: 'zocht gezocht'
      })
    ]
  },
  adjectives: { rules: [{ suffixes: 'e ste ere', alternate: toClosedSyllable }] }
}
