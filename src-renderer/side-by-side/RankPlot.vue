<script setup lang="ts">
import type { EChartsOption, TooltipComponentFormatterCallbackParams } from 'echarts'
import { computed } from 'vue'
import { getMethodColour } from '../../src-main/presentation/colours'
import ChartCard from '../shared/ChartCard.vue'
import type { Column } from '../shared/columns'
import { createPlainChart } from '../shared/plain-chart'
import type { ComparedWord } from './queries'

const MAX_TOOLTIP_WORDS = 4
const COLUMNS: Column<ComparedWord>[] = [
  { key: 'source', title: 'Word' },
  { key: 'a', title: 'A', value: ({ ranks }) => ranks[0], decimals: 0, width: '64px' },
  { key: 'b', title: 'B', value: ({ ranks }) => ranks[1], decimals: 0, width: '64px' }
]

const props = defineProps<{ words: readonly ComparedWord[]; method: string }>()
defineEmits<{ select: [word: string] }>()

/** The axis maximum, at which unranked words are plotted. */
const axisMax = computed(() => {
  const maxRank = props.words.reduce((max, { ranks }) => Math.max(max, ranks[0] ?? 0, ranks[1] ?? 0), 9)
  return 10 ** Math.ceil(Math.log10(maxRank + 1))
})
const points = computed(() => {
  const byRanks = new Map<string, { value: number[]; words: string[] }>()
  for (const { source, ranks } of props.words) {
    const value = [ranks[0] ?? axisMax.value, ranks[1] ?? axisMax.value]
    if (byRanks.get(String(value))?.words.push(source) === undefined)
      byRanks.set(String(value), { value, words: [source] })
  }
  return [...byRanks.values()]
})

function buildOption(dark: boolean): EChartsOption {
  const createAxis = (name: string) => ({ type: 'log', name, min: 1, max: axisMax.value }) as const
  const data = points.value.map(({ value, words }) => {
    const suffix = words.length > MAX_TOOLTIP_WORDS ? ` and ${words.length - MAX_TOOLTIP_WORDS} more` : ''
    const name = words.slice(0, MAX_TOOLTIP_WORDS).join(', ') + suffix
    return { value, name, symbolSize: Math.min(26, 4 + 2 * Math.sqrt(words.length)) }
  })
  const markLine = {
    silent: true,
    symbol: 'none',
    lineStyle: { color: '#888888' },
    data: [[{ coord: [1, 1] }, { coord: [axisMax.value, axisMax.value] }] as [{ coord: number[] }, { coord: number[] }]]
  }
  const formatter = (point: TooltipComponentFormatterCallbackParams): string => {
    const [{ name, value }] = [point].flat()
    return `${name}\nRanks ${[value].flat().join(' and ')}`
  }
  return createPlainChart(dark, createAxis('Rank in A'), createAxis('Rank in B'), {
    tooltip: { trigger: 'item', formatter },
    series: { type: 'scatter', color: getMethodColour(props.method), itemStyle: { opacity: 0.6 }, data, markLine }
  })
}
</script>

<template>
  <ChartCard
    title="Rank against rank"
    :option="buildOption"
    :rows="words"
    :columns="COLUMNS"
    @select="(_, point) => $emit('select', points[point].words[0])"
  >
    <p class="muted small px-4 pb-3">
      Above the line, A ranks the gold translation better. An unranked word is on the far edge.
    </p>
  </ChartCard>
</template>
