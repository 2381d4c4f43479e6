import { GIVEN_ALIGNMENT } from '../alignment/settings'
import { InputError } from '../core/errors'
import { groupBy } from '../core/group-by'
import type { Settings } from '../core/setting'
import { formatSetting } from '../evaluate/signature'
import { METHODS } from '../methods/registry'
import { getMethodSettings } from '../methods/settings'
import { markSeedLexicon } from '../presentation/run-title'
import { type ComparedRun, listComparedRuns } from '../workspace/comparison'
import { findExperiment } from '../workspace/experiments'
import type { Workspace } from '../workspace/workspace'
import type { Scope } from './request'

/** A method with one choice of settings on one gold set. Its runs differ only in their seeds. */
export interface System extends Pick<ComparedRun, 'corpus' | 'gold' | 'goldSet' | 'label' | 'isStandaloneImport'> {
  /** The name of a built-in method, or the title of an imported system. */
  readonly method: string
  /** Shared by a method's settings and seeds. Tests and choices group by it, so renaming a run changes no result. */
  readonly title: string
  /** The name that all its runs have, if that is not `title`. */
  readonly name: string | null
  /** False for a label that several runs of its corpus share. */
  readonly hasUniqueName: boolean
  /** The name in tables and captions. */
  readonly displayName: string
  /** The lower-case names by which `where`, `baseline` and `gains` can refer to it. */
  readonly aliases: readonly string[]
  /** The size of its seed lexicon. */
  readonly seedPairCount: number
  /** The length of an imported ranking's longest list; Infinity where the whole vocabulary is ranked. */
  readonly cut: number
  readonly settings: ReadonlyMap<string, string>
  readonly runs: readonly ComparedRun[]
  /** The runs that have been evaluated. */
  readonly scored: readonly ComparedRun[]
}

export async function listRunsInScope(workspace: Workspace, scope: Scope): Promise<ComparedRun[]> {
  const experiment = scope.experiment === undefined ? undefined : await findExperiment(workspace, scope.experiment)
  const runs = (await listComparedRuns(workspace, experiment?.id)).filter(
    ({ run, goldSet }) => (scope.runs?.includes(run) ?? true) && (scope.goldSets?.includes(goldSet) ?? true)
  )
  if (runs.length > 0) return runs
  throw new InputError(
    `${experiment ? `The experiment "${experiment.name}"` : 'The workspace'} has no run with a gold set, so there ` +
      'is nothing to compare. Add a gold set to its corpus.'
  )
}

interface DescribedRun extends Pick<System, 'title' | 'name' | 'settings' | 'seedPairCount'> {
  readonly run: ComparedRun
  readonly seed: unknown
  readonly isImported: boolean
}

function describeRun(run: ComparedRun, keepSeeds: boolean): DescribedRun {
  const method = METHODS.find(({ name }) => name === run.method)
  const stored = JSON.parse(run.settings) as Settings
  const lacksAlignment = method && !('alignment' in stored) && 'alignment' in getMethodSettings(method)
  const { seed, ...otherSettings } = lacksAlignment ? { ...stored, ...GIVEN_ALIGNMENT } : stored
  const kept = Object.entries(keepSeeds && seed !== undefined ? { ...otherSettings, seed } : otherSettings)
  const seedLexicon = otherSettings['seed-lexicon']
  return {
    run,
    seed,
    isImported: !method,
    title: method ? (run.label ?? method.title) : (run.name ?? run.label ?? run.method),
    name: method && run.name !== run.label ? run.name : null,
    settings: new Map(kept.map(([name, value]) => [name, formatSetting(value)])),
    seedPairCount: Array.isArray(seedLexicon) ? seedLexicon.length : 0
  }
}

/** Appends the run's id, or the method, to a name that would otherwise put different systems in one row. */
function disambiguateNames(described: readonly DescribedRun[]): DescribedRun[] {
  const methodRuns = described.filter(({ isImported }) => !isImported)
  const methodsByTitle = new Map(
    groupBy(methodRuns, ({ title }) => [title.toLowerCase()]).map((group) => [
      group[0].title.toLowerCase(),
      new Set(group.map(({ run }) => run.method))
    ])
  )
  const getRunName = ({ isImported, title, name }: DescribedRun): string | null => (isImported ? title : name)
  const namedRuns = described.filter((member) => getRunName(member) !== null)
  const duplicates = new Set(
    groupBy(namedRuns, (member) => [member.run.corpus, getRunName(member)?.toLowerCase()])
      .filter((group) => new Set(group.map(({ run, title, isImported }) => (isImported ? run.run : title))).size > 1)
      .flat()
  )
  return described.map((member) => {
    const { run, title, isImported } = member
    const runName = getRunName(member)
    const key = runName?.toLowerCase() ?? ''
    const isOtherTitle = methodsByTitle.has(key) && (isImported || key !== title.toLowerCase())
    const uniqueName =
      duplicates.has(member) || isOtherTitle ? `${runName} (${isImported ? `run ${run.run}` : title})` : runName
    if (isImported) return { ...member, title: uniqueName ?? title }
    const isSharedTitle = run.label !== null && (methodsByTitle.get(title.toLowerCase())?.size ?? 0) > 1
    return { ...member, name: uniqueName, title: isSharedTitle ? `${title} (${run.method})` : title }
  })
}

export function groupIntoSystems(runs: readonly ComparedRun[], keepSeeds: boolean): System[] {
  const described = disambiguateNames(runs.map((run) => describeRun(run, keepSeeds)))
  const sharedNameRuns = new Set(
    groupBy(described, ({ run, name, title }) => [run.corpus, name ?? title])
      .filter((group) => new Set(group.map(({ run }) => run.run)).size > 1)
      .flat()
  )
  const titles = new Set(described.map(({ run, title }) => `${run.corpus}\n${title.toLowerCase()}`))
  return groupBy(described, ({ run, title, settings }) => [
    run.corpus,
    run.goldSet,
    run.gold,
    title,
    [...settings].sort().join()
  ]).map((group) => {
    const [{ run, title, settings, isImported, seedPairCount }] = group
    // Of runs with equal settings and seed from different program versions, the newest is kept.
    const members = [...new Map(group.map((member) => [member.seed, member])).values()]
    const { corpus, gold, goldSet, cut, targets, isStandaloneImport } = run
    const name = members.every((member) => member.name === members[0].name) ? members[0].name : null
    const displayName = markSeedLexicon(name ?? title, seedPairCount > 0)
    // An experiment's tables still find a renamed import by its label, unless that is now another system's title.
    const isLabelFree = !titles.has(`${corpus}\n${run.label?.toLowerCase()}`)
    const declaredName = run.label === null ? (isImported ? null : run.method) : isLabelFree ? run.label : null
    const aliases = [title, markSeedLexicon(title, seedPairCount > 0), name, displayName, declaredName]
    return {
      corpus,
      gold,
      goldSet,
      title,
      name,
      displayName,
      settings,
      seedPairCount,
      isStandaloneImport,
      label: isImported ? title : run.label,
      method: isImported ? title : run.method,
      hasUniqueName: !sharedNameRuns.has(members[0]),
      aliases: aliases.flatMap((alias) => alias?.toLowerCase() ?? []),
      cut: cut !== null && cut < (targets ?? Infinity) ? cut : Infinity,
      runs: members.map((member) => member.run),
      scored: members.flatMap((member) => (member.run.stage === null ? [] : member.run))
    }
  })
}

/** The settings that distinguish a corpus's systems, without those that others determine (alpha, by topics). */
export function findDifferingSettings(systems: readonly System[], known: readonly string[] = []): string[] {
  const found = [...known]
  const groupSystems = (): System[][] =>
    groupBy(systems, ({ corpus, label, settings }) => [corpus, label, ...found.map((name) => settings.get(name))])
  let groups = groupSystems()
  for (const name of new Set(systems.flatMap(({ settings }) => [...settings.keys()]))) {
    if (groups.every((group) => new Set(group.flatMap(({ settings }) => settings.get(name) ?? [])).size < 2)) continue
    found.push(name)
    groups = groupSystems()
  }
  return found.slice(known.length)
}

export function hasAlias({ aliases }: System, name: string): boolean {
  return aliases.includes(name.toLowerCase())
}

/** Whether a setting's text is `value`, ignoring case and number notation. */
export function isSameValue(text: string | undefined, value: unknown): boolean {
  return text?.toLowerCase() === String(value).toLowerCase() || Number(text) === Number(String(value))
}
