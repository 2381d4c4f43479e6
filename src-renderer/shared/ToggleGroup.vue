<script setup lang="ts" generic="Value">
defineProps<{ items: readonly { readonly value: Value; readonly title: string }[]; size?: string }>()
const selected = defineModel<Value>()
</script>

<template>
  <v-btn-toggle v-model="selected">
    <v-btn v-for="{ value, title } in items" :key="title" :value :size :aria-pressed="value === selected">
      {{ title }}
    </v-btn>
  </v-btn-toggle>
</template>
