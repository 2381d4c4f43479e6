import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import type { DecisionInput } from '../../src-main/glossary/review'
import { ACCEPTED_STATUSES } from '../../src-main/presentation/lexicon'
import { call } from '../shared/bridge'
import type { Run } from '../shared/entity-queries'
import { showError } from '../shared/notices'
import { useCall, withBusyState } from '../shared/use-data'
import type { Entry } from './queries'

export interface Review {
  /** Replaced only when entries are added or removed, so that a reviewed entry keeps its index. */
  readonly entries: Readonly<Ref<readonly Entry[] | undefined>>
  /** Incremented whenever an entry is mutated. */
  readonly edits: Readonly<Ref<number>>
  readonly counts: ComputedRef<Readonly<Record<'accepted' | 'rejected' | 'open', number>>>
  mark(entry: Entry, change: Pick<DecisionInput, 'status' | 'note'>): Promise<void>
  /** Saves decisions that add or remove entries, and returns the entry of the last decision. */
  revise(decisions: readonly DecisionInput[]): Promise<Entry | undefined>
}

export function getStatusGroup({ status }: Entry): 'accepted' | 'rejected' | 'open' {
  if (status === null) return 'open'
  return ACCEPTED_STATUSES.some((accepted) => accepted === status) ? 'accepted' : 'rejected'
}

export function useReview({ id: run, corpus }: Run): Review {
  const { data: loaded, error } = useCall('readReviewEntries', () => ({ run }))
  watch(error, (message) => message && showError(message))
  const entries = shallowRef<readonly Entry[]>()
  const edits = ref(0)
  watch(loaded, (rows) => (entries.value = rows))

  const counts = computed(() => {
    const totals = { accepted: 0, rejected: 0, open: 0, edits: edits.value }
    for (const entry of entries.value ?? []) totals[getStatusGroup(entry)]++
    return totals
  })

  async function mark(entry: Entry, change: Pick<DecisionInput, 'status' | 'note'>): Promise<void> {
    const { source, target, status, note } = entry
    const applyState = (state: object): void => void (Object.assign(entry, state), edits.value++)
    applyState(change)
    await call('saveDecisions', { corpus, run, changes: [{ source, target, ...change }] }).catch((error: unknown) => {
      applyState({ status, note })
      throw error
    })
  }

  async function revise(decisions: readonly DecisionInput[]): Promise<Entry | undefined> {
    const [source, target] = (await call('saveDecisions', { corpus, run, changes: decisions })).at(-1) ?? []
    entries.value = await call('readReviewEntries', { run })
    const wordEntries = entries.value.filter((entry) => entry.source === source)
    return wordEntries.find((entry) => entry.target === target) ?? wordEntries.at(0)
  }

  return {
    entries,
    edits,
    counts,
    mark: (...args) => withBusyState(() => mark(...args)),
    revise: (args) => withBusyState(() => revise(args))
  }
}
