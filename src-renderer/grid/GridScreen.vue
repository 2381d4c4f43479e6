<script setup lang="ts">
import { computed } from 'vue'
import type { ExperimentSpec } from '../../src-main/experiments/experiment'
import { formatQuantity } from '../../src-main/presentation/numbers'
import { startExperiment } from '../experiment/start'
import { call } from '../shared/bridge'
import { experiments, runs } from '../shared/entities'
import { buildEntityMenu } from '../shared/entity-actions'
import EntitySelect from '../shared/EntitySelect.vue'
import { saveAs } from '../shared/export'
import NextStep from '../shared/NextStep.vue'
import OverflowMenu, { type MenuEntry } from '../shared/OverflowMenu.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { usePersistedChoice } from '../shared/view-state'
import CurveCharts from './CurveCharts.vue'
import DeclaredTables from './DeclaredTables.vue'
import PivotTable from './PivotTable.vue'
import RunsTable from './RunsTable.vue'

const ALL_RUNS_ID = 0

const scopes = computed(() => [...experiments.value, { id: ALL_RUNS_ID, name: 'All runs' }])
const scopeId = usePersistedChoice('scope', () => scopes.value.map(({ id }) => id))
const experiment = computed(() => experiments.value.find(({ id }) => id === scopeId.value))
const scopedRuns = computed(() => {
  const members = new Set(experiment.value?.runs)
  return experiment.value ? runs.value.filter(({ id }) => members.has(id)) : runs.value
})
const scoredRuns = computed(() => scopedRuns.value.filter(({ goldSets }) => goldSets.length > 0))
/** The settings that take several values among one method's runs on one corpus. */
const sweptSettings = computed(() => {
  const firstValues = new Map<string, string>()
  const names = new Set<string>()
  for (const { corpus, method, variedSettings } of scoredRuns.value) {
    for (const [name, value] of variedSettings) {
      const key = `${corpus} ${method} ${name}`
      if (!firstValues.has(key)) firstValues.set(key, value)
      if (firstValues.get(key) !== value) names.add(name)
    }
  }
  return [...names].sort()
})
const declaredTables = computed(() =>
  experiment.value?.tables ? (JSON.parse(experiment.value.tables) as ExperimentSpec['tables']) : undefined
)
const tab = usePersistedChoice('gridTab', () => [
  'table',
  'curves',
  'runs',
  ...(declaredTables.value ? ['declared'] : [])
])
const entries = computed((): MenuEntry[] => {
  const current = experiment.value
  const write = (file: string): Promise<string> => call('exportExperimentFile', { experiment: current?.id, file })
  const save = { title: 'Save as an experiment file…', run: () => saveAs(current?.name ?? 'Experiment', 'yaml', write) }
  if (!current) return experiments.value.length === 0 ? [save] : []
  return [
    { title: 'Run what is missing', run: () => startExperiment(current.name) },
    save,
    ...buildEntityMenu('experiment', current)
  ]
})
const subtitle = computed(() => {
  const corpusCount = new Set(scopedRuns.value.map(({ corpus }) => corpus)).size
  const counts = `${formatQuantity(scopedRuns.value.length, 'run')} on ${formatQuantity(corpusCount, 'corpus', 'corpora')}`
  return experiment.value?.note ?? (corpusCount > 0 ? counts : 'Methods and corpora in one table')
})
</script>

<template>
  <ScreenFrame title="Grid" :subtitle>
    <template v-if="runs.length + experiments.length > 0" #actions>
      <v-tabs v-model="tab" class="mr-4">
        <v-tab value="table">Table</v-tab>
        <v-tab value="curves">Curves</v-tab>
        <v-tab v-if="declaredTables" value="declared">Its own tables</v-tab>
        <v-tab value="runs">Runs</v-tab>
      </v-tabs>
      <EntitySelect v-if="experiments.length > 0" v-model="scopeId" :items="scopes" label="Experiment" width="220" />
      <OverflowMenu v-if="entries.length > 0" :label="`More for ${experiment?.name ?? 'all runs'}`" :entries />
    </template>
    <RunsTable v-if="tab === 'runs' && scopedRuns.length > 0" :runs="scopedRuns" />
    <NextStep
      v-else-if="scoredRuns.length === 0"
      message="Run some methods to compare their scores here."
      :needs-gold="scopedRuns.length > 0"
    />
    <DeclaredTables
      v-else-if="tab === 'declared' && experiment && declaredTables"
      :experiment="experiment.id"
      :tables="declaredTables"
    />
    <component
      :is="tab === 'curves' ? CurveCharts : PivotTable"
      v-else
      :key="scopeId"
      :experiment="experiment?.id"
      :runs="scoredRuns"
      :swept-settings
    />
  </ScreenFrame>
</template>
