<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Buckets } from '../../src-main/analysis/compare'
import { buildChartOption } from '../../src-main/presentation/chart'
import type { Cell } from '../../src-main/presentation/table'
import ChartCard from '../shared/ChartCard.vue'
import CorpusSelect from '../shared/CorpusSelect.vue'
import { corpusRuns, getSeedGroupLabel, getSystemKey, goldSetId, latestRuns } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import ExportButtons from '../shared/ExportButtons.vue'
import { METRICS } from '../shared/metrics'
import ModelTable from '../shared/ModelTable.vue'
import NextStep from '../shared/NextStep.vue'
import PanelCard from '../shared/PanelCard.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { useCall } from '../shared/use-data'
import { usePersistedState } from '../shared/view-state'
import BucketWords from './BucketWords.vue'
import EdgeSliders from './EdgeSliders.vue'

const KINDS = [
  { value: 'frequency', title: 'Frequency' },
  { value: 'quantiles', title: 'Frequency quartiles' },
  { value: 'spelling', title: 'Spelling' },
  { value: 'pos', title: 'Part of speech' }
] as const
const QUARTILES = 4

const kind = usePersistedState<(typeof KINDS)[number]['value']>('bucketKind', 'frequency')
const edges = usePersistedState<readonly number[]>('edges', [50])
const metric = usePersistedState('bucketMetric', 'acc1')
const selectedKeys = usePersistedState<readonly string[]>('bucketSystems', [])

// Runs that differ only in their seed are one system.
const getKey = (run: Run): string => `${run.method} ${getSystemKey(run)} ${run.seedlessVariant}`
const scoredRuns = computed(() => corpusRuns.value.filter(({ goldSets }) => goldSets.includes(goldSetId.value ?? 0)))
const systems = computed(() =>
  [...new Set(scoredRuns.value.map(getKey))].map((value) => ({
    value,
    title: getSeedGroupLabel(scoredRuns.value.filter((run) => getKey(run) === value))
  }))
)
const visibleKeys = computed(() => {
  const keys = systems.value.map(({ value }) => value)
  const preferences = [selectedKeys.value, latestRuns.value.map(getKey)].map((list) =>
    list.filter((key) => keys.includes(key))
  )
  return preferences.find(({ length }) => length > 0) ?? keys.slice(0, 1)
})
const comparedRuns = computed(() => scoredRuns.value.filter((run) => visibleKeys.value.includes(getKey(run))))
const compared = computed(() => comparedRuns.value.map(({ id }) => id))
// The table must name a swept setting even if only one of its values is selected.
const settings = computed(() => {
  const names = new Set(comparedRuns.value.flatMap(({ variedSettings }) => variedSettings.map(([name]) => name)))
  return [...names].filter((name) => name !== 'seed').sort()
})
const buckets = computed((): Buckets =>
  kind.value === 'quantiles' ? { by: 'frequency', quantiles: QUARTILES } : { by: kind.value, edges: edges.value }
)

const { data: table, error } = useCall('compare', () =>
  compared.value.length === 0
    ? undefined
    : {
        runs: compared.value,
        goldSets: [goldSetId.value ?? 0],
        rows: ['method', ...settings.value],
        metrics: [metric.value],
        buckets: buckets.value,
        spread: 'interval' as const
      }
)
const selectedCell = shallowRef<Cell>()
watch(table, (newTable) => {
  const isSame = ({ bucket, runs }: Cell): boolean =>
    bucket === selectedCell.value?.bucket && String(runs) === String(selectedCell.value?.runs)
  selectedCell.value = newTable?.rows.flatMap(({ cells }) => cells).find(isSame)
})
</script>

<template>
  <ScreenFrame title="Frequency buckets" subtitle="How each method does on rare words and on common ones">
    <template #actions>
      <CorpusSelect with-gold />
      <v-autocomplete
        v-if="systems.length > 1"
        :model-value="visibleKeys"
        :items="systems"
        label="Methods"
        multiple
        width="190"
        @update:model-value="selectedKeys = $event"
      >
        <template #selection="{ index }">{{
          index === 0 ? `${visibleKeys.length} of ${systems.length}` : ''
        }}</template>
      </v-autocomplete>
    </template>
    <NextStep
      v-if="scoredRuns.length === 0"
      message="Run some methods on this corpus to compare them by word frequency."
      needs-gold
    />
    <template v-else>
      <div class="row">
        <v-select v-model="metric" :items="METRICS.slice(0, -1)" label="Metric" width="120" class="flex-0-0" />
        <v-select v-model="kind" :items="KINDS" label="Buckets by" width="190" class="flex-0-0" />
        <EdgeSliders v-if="kind === 'frequency'" v-model="edges" />
      </div>
      <v-alert v-if="error" type="warning">{{ error }}</v-alert>
      <template v-if="table">
        <ChartCard
          title="By bucket"
          hint="With 95% intervals. Click a bar to list its words."
          :table
          :option="(dark, width) => buildChartOption(table!, { dark, width, kind: 'bars' })"
          class="fill"
          @select="(row, column) => (selectedCell = table?.rows[row].cells[column])"
          @select-cell="selectedCell = $event"
        />
        <BucketWords
          v-if="selectedCell?.n"
          :cell="selectedCell"
          :compared
          :kind
          :numbers="kind === 'quantiles' ? [QUARTILES] : edges"
          style="flex: 0 0 46%"
          @close="selectedCell = undefined"
        />
        <PanelCard v-else title="Figures" :hint="table.caption" class="flex-0-0" style="max-height: 46%">
          <template #actions><ExportButtons name="Figures" :table="() => table!" /></template>
          <ModelTable :table heatmap @select="selectedCell = $event" />
        </PanelCard>
      </template>
    </template>
  </ScreenFrame>
</template>
