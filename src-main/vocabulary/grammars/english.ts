import adjectives from 'wink-lexicon/src/wn-adjective-exceptions.js'
import nouns from 'wink-lexicon/src/wn-noun-exceptions.js'
import verbs from 'wink-lexicon/src/wn-verb-exceptions.js'
import type { Grammar } from './grammar'

/** Excludes stems such as `hop`, which double their consonant: `hoping` is not a form of `hop`. */
const NON_DOUBLING_STEM = /^(?![^aeiou]*[aeiou][^aeiouwxy]$).{3}/
const undoubleConsonant = (stem: string): string[] => (/([^aeiou])\1$/.test(stem) ? [stem.slice(0, -1)] : [])

export const grammar: Grammar = {
  functionWords: `above across against along already although always among amongst around behind below beneath beside
    besides beyond cannot despite does doing done down during either else even ever every few hence hers herself however
    its itself just least less may myself neither no none nor not off often once onto others ours ourselves per rather
    several shall she so theirs themselves therefore though throughout thus toward towards unless until upon us via
    when whenever whereas whether whom whose why will within without yet yours yourself having again almost
    something anything nothing everything someone anyone everyone one n't ca wo`,
  contentWords: 'came come get got make said take way',
  contextWords: {
    singular: 'a an each every another',
    plural: 'these those many several both two three',
    determiners: 'the his its their our my your',
    prepositions: 'of in for with'
  },
  modifiersPrecedeNouns: true,
  linkingPrepositions: 'of',
  articles: 'the',
  adverbs: /..(?<!mi|emb|pp|ep|ma|po|ta)ly$/,
  plurals: {
    rules: [
      { suffixes: 's', stem: /..[^s]$/ },
      { suffixes: 'es', stem: /.(?:.[sxzo]|[cs]h)$/ },
      { suffixes: 'ies', replacement: 'y', stem: /../ },
      { suffixes: 'ses', replacement: 'sis', stem: /.{4}/ },
      { suffixes: 'men', replacement: 'man', stem: /^/ }
    ],
    irregular: new Map(Object.entries(nouns))
  },
  verbs: {
    rules: [
      { suffixes: 'ed ing', stem: NON_DOUBLING_STEM, alternate: undoubleConsonant },
      { suffixes: 'ed ing', replacement: 'e', stem: /^(?:us|.*[aeiouy].*.|...+)$/ },
      { suffixes: 'ied', replacement: 'y', stem: /../ }
    ],
    irregular: new Map([...Object.entries(verbs), ['goes', 'go'], ['going', 'go']])
  },
  adjectives: {
    rules: [
      { suffixes: 'est', stem: NON_DOUBLING_STEM },
      { suffixes: 'est', replacement: 'e' },
      { suffixes: 'er', stem: /^(?:high|low|great|small|long|short|old|young|strong|weak|fast|slow|deep)$/ },
      { suffixes: 'r', stem: /^(?:large|wide|close|simple|safe)$/ }
    ],
    irregular: new Map(Object.entries(adjectives))
  }
}
