<script setup lang="ts">
import { mdiMinus, mdiPlus } from '@mdi/js'
import { ref, watch } from 'vue'
import IconButton from '../shared/IconButton.vue'

const MAX_EDGE_COUNT = 4
/** The slider's values, roughly evenly spaced on a logarithmic scale. */
const STOPS = [1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 2000, 5000]

/** Each edge is the highest frequency of its bucket. It can be dragged or typed. */
const edges = defineModel<readonly number[]>({ required: true })
const draft = ref([...edges.value])
watch(edges, (newEdges) => (draft.value = [...newEdges]))

const findStopIndex = (edge: number): number => STOPS.findLastIndex((stop) => stop <= edge)
const readNumber = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber

function commitEdges(values: readonly number[] = draft.value): void {
  const valid = [...new Set(values.filter((edge) => Number.isInteger(edge) && edge >= 1 && edge <= 1e9))]
  edges.value = valid.length > 0 ? valid.sort((a, b) => a - b) : [...edges.value]
}
</script>

<template>
  <div class="row ga-2 fill" role="group" aria-label="Edges">
    <span class="muted">Edges</span>
    <div v-for="(edge, index) in draft" :key="index" class="edge row ga-1">
      <input
        type="range"
        class="fill"
        :max="STOPS.length - 1"
        :value="findStopIndex(edge)"
        :aria-label="`Move edge ${index + 1}`"
        :aria-valuetext="String(edge)"
        @input="draft[index] = STOPS[readNumber($event)]"
        @change="commitEdges()"
      />
      <input
        type="number"
        min="1"
        :value="edge"
        :aria-label="`Edge ${index + 1}`"
        @change="commitEdges(draft.with(index, readNumber($event)))"
      />
    </div>
    <IconButton
      :icon="mdiPlus"
      label="Add an edge"
      variant="tonal"
      :disabled="edges.length >= MAX_EDGE_COUNT"
      @click="commitEdges([...edges, edges[0] > 15 ? Math.round(edges[0] / 3) : 4 * Math.max(...edges)])"
    />
    <IconButton
      :icon="mdiMinus"
      label="Remove an edge"
      variant="tonal"
      :disabled="edges.length === 1"
      @click="commitEdges(edges.slice(0, -1))"
    />
  </div>
</template>

<style scoped>
.edge {
  flex: 0 1 220px;
  accent-color: rgb(var(--v-theme-primary));
}

[type='number'] {
  width: 52px;
  padding: 5px 4px;
  border: 1px solid rgba(var(--v-theme-on-surface), 0.38);
  border-radius: 6px;
  background: rgb(var(--v-theme-surface));
  color: inherit;
  font: inherit;
  text-align: center;
}

::-webkit-inner-spin-button {
  display: none;
}
</style>
