<script setup lang="ts">
defineProps<{ title: string; subtitle?: string }>()
</script>

<template>
  <div class="screen column">
    <header class="row">
      <div class="fill">
        <h1 class="truncate">{{ title }}</h1>
        <p v-if="subtitle" class="muted truncate">{{ subtitle }}</p>
      </div>
      <slot name="actions" />
    </header>
    <slot />
  </div>
</template>

<style scoped>
.screen {
  height: 100%;
  overflow-y: auto;
  padding: 14px 20px 16px;
}

header {
  flex: none;
  min-height: 50px;
}
</style>
