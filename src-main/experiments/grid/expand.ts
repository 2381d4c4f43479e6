import { InputError } from '../../core/errors'
import { hashJson } from '../../core/hash'
import { resolveSettings } from '../../core/resolve-settings'
import type { Settings } from '../../core/setting'
import { createUnknownNameError } from '../../core/unknown-name-error'
import type { Method } from '../../methods/method'
import { getMethod } from '../../methods/registry'
import { getMethodSettings, isListSetting } from '../../methods/settings'
import type { Session, Watcher } from '../../pipeline/session'
import { planCorpus, type PlannedCorpus } from '../corpora/corpora'
import { createVocabularySpec, type VocabularySpec } from '../corpora/vocabulary'
import { toCorpusSource } from '../definition/source-spec'
import { type CorpusEntry, type ExperimentSpec, toGoldSpec, toMethodEntry } from '../definition/spec'
import { planGold, type PlannedGold } from '../gold/build-gold'
import { resolvePairSettings } from '../pairs/pair-settings'
import { planImport, type PlannedRun, planRun } from '../runs/plan-run'
import { checkSettings, type ListOptions, type RawSettings } from '../settings'

/** Per method and corpus. A larger grid is probably a typing error. */
const MAX_RUNS = 20_000

/** One run of the grid. An invalid one, such as a dependency method on untagged text, has `problem` and no `plan`. */
export interface GridRun {
  readonly method: Pick<Method, 'name' | 'title'>
  readonly label?: string
  readonly isImported?: boolean
  readonly settings: Settings
  readonly plan?: PlannedRun
  readonly problem?: string
}

export interface GridCorpus {
  readonly name: string
  readonly corpus: PlannedCorpus
  /** For gold samples and imports. It has the first value of each swept setting. */
  readonly vocabulary: VocabularySpec
  readonly golds: readonly PlannedGold[]
  readonly runs: readonly GridRun[]
  /** How its seed lexicons were read. */
  readonly notes: readonly string[]
}

type Sweeps = ReadonlyMap<string, readonly unknown[]>

/** A list of values is a sweep, except for a setting whose value is itself a list. */
function getSweepValues(name: string, value: unknown): readonly unknown[] {
  if (!Array.isArray(value) || isListSetting(name)) return [value]
  if (value.length === 0)
    throw new InputError(`The setting "${name}" has an empty list. Give it a value, or leave it out.`)
  return value
}

async function parseSweeps(values: RawSettings = {}, options: ListOptions): Promise<Sweeps> {
  const sweeps = new Map<string, unknown[]>()
  for (const [name, value] of Object.entries(values).filter(([, item]) => item !== undefined)) {
    const checkValue = async (item: unknown): Promise<unknown> => (await checkSettings({ [name]: item }, options))[name]
    sweeps.set(name, await Promise.all(getSweepValues(name, value).map(checkValue)))
  }
  return sweeps
}

/** The Cartesian product of the sweeps that `method` declares, with the seed innermost. */
function expandSweeps(sweeps: Sweeps, method: Method): RawSettings[] {
  const names = Object.keys(getMethodSettings(method)).filter((name) => sweeps.has(name))
  const ordered = names.sort((a, b) => Number(a === 'seed') - Number(b === 'seed'))
  if (ordered.reduce((count, name) => count * (sweeps.get(name)?.length ?? 1), 1) > MAX_RUNS)
    throw new InputError(`The settings make over ${MAX_RUNS} runs of ${method.name}. Shorten their lists.`)
  return ordered.reduce<RawSettings[]>(
    (product, name) =>
      product.flatMap((partial) => (sweeps.get(name) ?? []).map((value) => ({ ...partial, [name]: value }))),
    [{}]
  )
}

function planEntryCorpus(session: Session, entry: CorpusEntry): Promise<PlannedCorpus> {
  const { id, name, from, to, merge = [] } = entry
  if (id !== undefined) return planCorpus(session, id)
  const sources = [entry, ...merge].map(toCorpusSource)
  if (!from || !to)
    throw new InputError(`The corpus ${name ?? entry.path} needs its languages, as in "from: es, to: en".`)
  return planCorpus(session, { name, languages: [from, to], sources })
}

function assertUniqueNames(kind: string, items: readonly { name: string }[]): void {
  const names = items.map(({ name }) => name)
  const duplicate = names.find((name, index) => names.indexOf(name) < index)
  if (duplicate !== undefined)
    throw new InputError(`Two ${kind} are called "${duplicate}". Give each a "name" of its own.`)
}

async function planGridRun(corpus: PlannedCorpus, method: Method, values: RawSettings): Promise<GridRun> {
  const settings = resolveSettings(getMethodSettings(method), values, corpus.step.corpus)
  try {
    return { method, settings, plan: await planRun(corpus, method, values) }
  } catch (error) {
    if (error instanceof InputError) return { method, settings, problem: error.message }
    throw error
  }
}

async function expandCorpus(
  session: Session,
  spec: ExperimentSpec,
  entry: CorpusEntry,
  watcher?: Watcher
): Promise<GridCorpus> {
  const corpus = await planEntryCorpus(session, entry)
  const name = entry.name ?? corpus.name
  const notes = new Set<string>()
  const options = { languages: corpus.step.corpus.languages, onNote: (note: string) => void notes.add(note) }
  const decisions = await resolvePairSettings(session, corpus, watcher)
  const layers = [decisions, spec.settings, { seed: spec.seeds, annotator: entry.annotator }, entry.settings]
  const shared: Sweeps = new Map(
    (await Promise.all(layers.map((values) => parseSweeps(values, options)))).flatMap((layer) => [...layer])
  )
  const firstValues = Object.fromEntries([...shared].map(([setting, [value]]) => [setting, value]))
  const vocabulary = createVocabularySpec(corpus.step, firstValues)

  const runs = new Map<string, GridRun>()
  for (const { method: methodName, name: label, settings, corpora } of spec.methods.map(toMethodEntry)) {
    const method = getMethod(methodName)
    const overrides = await parseSweeps(settings, options)
    const declared = Object.keys(getMethodSettings(method))
    const undeclared = [...overrides.keys()].find((setting) => !declared.includes(setting))
    if (undeclared) throw createUnknownNameError(`setting of ${method.name}`, undeclared, declared)
    if (corpora && !corpora.includes(name)) continue
    for (const values of expandSweeps(new Map([...shared, ...overrides]), method)) {
      const run = { ...(await planGridRun(corpus, method, values)), label }
      runs.set(hashJson([method.name, label ?? null, run.settings]), run)
    }
  }
  for (const system of entry.imports ?? []) {
    const plan = await planImport(corpus, vocabulary, system)
    runs.set(system.name, { method: plan.method, label: system.name, isImported: true, settings: plan.settings, plan })
  }
  assertUniqueNames(`imports of ${name}`, entry.imports ?? [])
  const golds = await Promise.all(
    (entry.gold ?? []).map((gold) => planGold(session.workspace, toGoldSpec(gold), options))
  )
  assertUniqueNames(`gold sets of ${name}`, golds)
  return { name, corpus, vocabulary, golds, runs: [...runs.values()], notes: [...notes] }
}

/** Reads and validates every input of `spec`, and plans every run. Without `watcher`, nothing is saved. */
export async function expandGrid(session: Session, spec: ExperimentSpec, watcher?: Watcher): Promise<GridCorpus[]> {
  const grid: GridCorpus[] = []
  for (const entry of spec.corpora) grid.push(await expandCorpus(session, spec, entry, watcher))
  const names = grid.map(({ name }) => name)
  const methods = spec.methods.map(toMethodEntry)
  assertUniqueNames('corpora', grid)
  const labels = methods.map(
    ({ method, name }) => [`${method} ${name}`, { name: name ?? getMethod(method).title }] as const
  )
  assertUniqueNames('methods', [...new Map(labels).values()])
  const unknown = methods.flatMap(({ corpora = [] }) => corpora).find((name) => !names.includes(name))
  if (unknown !== undefined) throw createUnknownNameError('corpus', unknown, names)
  return grid
}
