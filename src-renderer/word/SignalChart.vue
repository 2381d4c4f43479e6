<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { computed } from 'vue'
import { SERIES_COLOURS } from '../../src-main/presentation/colours'
import ChartCard from '../shared/ChartCard.vue'
import type { Column } from '../shared/columns'
import { createPlainChart } from '../shared/plain-chart'
import { useRows } from '../shared/use-data'
import { CONTRIBUTIONS } from './queries'

interface SignalRow {
  readonly title: string
  /** In the order of `scores`. */
  readonly values: readonly number[]
}

const CHARTED_CANDIDATE_COUNT = 2

const props = defineProps<{ run: number; word: string }>()
const contributions = useRows(CONTRIBUTIONS, () => ({ ...props }))
const scores = computed(() => new Map(contributions.value?.map(({ target, score }) => [target, score])))
const signals = computed((): SignalRow[] => {
  const rows = contributions.value ?? []
  return [...new Set(rows.map(({ title }) => title))]
    .map((title) => ({ title, values: rows.flatMap((row) => (row.title === title ? row.contribution : [])) }))
    .filter(({ values }) => values.some((value) => value !== 0))
})
const columns = computed((): Column<SignalRow>[] => [
  { key: 'title', title: 'Signal' },
  ...[...scores.value.keys()].map(createCandidateColumn)
])

function createCandidateColumn(title: string, index: number): Column<SignalRow> {
  return { key: `${index}`, title, decimals: 2, width: '76px', value: ({ values }) => values[index] }
}

function buildOption(dark: boolean): EChartsOption {
  const series = [...scores.value.keys()].slice(0, CHARTED_CANDIDATE_COUNT).map((name, index) => {
    const data = signals.value.map(({ values }) => Number(values[index].toFixed(2)))
    return { type: 'bar' as const, name, color: SERIES_COLOURS[index], barGap: '10%', data }
  })
  const data = signals.value.map(({ title }) => title)
  const yAxis = { type: 'category', data, inverse: true, axisLabel: { interval: 0 } } as const
  return createPlainChart(dark, { type: 'value', name: 'Part of the score' }, yAxis, { legend: {}, series })
}
</script>

<template>
  <ChartCard
    v-if="scores.size > 0"
    title="What each signal adds"
    hint="Fusion's best two"
    :option="buildOption"
    :rows="[...signals, { title: 'Score', values: [...scores.values()] }]"
    :columns
    style="min-height: 330px"
  />
</template>
