<script setup lang="ts">
import { getMethodColour } from '../../src-main/presentation/colours'

defineProps<{ method: string }>()
</script>

<template>
  <span class="dot" :style="{ background: getMethodColour(method) }" />
</template>

<style scoped>
.dot {
  display: inline-block;
  flex: none;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 50%;
}
</style>
