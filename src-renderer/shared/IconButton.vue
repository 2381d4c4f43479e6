<script setup lang="ts">
defineProps<{ icon: string; label: string }>()
</script>

<template>
  <v-btn :icon :aria-label="label" :title="label" size="32" variant="text" />
</template>
