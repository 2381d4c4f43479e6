import type { Settings } from '../core/setting'

export const alignmentSettings = {
  alignment: {
    kind: 'choice',
    choices: ['auto', 'given', 'content', 'none'],
    default: 'auto',
    description:
      'Which documents form pairs: auto checks the given pairs and infers others, given trusts the names, ' +
      'content ignores the names, and none uses no pairs'
  },
  'confirmed-pairs': {
    kind: 'rows',
    columns: 2,
    isPairList: true,
    default: [],
    description: 'Names of a source and a target document that are always a pair'
  },
  'broken-pairs': {
    kind: 'rows',
    columns: 2,
    isPairList: true,
    default: [],
    description: 'Names of a source and a target document that are never a pair'
  }
} as const

/** The settings under which the pairs are exactly the corpus's. Runs stored without these settings used those pairs. */
export const GIVEN_ALIGNMENT: Settings = { alignment: 'given', 'confirmed-pairs': [], 'broken-pairs': [] }

export function isGivenAlignment(settings: Settings): boolean {
  return Object.entries(GIVEN_ALIGNMENT).every(([name, value]) => String(settings[name]) === String(value))
}
