<script setup lang="ts">
defineProps<{ title: string; hint?: string }>()
</script>

<template>
  <section class="panel card" :aria-label="title">
    <div class="head row">
      <h2 class="truncate">{{ title }}</h2>
      <span class="muted small truncate fill" :title="hint">{{ hint }}</span>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  overflow: hidden;
}

.head {
  flex: none;
  gap: 8px;
  min-height: 44px;
  padding: 4px 8px 4px 14px;
}
</style>
