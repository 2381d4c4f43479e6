<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { formatMrrAtCut, NO_RESULT } from '../../src-main/presentation/cell-text'
import { formatQuantity } from '../../src-main/presentation/numbers'
import type { Column } from '../shared/columns'
import { pendingDeletion } from '../shared/dialogs'
import { corpora, getRunTitle, getSystemKey } from '../shared/entities'
import { promptForName, promptForNote } from '../shared/entity-actions'
import type { Run } from '../shared/entity-queries'
import { matchesSearch, toSentenceCase } from '../shared/format'
import MethodDot from '../shared/MethodDot.vue'
import SearchField from '../shared/SearchField.vue'
import TableCard from '../shared/TableCard.vue'
import TrustBanner from '../shared/TrustBanner.vue'
import { useRows } from '../shared/use-data'
import { RUN_ROWS, type RunRow } from './queries'

type Row = Run & RunRow & { readonly title: string; readonly corpusName: string }

const props = defineProps<{ runs: readonly Run[] }>()
const runRows = useRows(RUN_ROWS)
const search = ref('')
const current = ref<Row>()
const checkedIds = reactive(new Set<number>())

const allRows = computed(() => {
  const runs = new Map(props.runs.map((run) => [run.id, run]))
  const names = new Map(corpora.value.map(({ id, name }) => [id, name]))
  return runRows.value?.flatMap((row): Row[] => {
    const run = runs.get(row.id)
    return run ? [{ ...run, ...row, title: getRunTitle(run), corpusName: names.get(run.corpus) ?? '' }] : []
  })
})
const rows = computed(() => {
  const words = search.value.split(/\s+/).filter(Boolean)
  const getSearchText = (row: Row): string =>
    [row.title, row.method, row.corpusName, row.gold, row.variant, row.status, formatStatus(row), row.note].join(' ')
  return allRows.value?.filter((row) => words.every((word) => matchesSearch(getSearchText(row), word)))
})
const selectedIds = computed(() => {
  const ids = [...new Set(rows.value?.map(({ id }) => id).filter((id) => checkedIds.has(id)))]
  return ids.length > 0 || !current.value ? ids : [current.value.id]
})

const isUntrusted = ({ trust }: Row): boolean => trust?.isTrusted === false
const formatStatus = (row: Row): string =>
  isUntrusted(row) ? 'Untrusted' : row.status === 'pending' ? 'Waiting' : toSentenceCase(row.status)
const formatTruncatedMrr = ({ mrrAtCut, cut }: Row): string | null =>
  mrrAtCut === null || cut === null ? null : formatMrrAtCut(mrrAtCut.toFixed(3), cut)
const showIfAny = (predicate: (row: Row) => unknown, column: Column<Row>): Column<Row>[] =>
  allRows.value?.some(predicate) ? [column] : []

const columns = computed((): Column<Row>[] => [
  { key: 'select', title: 'Select', width: '32px', isControl: true },
  { key: 'title', title: 'Run', width: 'minmax(130px, 1.8fr)' },
  { key: 'corpusName', title: 'Corpus', width: 'minmax(90px, 1fr)' },
  ...showIfAny(({ goldSets }) => goldSets.length > 1, { key: 'gold', title: 'Gold set', width: '90px' }),
  ...showIfAny(({ variant }) => variant, { key: 'variant', title: 'Settings', width: 'minmax(100px, 1.8fr)' }),
  { key: 'status', title: 'Status', width: '84px', value: formatStatus },
  ...showIfAny(({ trust }) => trust, {
    key: 'trust',
    title: 'Comparability',
    decimals: 2,
    width: '108px',
    value: ({ trust }) => trust?.comparability
  }),
  { key: 'acc1', title: 'Acc@1', decimals: 3, width: '70px' },
  { key: 'mrr', title: 'MRR', decimals: 3, width: '62px' },
  ...showIfAny(({ cut }) => cut !== null, {
    key: 'mrrAtCut',
    title: 'MRR@n',
    width: '116px',
    value: formatTruncatedMrr
  }),
  { key: 'coverage', title: 'Coverage', decimals: 2, width: '84px' },
  { key: 'seconds', title: 'Seconds', decimals: 1, width: '78px' },
  { key: 'megabytes', title: 'Peak MB', decimals: 0, width: '78px' },
  { key: 'note', title: 'Note', width: 'minmax(50px, 0.6fr)' }
])

const caveats = computed(() =>
  rows.value?.some(({ hasSeedLexicon }) => hasSeedLexicon)
    ? ['A run with a seed lexicon is scored without the gold words that are in it.']
    : []
)

const toggleRun = (id: number): unknown => checkedIds.delete(id) || checkedIds.add(id)
const renameRun = ({ id, name }: Row): unknown => promptForName('run', id, name ?? '')
const editNote = ({ id, note }: Row): unknown => promptForNote('run', id, note)
const deleteRuns = (): unknown =>
  selectedIds.value.length > 0 && (pendingDeletion.value = { kind: 'run', ids: selectedIds.value })
function toggleAll(event: Event): void {
  checkedIds.clear()
  if ((event.target as HTMLInputElement).checked) rows.value?.forEach(({ id }) => checkedIds.add(id))
}
function onKey({ key, target }: KeyboardEvent): void {
  if ((target as HTMLElement).role !== 'grid' || !current.value) return
  if (key === 'Delete') deleteRuns()
  if (key === ' ') toggleRun(current.value.id)
}
</script>

<template>
  <TableCard
    v-model:current="current"
    title="Runs"
    :hint="rows && formatQuantity(rows.length, 'row')"
    :rows
    :columns
    :caveats
    empty-title="No run matches"
    class="fill"
    @open="renameRun"
    @keydown="onKey"
  >
    <template #actions>
      <SearchField v-model="search" label="Filter the runs" width="220" />
      <v-btn size="small" variant="text" :disabled="!current" @click="current && renameRun(current)">Rename…</v-btn>
      <v-btn size="small" variant="text" :disabled="!current" @click="current && editNote(current)">Note…</v-btn>
      <v-btn size="small" variant="text" :disabled="selectedIds.length === 0" @click="deleteRuns"
        >Delete{{ selectedIds.length > 1 ? ` ${selectedIds.length}` : '' }}…</v-btn
      >
    </template>
    <template #head-select><input type="checkbox" aria-label="Select all" @change="toggleAll" /></template>
    <template #select="{ row }"
      ><input
        type="checkbox"
        tabindex="-1"
        :aria-label="`Select ${row.title}`"
        :checked="checkedIds.has(row.id)"
        @change="toggleRun(row.id)"
    /></template>
    <template #title="{ row }"><MethodDot :method="getSystemKey(row)" />{{ row.title }}</template>
    <template #status="{ row }"
      ><span :class="{ 'text-warning font-weight-bold': isUntrusted(row) }">{{ formatStatus(row) }}</span></template
    >
    <template #mrr="{ row }">{{ row.cut === null ? row.mrr?.toFixed(3) : NO_RESULT }}</template>
  </TableCard>
  <TrustBanner v-if="current" :trust="current.trust" />
  <v-alert v-if="current?.status === 'failed'" type="error">{{ current.error }}</v-alert>
  <p v-else-if="current" class="code muted flex-0-0" style="overflow-wrap: anywhere">
    Signature: {{ current.signature }}
  </p>
  <p v-else class="muted small flex-0-0">
    Choose a run to see its signature. Here each run is scored on the gold words that it covers itself.
    {{ caveats.join(' ') }}
  </p>
</template>
