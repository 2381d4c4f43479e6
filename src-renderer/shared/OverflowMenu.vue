<script setup lang="ts">
import { mdiDotsHorizontal } from '@mdi/js'
import IconButton from './IconButton.vue'

export interface MenuEntry {
  readonly title: string
  run(): unknown
}

defineProps<{ label: string; entries: readonly MenuEntry[] }>()
</script>

<template>
  <v-menu location="bottom end" :transition="false">
    <template #activator="{ props }">
      <IconButton v-bind="props" :icon="mdiDotsHorizontal" :label />
    </template>
    <v-list role="menu" :aria-label="label">
      <v-list-item
        v-for="entry in entries"
        :key="entry.title"
        role="menuitem"
        :title="entry.title"
        @click="entry.run()"
      />
    </v-list>
  </v-menu>
</template>
