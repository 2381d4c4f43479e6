<script setup lang="ts">
import { mdiClose } from '@mdi/js'
import { computed } from 'vue'
import { formatQuantity } from '../../src-main/presentation/numbers'
import type { Cell } from '../../src-main/presentation/table'
import type { Column } from '../shared/columns'
import { getSeedGroupLabel, runs } from '../shared/entities'
import TableCard from '../shared/TableCard.vue'
import { useRows } from '../shared/use-data'
import { navigateTo } from '../shared/view-state'
import { BUCKET_WORDS, type BucketWord } from './queries'

const props = defineProps<{ cell: Cell; compared: readonly number[]; kind: string; numbers: readonly number[] }>()
defineEmits<{ close: [] }>()
const words = useRows(BUCKET_WORDS, () => {
  const { cell, compared, kind, numbers } = props
  return { compared, kind, numbers, runs: cell.runs, goldSet: cell.goldSet, bucket: cell.bucket }
})
const seedCount = computed(() => props.cell.runs?.length ?? 1)
const system = computed(() => {
  const cellRuns = runs.value.filter(({ id }) => props.cell.runs?.includes(id))
  return cellRuns.length > 0 ? getSeedGroupLabel(cellRuns) : ''
})
const columns = computed((): Column<BucketWord>[] => [
  { key: 'source', title: 'Word' },
  { key: 'frequency', title: 'Frequency', decimals: 0 },
  { key: 'gold', title: 'Gold' },
  { key: 'answer', title: seedCount.value > 1 ? 'Best candidate (first seed)' : 'Best candidate' },
  { key: 'rank', title: 'Rank of gold', decimals: 0, width: '110px' },
  ...(seedCount.value > 1
    ? [{ key: 'hits', title: `Right in ${seedCount.value} seeds`, decimals: 0, width: '130px' }]
    : [])
])
</script>

<template>
  <TableCard
    title="Words of the bucket"
    :hint="`${system}, ${cell.bucket}: ${formatQuantity(words?.length ?? 0, 'word')}`"
    :rows="words"
    :columns
    @open="navigateTo('word', { word: $event.source })"
  >
    <template #actions
      ><v-btn :prepend-icon="mdiClose" size="small" variant="text" @click="$emit('close')"
        >Back to the figures</v-btn
      ></template
    >
    <template #answer="{ row }"
      ><span :class="{ gold: row.rank === 1 }">{{ row.answer }}</span></template
    >
  </TableCard>
</template>
