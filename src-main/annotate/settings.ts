import type { ChoiceSetting, Declarations, Settings } from '../core/setting'

export const annotatorSetting = {
  kind: 'choice',
  description:
    'What finds the words: builtin needs no install, spacy tags and parses, tokens takes lemmas separated by ' +
    "white space, and imported keeps the annotation of the corpus's files",
  choices: ['builtin', 'spacy', 'tokens', 'imported'],
  default: (_, corpus) => (corpus.annotation === 'none' ? 'builtin' : 'imported'),
  defaultText: 'builtin, or imported for annotated files'
} as const satisfies ChoiceSetting

export const hasUntokenisedInput = (settings: Settings): boolean => settings.annotator !== 'tokens'

export const filterSettings = {
  'check-languages': {
    kind: 'switch',
    description: 'Refuse a side that is not in its declared language, and leave out copied and foreign passages',
    default: hasUntokenisedInput,
    defaultText: 'on, but off for the tokens annotator'
  },
  'skip-code': {
    kind: 'switch',
    description: 'Leave out code, options, paths and placeholders',
    default: hasUntokenisedInput,
    defaultText: 'on, but off for the tokens annotator'
  }
} as const satisfies Declarations
