<script setup lang="ts">
defineProps<{ label: string; value: string; detail?: string }>()
</script>

<template>
  <div class="tile card" role="group" :aria-label="label">
    <p class="muted small truncate" :title="label"><slot />{{ label }}</p>
    <div class="row justify-space-between">
      <p class="value tabular-nums truncate">{{ value }}</p>
      <slot name="action" />
    </div>
    <p v-if="detail" class="muted small truncate" :title="detail">{{ detail }}</p>
  </div>
</template>

<style scoped>
.tile {
  padding: 9px 14px;
}

.value {
  font-size: 21px;
  font-weight: 620;
  line-height: 1.3;
}
</style>
