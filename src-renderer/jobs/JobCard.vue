<script setup lang="ts">
import { mdiAlertCircleOutline, mdiCheck, mdiClose } from '@mdi/js'
import { computed } from 'vue'
import { formatDuration, formatQuantity } from '../../src-main/presentation/numbers'
import { experiments, runs } from '../shared/entities'
import { formatPercent, replaceOptionNames } from '../shared/format'
import IconButton from '../shared/IconButton.vue'
import { type Job, removeJob } from '../shared/jobs'
import LikelihoodChart from '../shared/LikelihoodChart.vue'
import PanelCard from '../shared/PanelCard.vue'

const MAX_LISTED_STEPS = 7
const STATUS = {
  running: { text: 'Running', color: 'primary' },
  done: { text: 'Done', color: 'success' },
  failed: { text: 'Failed', color: 'error' },
  cancelled: { text: 'Cancelled', color: 'warning' }
} as const

const props = defineProps<{ job: Job }>()
const steps = computed(() => [...props.job.steps].map(([key, step]) => ({ key, ...step })))
const activeSteps = computed(() => steps.value.filter(({ state }) => state === 'started'))
const finishedSteps = computed(() => steps.value.filter(({ state }) => state === 'finished'))
const runProgress = computed(() => {
  const members = new Set(
    experiments.value.find(({ name }) => props.job.name === 'runExperiment' && name === props.job.title)?.runs
  )
  const doneCount = runs.value.filter(({ id, status }) => members.has(id) && status === 'done').length
  return members.size > 0 ? `${doneCount} of ${formatQuantity(members.size, 'run')} done` : undefined
})
const summary = computed(() => {
  const { seconds } = props.job
  const cachedCount = steps.value.filter(({ state }) => state === 'cached').length
  const parts = [
    runProgress.value ??
      (finishedSteps.value.length > 0 && `${formatQuantity(finishedSteps.value.length, 'step')} done`),
    cachedCount && `${formatQuantity(cachedCount, 'step')} reused`,
    seconds && formatDuration(seconds)
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <PanelCard :title="job.title" :hint="summary" class="flex-0-0">
    <template #actions>
      <v-chip :color="STATUS[job.status].color" role="status">{{ STATUS[job.status].text }}</v-chip>
      <v-btn v-if="job.status === 'running'" size="small" variant="tonal" @click="job.cancel">Cancel</v-btn>
      <template v-else>
        <v-btn v-if="job.status !== 'done'" size="small" color="primary" @click="job.resume">{{
          job.status === 'failed' ? 'Try again' : 'Resume'
        }}</v-btn>
        <v-btn v-if="job.action" size="small" variant="tonal" @click="job.action.open">{{ job.action.label }}</v-btn>
        <IconButton :icon="mdiClose" label="Remove from the list" @click="removeJob(job)" />
      </template>
    </template>
    <div v-if="job.status === 'running'" class="columns px-4 pb-4 ga-6">
      <ul class="plain-list column ga-2">
        <li v-for="step in finishedSteps.slice(-MAX_LISTED_STEPS)" :key="step.key" class="row ga-2 muted">
          <v-icon :icon="mdiCheck" size="16" color="success" />
          <span class="fill truncate">{{ step.title }}</span>
          <span class="small tabular-nums">{{ formatDuration(step.seconds ?? 0) }}</span>
        </li>
        <li v-for="step in activeSteps" :key="step.key">
          <div class="row mb-1">
            <span class="fill truncate font-weight-medium">{{ step.title }}</span>
            <span class="muted small tabular-nums"
              >{{ formatPercent(step.fraction)
              }}{{ step.secondsLeft ? `, ${formatDuration(Math.ceil(step.secondsLeft))} left` : '' }}</span
            >
          </div>
          <v-progress-linear :model-value="100 * step.fraction" :aria-label="step.title" />
        </li>
        <li v-if="activeSteps.length === 0"><v-progress-linear indeterminate aria-label="Getting ready" /></li>
      </ul>
      <LikelihoodChart
        v-if="job.trace && job.trace.points.length > 1"
        :points="job.trace.points"
        style="height: 270px"
      />
    </div>
    <div v-if="job.errors.length + job.notes.length > 0" class="column ga-2 px-4 pb-3">
      <v-alert v-for="error in job.errors" :key="error" type="error" :icon="mdiAlertCircleOutline">{{
        replaceOptionNames(error)
      }}</v-alert>
      <p v-for="note in job.notes" :key="note" class="muted small">{{ replaceOptionNames(note) }}</p>
    </div>
  </PanelCard>
</template>
