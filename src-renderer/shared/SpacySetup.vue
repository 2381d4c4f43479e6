<script setup lang="ts">
import { computed } from 'vue'
import { startJob } from './jobs'
import { useCall } from './use-data'
import { navigateTo, screen } from './view-state'

/** Offers to install the spaCy models that are missing for `languages`. */
const props = defineProps<{ languages: readonly string[] }>()
const emit = defineEmits<{ started: [] }>()
const { data: plan, error } = useCall('planSpacySetup', () => ({ languages: props.languages }))
const models = computed(() => plan.value?.missing.map(({ name, licence }) => `${name} (${licence})`).join(', '))

function startSetup(): void {
  const previousScreen = screen.value
  const outcome = { label: 'Go on', open: () => navigateTo(previousScreen) }
  void startJob('Setting up spaCy', 'setupSpacy', { languages: props.languages }, outcome)
  emit('started')
}
</script>

<template>
  <v-alert v-if="error" type="warning">{{ error }}</v-alert>
  <v-alert v-else-if="models" type="info">
    spaCy is not set up for these languages. Crosslex can download it with these models, under their own licences:
    {{ models }}. Nothing else in Crosslex uses the network.
    <div class="mt-2"><v-btn color="primary" size="small" @click="startSetup">Set up spaCy</v-btn></div>
  </v-alert>
  <v-alert v-else-if="plan" type="success">spaCy is ready for these languages.</v-alert>
</template>
