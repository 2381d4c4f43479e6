<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CompareRequest, Pivot } from '../../src-main/analysis/compare'
import { buildChartOption } from '../../src-main/presentation/chart'
import { formatQuantity } from '../../src-main/presentation/numbers'
import type { Cell } from '../../src-main/presentation/table'
import { call } from '../shared/bridge'
import ChartCard from '../shared/ChartCard.vue'
import { findScoredGoldSets, getRunTitle, runs as allRuns } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import ExportButtons from '../shared/ExportButtons.vue'
import { toSentenceCase } from '../shared/format'
import { METRICS } from '../shared/metrics'
import ModelTable from '../shared/ModelTable.vue'
import PanelCard from '../shared/PanelCard.vue'
import { useAsyncState, useCall } from '../shared/use-data'
import { navigateTo, usePersistedState } from '../shared/view-state'

/** A longer table scrolls inside its card, so that the chart stays visible. */
const MAX_UNSCROLLED_ROWS = 10
/** A larger chart would delay the table, so it is drawn on request. */
const MAX_EAGER_CHART_CELLS = 1000
const SPREADS = [
  { value: 'seeds', title: '± over seeds' },
  { value: 'folds', title: '± over folds' },
  { value: 'interval', title: '95% interval' },
  { value: 'none', title: 'None' }
] as const

const props = defineProps<{ experiment?: number; runs: readonly Run[]; sweptSettings: readonly string[] }>()
const pivot = usePersistedState<Pivot>(`pivot:${props.experiment}`, {})
const updatePivot = (changes: Pivot): void => void (pivot.value = { ...pivot.value, ...changes })

const goldSets = computed(() => findScoredGoldSets(props.runs))
const goldSetCount = computed(() => goldSets.value.length)
const metrics = computed(() => {
  const defaults =
    goldSetCount.value === 1 ? ['acc1', 'acc5', 'acc10', 'mrr'] : goldSetCount.value <= 3 ? ['acc1', 'mrr'] : ['acc1']
  return pivot.value.metrics?.length ? pivot.value.metrics : defaults
})
const dimensions = computed(() => [
  { value: 'method', title: 'Method' },
  { value: 'corpus', title: 'Corpus' },
  { value: 'gold', title: 'Gold set' },
  { value: 'metric', title: 'Metric' },
  ...props.sweptSettings.map((value) => ({ value, title: toSentenceCase(value) }))
])

const tunableSettings = computed(() =>
  goldSets.value.every((set) => set.hasDevelopmentFolds) ? props.sweptSettings.filter((name) => name !== 'seed') : []
)

function setAxis(axis: 'rows' | 'columns', names: readonly string[]): void {
  const otherAxis = axis === 'rows' ? 'columns' : 'rows'
  const rest = pivot.value[otherAxis]?.filter((name) => !names.includes(name))
  updatePivot({ [axis]: names.length > 0 ? names : undefined, [otherAxis]: rest?.length ? rest : undefined })
}

const request = computed((): CompareRequest => ({
  ...pivot.value,
  experiment: props.experiment,
  metrics: metrics.value
}))
// The point estimates load first; the slower bootstrap request follows.
const estimates = useCall('compare', () => ({
  ...{ ...request.value, significance: false, baseline: undefined, gains: undefined },
  spread: pivot.value.spread === 'interval' ? 'none' : pivot.value.spread
}))
const systems = computed(() => {
  const { rows = [], columns = [] } = estimates.data.value ?? {}
  const headings = [...rows.flatMap((row) => row.headings), ...columns.flat()]
  const named = headings.filter(({ dimension }) => dimension === 'method').map(({ text }) => text)
  return [...new Set(named.length > 0 ? named : props.runs.map(getRunTitle))]
})
const baseline = computed(() => systems.value.find((name) => name === pivot.value.baseline))
const withTests = useAsyncState(
  () =>
    estimates.data.value && !estimates.isLoading.value ? { ...request.value, baseline: baseline.value } : undefined,
  (payload, signal) => call('compare', payload, { signal }),
  { inBackground: true }
)
const table = computed(() => (withTests.isLoading.value ? undefined : withTests.data.value) ?? estimates.data.value)
const error = computed(() => estimates.error.value ?? withTests.error.value)
const isFinal = computed(() => table.value !== undefined && table.value === withTests.data.value)
const isChartRequested = ref(false)
const isCharted = computed(() => {
  const { rows = [], columns = [] } = table.value ?? {}
  return isChartRequested.value || rows.length * columns.length <= MAX_EAGER_CHART_CELLS
})

function openCell({ runs: [run] = [], goldSet }: Cell): void {
  navigateTo('side-by-side', { corpus: allRuns.value.find(({ id }) => id === run)?.corpus, goldSet, compared: [run] })
}
</script>

<template>
  <div class="columns flex-0-0 ga-2 controls">
    <v-select
      :model-value="pivot.rows"
      :items="dimensions"
      label="Rows"
      placeholder="Method"
      persistent-placeholder
      multiple
      @update:model-value="setAxis('rows', $event)"
    />
    <v-select
      :model-value="pivot.columns"
      :items="dimensions"
      label="Columns"
      :placeholder="goldSetCount > 1 ? 'Corpus, Metric' : 'Metric'"
      persistent-placeholder
      multiple
      @update:model-value="setAxis('columns', $event)"
    />
    <v-select
      :model-value="metrics"
      :items="METRICS"
      label="Metrics"
      multiple
      @update:model-value="updatePivot({ metrics: $event })"
    />
    <v-select
      :model-value="pivot.spread ?? 'seeds'"
      :items="SPREADS"
      label="Spread"
      @update:model-value="updatePivot({ spread: $event })"
    />
    <v-select
      :model-value="baseline ?? systems[0]"
      :items="systems"
      label="Baseline"
      @update:model-value="updatePivot({ baseline: $event })"
    />
    <v-checkbox
      :model-value="Boolean(pivot.gains)"
      label="Gains"
      @update:model-value="updatePivot({ gains: Boolean($event) })"
    />
  </div>
  <v-select
    v-if="tunableSettings.length > 0 || pivot.choose"
    :model-value="pivot.choose?.setting"
    :items="tunableSettings"
    label="Keep the value that does best on the development folds, of"
    max-width="460"
    clearable
    @update:model-value="updatePivot({ choose: $event ? { setting: $event } : undefined })"
  />
  <v-alert v-if="error" type="warning">{{ error }}</v-alert>
  <template v-if="table">
    <PanelCard
      title="Results"
      :hint="table.caption"
      :style="{ flex: 'none', maxHeight: table.rows.length > MAX_UNSCROLLED_ROWS ? '48%' : undefined }"
      :aria-busy="!isFinal && !withTests.error.value"
    >
      <template #actions>
        <!-- Only hidden, so that a reload does not close its dialog. -->
        <div v-show="isFinal"><ExportButtons name="Results" :table="() => table!" /></div>
        <span v-if="!isFinal && !withTests.error.value" class="muted small mr-2">Testing significance…</span>
      </template>
      <ModelTable :table heatmap @select="openCell" />
    </PanelCard>
    <ChartCard
      v-if="isCharted"
      title="Chart"
      :table
      :option="(dark, width) => buildChartOption(table!, { dark, width })"
      style="flex: 1 0 310px"
    />
    <v-btn v-else variant="tonal" class="align-self-start" @click="isChartRequested = true"
      >Draw the chart of {{ formatQuantity(table.rows.length, 'row') }}</v-btn
    >
  </template>
</template>

<style scoped>
.controls {
  grid-template-columns: 1fr 1.1fr 1.6fr 1fr 1.1fr auto;
}

.controls > * {
  min-width: 0;
}
</style>
