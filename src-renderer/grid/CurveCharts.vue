<script setup lang="ts">
import { computed } from 'vue'
import type { CompareRequest } from '../../src-main/analysis/compare'
import { buildChartOption } from '../../src-main/presentation/chart'
import type { TableModel } from '../../src-main/presentation/table'
import ChartCard from '../shared/ChartCard.vue'
import { corpora, findScoredGoldSets } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import { toSentenceCase } from '../shared/format'
import { METRICS } from '../shared/metrics'
import { useCall } from '../shared/use-data'
import { usePersistedChoice, usePersistedState } from '../shared/view-state'

const K_VALUES = [1, 2, 3, 5, 10, 20, 50, 100]
const MAX_CURVE_COUNT = 10
const MAX_ERROR_BAR_COUNT = 60

const props = defineProps<{ experiment?: number; runs: readonly Run[]; sweptSettings: readonly string[] }>()
const goldSetItems = computed(() =>
  findScoredGoldSets(props.runs).map(({ id, corpus, name }) => ({
    value: id,
    title: `${corpora.value.find((candidate) => candidate.id === corpus)?.name}, ${name}`
  }))
)
const goldSet = usePersistedChoice('curveGold', () => goldSetItems.value.map(({ value }) => value))
const settings = computed(() => props.sweptSettings.filter((name) => name !== 'seed'))
const setting = usePersistedChoice('curveSetting', () => settings.value)
const metric = usePersistedState('curveMetric', 'acc1')

const getScope = (): CompareRequest => ({
  experiment: props.experiment,
  goldSets: [goldSet.value ?? 0],
  significance: false
})
const overK = useCall('compare', () => ({
  ...getScope(),
  metrics: K_VALUES.map((k) => `acc${k}`),
  columns: ['metric']
}))
const overSetting = useCall('compare', () =>
  setting.value ? { ...getScope(), metrics: [metric.value], columns: [setting.value] } : undefined
)

/** Limits the lines and error bars to a legible number. The chart's data table keeps all rows. */
function keepTopRows(table: TableModel): TableModel {
  // Only the first value exists in every row if an imported ranking is truncated at its `cut`.
  const isTruncated = table.rows.some(({ cells }) => cells.some(({ cut }) => cut !== undefined))
  const sumValues = ({ cells }: TableModel['rows'][number]): number =>
    cells.slice(0, isTruncated ? 1 : undefined).reduce((sum, { value }) => sum + (value ?? 0), 0)
  const kept = new Set(table.rows.toSorted((a, b) => sumValues(b) - sumValues(a)).slice(0, MAX_CURVE_COUNT))
  const rows = table.rows.filter((row) => kept.has(row))
  const selection =
    rows.length < table.rows.length ? [`The best ${rows.length} of ${table.rows.length} rows are drawn.`] : []
  const caveats = [...selection, ...(table.caveats ?? [])]
  if (rows.length * table.columns.length <= MAX_ERROR_BAR_COUNT) return { ...table, rows, caveats }
  const rowsWithoutErrorBars = rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => ({ ...cell, deviation: undefined }))
  }))
  return { ...table, caveats, rows: rowsWithoutErrorBars }
}

const metricTitle = computed(() => METRICS.find(({ value }) => value === metric.value)?.title)
const charts = computed(() =>
  [
    { title: `${metricTitle.value} by ${setting.value}`, table: overSetting.data.value },
    { title: 'Accuracy among the first k candidates', table: overK.data.value }
  ].flatMap(({ title, table }) => (table ? { title, table } : []))
)
const error = computed(() => overK.error.value ?? overSetting.error.value)
</script>

<template>
  <div v-if="goldSetItems.length > 1 || setting" class="row">
    <v-select
      v-if="goldSetItems.length > 1"
      v-model="goldSet"
      :items="goldSetItems"
      label="Corpus and gold set"
      max-width="320"
    />
    <template v-if="setting">
      <v-select
        v-model="setting"
        :items="settings"
        :item-title="toSentenceCase"
        :item-value="String"
        label="Swept setting"
        max-width="200"
      />
      <v-select v-model="metric" :items="METRICS.slice(0, -1)" label="Metric" max-width="150" />
    </template>
  </div>
  <v-alert v-if="error" type="warning">{{ error }}</v-alert>
  <div class="columns fill">
    <ChartCard
      v-for="{ title, table } in charts"
      :key="title"
      :title
      :hint="table.rows.length > MAX_CURVE_COUNT ? `The best ${MAX_CURVE_COUNT} of ${table.rows.length}` : undefined"
      :table
      :option="(dark, width) => buildChartOption(keepTopRows(table), { dark, width, kind: 'lines' })"
    />
  </div>
  <p v-if="!setting" class="muted small">
    For a curve over a setting, give that setting several values in a new experiment.
  </p>
</template>
