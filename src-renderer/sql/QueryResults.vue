<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import type { QueryResult } from '../../src-main/api/queries'
import { formatQuantity } from '../../src-main/presentation/numbers'
import { call } from '../shared/bridge'
import type { Column } from '../shared/columns'
import { saveAs } from '../shared/export'
import TableCard from '../shared/TableCard.vue'

type Row = QueryResult['rows'][number]

const props = defineProps<{ sql: string; result: QueryResult; seconds: number; cellLimit: number }>()
const isExporting = ref(false)
const controller = new AbortController()
const columns = computed(() =>
  props.result.columns.map((title, index): Column<Row> => ({ key: `${index}`, title, value: (row) => row[index] }))
)
const hasTruncatedCells = computed(() =>
  props.result.rows.some((row) => row.some((value) => typeof value === 'string' && value.length > props.cellLimit))
)
const hint = computed(() => {
  const { rows, truncated } = props.result
  return `${truncated ? 'The first ' : ''}${formatQuantity(rows.length, 'row')} in ${props.seconds.toFixed(2)} s${hasTruncatedCells.value ? '; long texts are cut' : ''}`
})

async function exportAll(): Promise<void> {
  isExporting.value = true
  const write = (file: string): Promise<void> =>
    call('exportQuery', { sql: props.sql, file }, { signal: controller.signal })
  await saveAs('Result', 'csv', write).finally(() => (isExporting.value = false))
}

onBeforeUnmount(() => controller.abort())
</script>

<template>
  <TableCard title="Result" :hint :rows="result.rows" :columns class="fill">
    <template #actions>
      <v-btn
        v-if="result.truncated || hasTruncatedCells"
        size="small"
        variant="tonal"
        :disabled="isExporting"
        @click="exportAll"
        >Export it in full…</v-btn
      >
    </template>
  </TableCard>
</template>
