<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { DecisionInput } from '../../src-main/glossary/review'
import { type Column, type Sort, sortRows, toTableModel } from '../shared/columns'
import DataTable from '../shared/DataTable.vue'
import { textPrompt } from '../shared/dialogs'
import EmptyState from '../shared/EmptyState.vue'
import { getSideNames } from '../shared/entities'
import type { Corpus, Run } from '../shared/entity-queries'
import ExportButtons from '../shared/ExportButtons.vue'
import { formatCount, matchesSearch } from '../shared/format'
import PanelCard from '../shared/PanelCard.vue'
import SearchField from '../shared/SearchField.vue'
import { useRows } from '../shared/use-data'
import { usePersistedState } from '../shared/view-state'
import ConfidenceBar from './ConfidenceBar.vue'
import EntryPanel from './EntryPanel.vue'
import { ALTERNATIVES, type Entry } from './queries'
import StatusChip from './StatusChip.vue'
import TermDialog from './TermDialog.vue'
import { getStatusGroup, useReview } from './use-review'

const FILTERS = { open: 'To review', accepted: 'Accepted', rejected: 'Rejected' } as const

const props = defineProps<{ corpus: Corpus; run: Run }>()
const { entries, edits, counts, mark, revise } = useReview(props.run)
const names = getSideNames(props.corpus)
const filter = usePersistedState<keyof typeof FILTERS | 'all'>('reviewFilter', 'all')
const [search, cursor, sort, isAdding] = [ref(''), ref(0), ref<Sort>(), ref(false)]
const table = useTemplateRef<{ focus(): void }>('table')

const columns = computed((): Column<Entry>[] => [
  { key: 'term', title: names[0], width: 'minmax(90px, 1fr)' },
  { key: 'translation', title: names[1], width: 'minmax(90px, 1fr)' },
  entries.value?.some(({ confidence }) => confidence !== null)
    ? { key: 'confidence', title: 'Confidence', decimals: 2, width: '112px' }
    : { key: 'score', title: 'Score', decimals: 3 },
  { key: 'frequency', title: 'Frequency', decimals: 0, width: '92px' },
  { key: 'status', title: 'Status', width: '100px' },
  { key: 'note', title: 'Note', width: 'minmax(60px, 0.8fr)' }
])
const rows = computed(() => {
  const isShown = (entry: Entry): boolean =>
    (filter.value === 'all' || getStatusGroup(entry) === filter.value) &&
    matchesSearch(`${entry.term} ${entry.translation} ${entry.note ?? ''}`, search.value.trim())
  return sortRows(entries.value?.filter(isShown) ?? [], columns.value, sort.value)
})
const defaultOrder = computed(() => (columns.value[2].key === 'confidence' ? 'surest' : 'most frequent'))
const entry = computed(() => rows.value.at(Math.min(cursor.value, rows.value.length - 1)))
const alternatives = useRows(ALTERNATIVES, () => ({ run: props.run.id, source: entry.value?.source }))

watch([filter, search, sort], () => (cursor.value = 0))
watch(table, (current, previous) => !previous && document.activeElement?.tagName !== 'INPUT' && current?.focus())

function setStatus(status: 'accepted' | 'rejected'): unknown {
  const current = entry.value
  cursor.value = Math.min(cursor.value + 1, rows.value.length - 1)
  // Accepting a corrected or added entry keeps its status.
  return current && mark(current, { status: getStatusGroup(current) === status ? current.status : status })
}

async function applyDecisions(decisions: readonly DecisionInput[]): Promise<void> {
  const index = rows.value.indexOf((await revise(decisions)) as Entry)
  await nextTick()
  if (index >= 0) cursor.value = index
}

/** Moves the note to the new `target`. */
function correctEntry({ source, target: previous, status, note }: Entry, target: string): Promise<void> {
  if (target === previous) return applyDecisions([{ source, target, status: 'accepted' }])
  const withdrawn = status === 'rejected' ? [] : [{ source, target: previous, status: null, note: '' }]
  const correction = {
    source,
    target,
    status: status === 'added' ? status : 'corrected',
    note: note ?? undefined
  } as const
  return applyDecisions([...withdrawn, correction])
}

function promptForCorrection(current: Entry): void {
  const save = (text: string): Promise<void> => correctEntry(current, text)
  textPrompt.value = { title: `Correct “${current.term}”`, label: names[1], value: current.translation, save }
}

function promptForNote(current: Entry): void {
  const save = (note: string): Promise<void> => mark(current, { note })
  textPrompt.value = {
    title: `Note on “${current.term}”`,
    label: 'Note',
    value: current.note ?? '',
    allowsEmpty: true,
    save
  }
}

function runShortcut(key: string): unknown {
  const current = entry.value
  if (key === 't') return (isAdding.value = true)
  if (!current) return undefined
  const { source, target } = current
  if (key === 'a' || key === 'r') return setStatus(key === 'a' ? 'accepted' : 'rejected')
  if (key === 'u') return applyDecisions([{ source, target, status: null }])
  if (key === 'c') return promptForCorrection(current)
  if (key === 'n') return promptForNote(current)
  const alternative = alternatives.value?.[Number(key) - 1]
  return alternative?.source === source && correctEntry(current, alternative.target)
}

function onKey(event: KeyboardEvent): unknown {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey
  if (hasModifier || event.target instanceof HTMLInputElement || !/^[arcntu1-5]$/i.test(event.key)) return undefined
  event.preventDefault()
  return runShortcut(event.key.toLowerCase())
}
</script>

<template>
  <div class="row">
    <v-btn-toggle v-model="filter">
      <v-btn value="all" :aria-pressed="filter === 'all'">All</v-btn>
      <v-btn v-for="(title, group) in FILTERS" :key="group" :value="group" :aria-pressed="filter === group"
        >{{ title }} · {{ formatCount(counts[group]) }}</v-btn
      >
    </v-btn-toggle>
    <SearchField v-model="search" label="Find a term" width="200" />
    <span class="fill" />
    <v-btn variant="text" @click="isAdding = true">Add a term <kbd class="ml-2">T</kbd></v-btn>
  </div>
  <div v-if="entries" class="columns fill" style="grid-template-columns: minmax(0, 1fr) 340px" @keydown="onKey">
    <PanelCard title="Entries" :hint="formatCount(rows.length) + (sort ? '' : `, the ${defaultOrder} first`)">
      <template #actions
        ><ExportButtons name="Entries" :table="() => toTableModel(rows, columns, 'Entries')"
      /></template>
      <DataTable
        v-if="entry"
        ref="table"
        v-model:cursor="cursor"
        v-model:sort="sort"
        label="Entries"
        :rows
        :columns
        @open="runShortcut('c')"
      >
        <template #translation="{ row }"
          ><span :key="edits" :class="{ 'text-decoration-line-through muted': row.status === 'rejected' }">{{
            row.translation
          }}</span></template
        >
        <template #confidence="{ row }"><ConfidenceBar :confidence="row.confidence" /></template>
        <template #status="{ row }"><StatusChip :status="row.status" /></template>
      </DataTable>
      <EmptyState v-else title="No entry here" text="Choose another filter, or add a term of your own." />
    </PanelCard>
    <EntryPanel
      v-if="entry && run.vocabulary"
      :entry="{ ...entry }"
      :data-edits="edits"
      :alternatives="alternatives ?? []"
      :vocabulary="run.vocabulary"
      :names
      @shortcut="(key) => (table?.focus(), runShortcut(key))"
    />
  </div>
  <TermDialog v-if="isAdding" :names :save="(decision) => applyDecisions([decision])" @close="isAdding = false" />
</template>
