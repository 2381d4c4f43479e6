<script setup lang="ts" generic="Row">
import { computed, ref, watch } from 'vue'
import { type Column, type Sort, sortRows, toTableModel } from './columns'
import DataTable from './DataTable.vue'
import EmptyState from './EmptyState.vue'
import ExportButtons from './ExportButtons.vue'
import PanelCard from './PanelCard.vue'

const props = defineProps<{
  title: string
  hint?: string
  rows: readonly Row[] | undefined
  columns: readonly Column<Row>[]
  emptyTitle?: string
  /** Notes that are included in every export of the table. */
  caveats?: readonly string[]
}>()
defineEmits<{ open: [row: Row] }>()
const slots = defineSlots<Record<string, (cell: { row: Row }) => unknown>>()
const current = defineModel<Row>('current')
const sort = ref<Sort>()
const cursor = ref(-1)
const sortedRows = computed(() => sortRows(props.rows ?? [], props.columns, sort.value))

watch(cursor, (index) => (current.value = sortedRows.value[index]))
watch(sortedRows, (rows) => (current.value = rows[cursor.value]))
</script>

<template>
  <PanelCard :title :hint>
    <template #actions>
      <slot name="actions" :row="sortedRows[cursor]" />
      <ExportButtons
        :name="title"
        :table="() => ({ ...toTableModel(sortedRows, columns, title), notes: caveats ?? [], caveats })"
      />
    </template>
    <EmptyState v-if="rows?.length === 0" :title="emptyTitle ?? 'No rows'" />
    <DataTable
      v-else-if="rows"
      v-model:sort="sort"
      v-model:cursor="cursor"
      :label="title"
      :rows="sortedRows"
      :columns
      @open="$emit('open', $event)"
    >
      <template v-for="(_, name) in slots" :key="name" #[name]="cell"><slot :name v-bind="cell" /></template>
    </DataTable>
  </PanelCard>
</template>
