import { computed } from 'vue'
import { markSeedLexicon } from '../../src-main/presentation/run-title'
import { call } from './bridge'
import { CORPORA, type Corpus, EXPERIMENTS, GOLD_SETS, type GoldSet, type Run, RUNS } from './entity-queries'
import { getLanguageName } from './format'
import { fetchRows, useAsyncState } from './use-data'
import { usePersistedChoice } from './view-state'
import { workspaces } from './workspace'

/** The entity lists that most screens use, loaded once for all of them. */
const entities = useAsyncState(
  () => workspaces.value?.open?.file,
  async (file, signal) => {
    const [catalogue, corpora, goldSets, experiments, runs] = await Promise.all([
      call('getCatalogue', null),
      fetchRows(CORPORA, {}, signal),
      fetchRows(GOLD_SETS, {}, signal),
      fetchRows(EXPERIMENTS, {}, signal),
      fetchRows(RUNS, {}, signal)
    ])
    return { file, catalogue, corpora, goldSets, experiments, runs }
  }
)

export const entitiesError = entities.error
export const areEntitiesLoaded = computed(() => entities.data.value?.file === workspaces.value?.open?.file)
export const catalogue = computed(() => entities.data.value?.catalogue)
export const corpora = computed(() => entities.data.value?.corpora ?? [])
export const goldSets = computed(() => entities.data.value?.goldSets ?? [])
export const experiments = computed(() => entities.data.value?.experiments ?? [])
export const runs = computed(() => entities.data.value?.runs ?? [])

/** The selected corpus and gold set are shared by all screens. */
export const corpusId = usePersistedChoice('corpus', () => corpora.value.map(({ id }) => id))
export const corpus = computed(() => corpora.value.find(({ id }) => id === corpusId.value))
export const corpusRuns = computed(() =>
  runs.value.filter((run) => run.corpus === corpusId.value && run.status === 'done')
)
export const corpusGoldSets = computed(() => goldSets.value.filter((set) => set.corpus === corpusId.value))
export const goldSetId = usePersistedChoice('goldSet', () => corpusGoldSets.value.map(({ id }) => id))

export function getMethodTitle(method: string): string {
  return catalogue.value?.methods.find(({ name }) => name === method)?.title ?? method
}

export function getRunTitle({ name, method, hasSeedLexicon }: Run): string {
  return markSeedLexicon(name ?? getMethodTitle(method), hasSeedLexicon)
}

/** The run's title, with the settings that distinguish it if the title does not. */
export function getRunLabel(run: Run): string {
  return getRunTitle(run) + (run.variant && !run.isNamed ? ` (${run.variant})` : '')
}

/** The label of `seeds`, runs that differ only in their seed. A run's name is used only if it is the sole run. */
export function getSeedGroupLabel(seeds: readonly Run[]): string {
  const unnamed = seeds.find(({ isNamed }) => !isNamed)
  const run = unnamed ?? (seeds.length > 1 ? { ...seeds[0], name: null, isNamed: false } : seeds[0])
  return getRunLabel({ ...run, variant: run.seedlessVariant })
}

/** The language names of the two sides, with a suffix if they are equal. */
export function getSideNames({ languages }: Pick<Corpus, 'languages'>): [string, string] {
  const [source, target] = languages.map(getLanguageName)
  return source === target ? [`${source} (source)`, `${target} (target)`] : [source, target]
}

export function describeLanguages({ languages }: Pick<Corpus, 'languages'>): string {
  return languages.map(getLanguageName).join(' → ')
}

/** Imported runs share a method, so their key is their name. */
export function getSystemKey({ isImported, method, name }: Run): string {
  return (isImported ? name : null) ?? method
}

export function findScoredGoldSets(scoredRuns: readonly Run[]): GoldSet[] {
  return goldSets.value.filter(({ id }) => scoredRuns.some((run) => run.goldSets.includes(id)))
}

/** Each method's latest run on the corpus, in the order of the methods. */
export const latestRuns = computed(() => {
  const order = catalogue.value?.methods.map(({ name }) => name) ?? []
  const getIndex = ({ method }: Run): number => (order.includes(method) ? order.indexOf(method) : order.length)
  // An imported run's name may equal a method's, so its id is the key.
  const getKey = ({ id, isImported, method }: Run): number | string => (isImported ? id : method)
  return [...new Map(corpusRuns.value.map((run) => [getKey(run), run])).values()].sort(
    (a, b) => getIndex(a) - getIndex(b)
  )
})

export const defaultRun = computed(
  () => latestRuns.value.find(({ method }) => method === catalogue.value?.defaultMethod) ?? corpusRuns.value.at(-1)
)
