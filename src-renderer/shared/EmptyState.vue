<script setup lang="ts">
defineProps<{ icon?: string; title: string; text?: string }>()
</script>

<template>
  <div class="empty column fill">
    <v-icon v-if="icon" :icon size="44" color="primary" />
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row mt-2"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-height: 120px;
  padding: 20px;
  text-align: center;
}

h2 {
  font-size: 16px;
}

p {
  max-width: 460px;
}
</style>
