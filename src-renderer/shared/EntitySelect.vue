<script setup lang="ts">
/** Selects the id of a corpus, a gold set or an experiment by its name. */
defineProps<{ items: readonly { readonly id: number; readonly name: string }[] }>()
const id = defineModel<number | null>()
</script>

<template>
  <v-select v-model="id" :items item-title="name" item-value="id" />
</template>
