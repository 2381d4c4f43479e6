<script setup lang="ts">
import { computed } from 'vue'
import type { TableSpec } from '../../src-main/experiments/experiment'
import { buildChartOption } from '../../src-main/presentation/chart'
import ChartCard from '../shared/ChartCard.vue'
import ExportButtons from '../shared/ExportButtons.vue'
import { toSentenceCase } from '../shared/format'
import ModelTable from '../shared/ModelTable.vue'
import PanelCard from '../shared/PanelCard.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { useCall } from '../shared/use-data'
import { usePersistedChoice } from '../shared/view-state'

/** The tables that an experiment's spec declares. */
const props = defineProps<{ experiment: number; tables: Readonly<Record<string, TableSpec>> }>()
const name = usePersistedChoice('declaredTable', () => Object.keys(props.tables))
const items = computed(() => Object.keys(props.tables).map((value) => ({ value, title: toSentenceCase(value) })))
const spec = computed(() => props.tables[name.value ?? ''])
const title = computed(() => toSentenceCase(name.value ?? ''))
const kind = computed(() => ('chart' in spec.value ? spec.value.chart : undefined))
const { data: table, error } = useCall('makeTable', () => ({
  experiment: props.experiment,
  name: name.value,
  table: spec.value
}))
</script>

<template>
  <ToggleGroup v-model="name" :items class="align-self-start" style="max-width: 100%" />
  <v-alert v-if="error" type="warning">{{ error }}</v-alert>
  <ChartCard
    v-else-if="table && kind"
    :title
    :hint="table.caption"
    :table
    :option="(dark, width) => buildChartOption(table!, { dark, width, kind })"
    class="fill"
  />
  <PanelCard v-else-if="table" :title :hint="table.caption" style="flex: 0 1 auto; min-height: 0">
    <template #actions><ExportButtons :name="title" :table="() => table!" /></template>
    <ModelTable :table heatmap />
  </PanelCard>
</template>
