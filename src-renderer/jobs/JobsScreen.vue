<script setup lang="ts">
import { mdiProgressClock } from '@mdi/js'
import { computed } from 'vue'
import type { ExperimentRequest } from '../../src-main/experiments/experiment'
import { formatQuantity } from '../../src-main/presentation/numbers'
import { startExperiment } from '../experiment/start'
import EmptyState from '../shared/EmptyState.vue'
import { experiments, getMethodTitle, runs } from '../shared/entities'
import { jobs } from '../shared/jobs'
import PanelCard from '../shared/PanelCard.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { navigateTo } from '../shared/view-state'
import JobCard from './JobCard.vue'

const listedNames = computed(() =>
  jobs
    .filter(({ name }) => name === 'runExperiment')
    .map(({ request }) => (request as ExperimentRequest).experiment)
    .map((experiment) => (typeof experiment === 'object' ? experiment.name : experiment))
)

/** Experiments with unfinished runs from an earlier session or from the command line. */
const unfinished = computed(() => {
  const unfinishedRuns = new Map(runs.value.filter(({ status }) => status !== 'done').map((run) => [run.id, run]))
  return experiments.value
    .filter(({ name }) => !listedNames.value.includes(name))
    .map(({ name, runs: ids }) => {
      const remaining = ids.flatMap((id) => unfinishedRuns.get(id) ?? [])
      const causes = remaining
        .filter(({ status }) => status === 'failed')
        .map(({ method, error }) => `${getMethodTitle(method)}: ${error}`)
      return { name, remainingCount: remaining.length, total: ids.length, causes: [...new Set(causes)] }
    })
    .filter(({ remainingCount }) => remainingCount > 0)
})
</script>

<template>
  <ScreenFrame title="Jobs" subtitle="You can go on working while they run. Cancelling keeps what is finished.">
    <EmptyState
      v-if="jobs.length + unfinished.length === 0"
      :icon="mdiProgressClock"
      title="Nothing is running"
      text="Imports and experiments show their progress here."
    >
      <v-btn color="primary" @click="navigateTo('experiment')">New experiment</v-btn>
    </EmptyState>
    <div v-else class="column fill scrollable">
      <JobCard v-for="job in jobs" :key="job.id" :job />
      <PanelCard
        v-for="{ name, remainingCount, total, causes } in unfinished"
        :key="name"
        :title="name"
        :hint="`${total - remainingCount} of ${formatQuantity(total, 'run')} done`"
        class="flex-0-0"
      >
        <template #actions>
          <v-chip color="warning">Unfinished</v-chip>
          <v-btn size="small" color="primary" @click="startExperiment(name)">Resume</v-btn>
        </template>
        <v-alert v-for="cause in causes" :key="cause" type="error" class="mx-4 mb-3">{{ cause }}</v-alert>
      </PanelCard>
    </div>
  </ScreenFrame>
</template>
