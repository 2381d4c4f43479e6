import { type AlignmentCounts, countActivePairs } from '../alignment/alignment-report'
import { InputError } from '../core/errors'
import type { Rows, Settings } from '../core/setting'
import type { PlanContext } from '../core/stage'

export type Requirement = keyof typeof REQUIREMENT_CHECKS
type RunContext = Pick<PlanContext, 'settings' | 'corpus'>
type MethodRequirements = { readonly title: string; readonly requires?: readonly Requirement[] }

/** Fewer suffice if they hold half of the documents of a side, or if `alignment` is `given`. */
const MIN_PAIRS = 20
const UNPAIRED_REMEDY = '--method fusion, which needs no pairs.'

/** Each check returns the cause and the remedy, to follow the method's title, or null if the requirement is met. */
const REQUIREMENT_CHECKS = {
  // The number of pairs is known only after the alignment stage, when `checkPairCount` tests it.
  alignment: ({ settings }) =>
    settings.alignment === 'none' && (settings['confirmed-pairs'] as Rows).length === 0
      ? `needs document pairs, and --alignment none gives none. Use --alignment auto, or ${UNPAIRED_REMEDY}`
      : null,

  dependencies({ settings: { annotator }, corpus }) {
    if (annotator === 'spacy' || (annotator === 'imported' && corpus.annotation === 'parsed')) return null
    const cause = annotator === 'imported' ? "the corpus's files hold" : `--annotator ${annotator} gives`
    return (
      `needs a parser, and ${cause} no dependencies. Run "crosslex setup spacy ${corpus.languages.join(' ')}" once ` +
      'and add --annotator spacy, or give the corpus as parsed CoNLL-U or CoNLL-X files. ' +
      'context-heterogeneity needs no parser.'
    )
  },

  'single-words': ({ settings }) =>
    settings.phrases === true ? 'is defined for single words. Run it with --set phrases=false.' : null
} satisfies Record<string, (context: RunContext) => string | null>

/** For new runs only: a stored run stays usable even if its method gains a requirement. */
export function checkRequirements({ title, requires = [] }: MethodRequirements, context: RunContext): void {
  for (const requirement of requires) {
    const problem = REQUIREMENT_CHECKS[requirement](context)
    if (problem !== null) throw new InputError(`${title} ${problem}`)
  }
}

/** Refuses a method that learns from document pairs alone if the alignment has too few. */
export function checkPairCount({ title }: MethodRequirements, settings: Settings, counts: AlignmentCounts): void {
  const pairCount = countActivePairs(counts)
  const documentCount = pairCount + Math.min(...counts.unpairedDocuments)
  const minCount = settings.alignment === 'given' ? 1 : Math.min(MIN_PAIRS, Math.ceil(documentCount / 2))
  if (pairCount >= minCount) return
  const remedies = [
    `Use ${UNPAIRED_REMEDY}`,
    settings.alignment === 'given'
      ? 'With --alignment auto, pairs are also inferred from content.'
      : 'If you know which documents correspond, give them the same name or list them with --pairs.',
    ...(settings.alignment === 'auto' && counts.givenPairs + counts.rejectedPairs > 0
      ? ['--alignment given uses the given pairs without checking them.']
      : [])
  ]
  throw new InputError(
    `${title} needs at least ${minCount} document pair${minCount === 1 ? '' : 's'}, and the alignment has ` +
      `${pairCount || 'none'}. ${remedies.join(' ')}`
  )
}
