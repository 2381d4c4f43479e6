import { computed, type Ref, ref, watch, type WritableComputedRef } from 'vue'
import type { Sort } from '../shared/columns'
import { showError } from '../shared/notices'
import { fetchRows, useAsyncState } from '../shared/use-data'
import { usePersistedState } from '../shared/view-state'
import { buildPairQuery, type PairFilter, type PairRow } from './pair-queries'

/** Every decision reloads the list, so a large corpus is listed in part until the user asks for more. */
const PAGE_SIZE = 2000

export interface PairList {
  readonly filter: Ref<PairFilter>
  readonly search: Ref<string>
  readonly sort: Ref<Sort | undefined>
  readonly rows: Readonly<Ref<readonly PairRow[] | undefined>>
  /** The ids of the selected documents, which other screens set to open a document. */
  readonly selection: WritableComputedRef<PairRow['documents']>
  readonly cursor: WritableComputedRef<number>
  loadMore(): void
}

export function usePairList(corpus: number): PairList {
  const [filter, search, sort, limit] = [ref<PairFilter>('all'), ref(''), ref<Sort>(), ref(PAGE_SIZE)]
  const selection = usePersistedState<PairRow['documents']>('documents', [null, null])
  const [pinnedSource, pinnedTarget] = selection.value.map((id) => id ?? -1)
  const { data: rows, error } = useAsyncState(
    () => ({
      query: buildPairQuery(filter.value, sort.value),
      parameters: { corpus, search: search.value, limit: limit.value, pinnedSource, pinnedTarget }
    }),
    ({ query, parameters }, signal) => fetchRows(query, parameters, signal)
  )
  watch(error, (message) => message && showError(message))
  watch([filter, sort], () => (selection.value = [null, null]))

  function findSelectedIndex(candidates: readonly PairRow[]): number {
    const exactIndex = candidates.findIndex(({ documents }) => String(documents) === String(selection.value))
    if (exactIndex >= 0) return exactIndex
    const hasSelectedDocument = ({ documents, isInUse }: PairRow): boolean =>
      isInUse && documents.some((id, side) => id !== null && id === selection.value[side])
    return Math.max(0, candidates.findIndex(hasSelectedDocument))
  }

  const cursor = computed({
    get: () => findSelectedIndex(rows.value ?? []),
    set: (index) => (selection.value = rows.value?.[index]?.documents ?? selection.value)
  })
  return { filter, search, sort, rows, selection, cursor, loadMore: () => void (limit.value += 5 * PAGE_SIZE) }
}
