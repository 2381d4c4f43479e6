<script setup lang="ts">
import { mdiPlay } from '@mdi/js'
import { computed } from 'vue'
import type { ExperimentSpec } from '../../src-main/experiments/experiment'
import { formatBytes, formatQuantity } from '../../src-main/presentation/numbers'
import { replaceOptionNames } from '../shared/format'
import PanelCard from '../shared/PanelCard.vue'
import StatTile from '../shared/StatTile.vue'
import { useCall } from '../shared/use-data'

const props = defineProps<{ spec?: ExperimentSpec; isNameTaken: boolean }>()
defineEmits<{ start: [] }>()
const { data: plan, error } = useCall(
  'planExperiment',
  () => props.spec && { experiment: { ...props.spec, name: 'Plan' } }
)
const formatCached = (count: number): string => (count > 0 ? `${count} already done` : 'All new')
const warnings = computed(() => {
  const { runs = [], warnings: general = [] } = plan.value ?? {}
  const problems = runs.flatMap(({ title, problem }) => (problem ? `${title} cannot run. ${problem}` : []))
  return [...new Set([...problems, ...general])]
})
</script>

<template>
  <PanelCard title="Before it starts">
    <div class="column px-4 pt-1 fill scrollable">
      <slot />
      <v-alert v-if="error" type="error" :icon="false">{{ error }}</v-alert>
      <p v-else-if="!spec" class="muted">Choose at least one corpus and one method.</p>
      <template v-else-if="plan">
        <StatTile
          label="Runs"
          :value="String(plan.runs.length)"
          :detail="formatCached(plan.runs.filter(({ cached }) => cached).length)"
        />
        <StatTile
          label="Topic models"
          :value="String(plan.models.total)"
          :detail="plan.models.total > 0 ? formatCached(plan.models.cached) : 'These methods need none'"
        />
        <p v-if="plan.memory.needed > 0" class="muted small">
          It uses {{ formatQuantity(plan.cores, 'core') }}. The largest step needs about
          {{ formatBytes(plan.memory.needed) }} of the {{ formatBytes(plan.memory.available) }} at hand.
        </p>
        <v-alert v-for="warning in warnings" :key="warning" type="warning" :icon="false" class="small">{{
          replaceOptionNames(warning)
        }}</v-alert>
      </template>
    </div>
    <v-btn
      color="primary"
      class="ma-4 flex-0-0"
      :prepend-icon="mdiPlay"
      :disabled="!plan || isNameTaken"
      @click="$emit('start')"
      >Run the experiment</v-btn
    >
  </PanelCard>
</template>
