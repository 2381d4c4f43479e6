<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { SERIES_COLOURS } from '../../src-main/presentation/colours'
import ChartCard from './ChartCard.vue'
import type { Column } from './columns'
import { createPlainChart } from './plain-chart'

type Point = readonly [sweep: number, logLikelihood: number]

const COLUMNS: Column<Point>[] = [
  { key: 'sweep', title: 'Sweep', value: ([sweep]) => sweep, decimals: 0 },
  { key: 'value', title: 'Log-likelihood', value: ([, value]) => value, decimals: 4, width: '1fr' }
]

const props = defineProps<{ points: readonly Point[] }>()

function buildOption(dark: boolean): EChartsOption {
  const data = props.points.map(([x, y]) => [x, Number(y.toFixed(4))])
  const series = { type: 'line', color: SERIES_COLOURS[0], showSymbol: false, data } as const
  const xAxis = { type: 'value', name: 'Sweep', splitLine: { show: false } } as const
  return createPlainChart(dark, xAxis, { type: 'value', scale: true }, { series })
}
</script>

<template>
  <ChartCard
    title="Log-likelihood"
    hint="Per token. It levels off as the model settles"
    :option="buildOption"
    :rows="points"
    :columns="COLUMNS"
  />
</template>
