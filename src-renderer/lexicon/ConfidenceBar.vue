<script setup lang="ts">
import { formatPercent } from '../shared/format'

defineProps<{ confidence: number | null }>()
</script>

<template>
  <span v-if="confidence !== null" class="d-inline-flex align-center tabular-nums">
    <span class="track"><span :style="{ width: formatPercent(confidence) }" /></span>
    <span class="text-right" style="width: 42px">{{ formatPercent(confidence) }}</span>
  </span>
</template>

<style scoped>
.track {
  display: flex;
  overflow: hidden;
  width: 44px;
  height: 5px;
  border-radius: 3px;
  background: var(--line);
}

.track span {
  background: rgb(var(--v-theme-heat));
}
</style>
