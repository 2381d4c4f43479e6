import { type BySide, SOURCE, TARGET } from '../core/sides'
import { ACCEPTED_STATUSES, type LexiconEntry } from '../presentation/lexicon'
import type { Decision } from '../workspace/decisions'
import type { TermMatcher } from './term-matcher'

export type TermPair = readonly [source: string, target: string]

export function isAccepted({ status }: Pick<Decision, 'status'>): boolean {
  return ACCEPTED_STATUSES.some((accepted) => accepted === status)
}

/** A translation that the user wrote keeps its spelling: a correction to "glasses" is not one to "glass". */
export function hasTypedTarget({ status }: Pick<Decision, 'status'>): boolean {
  return status === 'corrected' || status === 'added'
}

/** The keys of a decision's terms in one vocabulary. */
export function getDecisionKeys(matchers: BySide<TermMatcher>, decision: Decision): TermPair {
  return [
    matchers[SOURCE].getKey(decision.source, decision.status !== 'added'),
    matchers[TARGET].getKey(decision.target, !hasTypedTarget(decision))
  ]
}

/** Returns a function that finds the latest decision on a pair. `decisions` must be in chronological order. */
export function indexDecisions(
  matchers: BySide<TermMatcher>,
  decisions: readonly Decision[]
): (source: string, target: string) => Decision | undefined {
  const foldKeys = (keys: TermPair): string => keys.map((key, side) => matchers[side].fold(key)).join('\t')
  const byKeys = new Map<string, number>()
  const byFoldedKeys = new Map<string, number>()
  decisions.forEach((decision, index) => {
    const keys = getDecisionKeys(matchers, decision)
    byKeys.set(keys.join('\t'), index)
    if (!decision.isCaseSensitive) byFoldedKeys.set(foldKeys(keys), index)
  })
  return (source, target) => {
    const keys = [matchers[SOURCE].getKey(source, false), matchers[TARGET].getKey(target, false)] as const
    const foldedIndex = matchers[SOURCE].isCaseSensitive ? byFoldedKeys.get(foldKeys(keys)) : undefined
    return decisions[Math.max(byKeys.get(keys.join('\t')) ?? -1, foldedIndex ?? -1)]
  }
}

interface DecisionContext {
  readonly matchers: BySide<TermMatcher>
  /** Whether an entry without a decision passes the request's limits. */
  isWithinLimits(entry: LexiconEntry): boolean
  /** An entry for a pair that the run did not propose. */
  createEntry(keys: TermPair): LexiconEntry
}

/** Decided pairs are always kept. A word with an accepted translation loses its undecided candidates. */
export function applyDecisions(
  proposed: readonly LexiconEntry[],
  decisions: readonly Decision[],
  { matchers, isWithinLimits, createEntry }: DecisionContext
): LexiconEntry[] {
  const findDecision = indexDecisions(matchers, decisions)
  const applied = new Set<Decision>()
  const bySource = new Map<string, LexiconEntry[]>()
  const addEntry = (entry: LexiconEntry, decision: Decision | undefined): void => {
    if (decision) applied.add(decision)
    const key = matchers[SOURCE].getKey(entry.source, false)
    const decided = decision ? markEntry(entry, decision) : entry
    if (!bySource.get(key)?.push(decided)) bySource.set(key, [decided])
  }
  for (const entry of proposed) addEntry(entry, findDecision(entry.source, entry.target))
  for (const decision of decisions) {
    const keys = getDecisionKeys(matchers, decision)
    if (applied.has(decision) || findDecision(...keys) !== decision) continue
    const source = matchers[SOURCE].findWord(keys[SOURCE], false) ?? decision.source
    const target = matchers[TARGET].findWord(keys[TARGET], false) ?? decision.target
    addEntry({ ...createEntry(keys), source, target }, decision)
  }

  return [...bySource.values()].flatMap((entries) => {
    const accepted = entries.filter(isAccepted)
    const isKept = (entry: LexiconEntry): boolean =>
      Boolean(entry.status ?? entry.note) || (accepted.length === 0 && isWithinLimits(entry))
    return [...accepted, ...entries.filter((entry) => !isAccepted(entry) && isKept(entry))]
  })
}

function markEntry(entry: LexiconEntry, decision: Decision): LexiconEntry {
  const { target, status, note } = decision
  const spelling = hasTypedTarget(decision) && target !== entry.target ? { target, targetDisplay: target } : {}
  return { ...entry, ...spelling, status: status ?? undefined, note: note ?? undefined }
}
