<script setup lang="ts">
import { mdiBookCheckOutline, mdiFlaskOutline, mdiFolderMultipleOutline } from '@mdi/js'
import { importPaths } from './dialogs'
import EmptyState from './EmptyState.vue'
import { corpus, corpusGoldSets } from './entities'
import { navigateTo } from './view-state'

/** The empty state of a screen, which names the first missing prerequisite. */
defineProps<{ message?: string; needsGold?: boolean }>()
</script>

<template>
  <EmptyState
    v-if="!corpus"
    :icon="mdiFolderMultipleOutline"
    title="Start with a corpus"
    text="Drop two folders of documents here, one for each language. The documents need not be translations, and their names need not match."
  >
    <v-btn color="primary" @click="importPaths = []">Import a corpus</v-btn>
  </EmptyState>
  <EmptyState
    v-else-if="needsGold && corpusGoldSets.length === 0"
    :icon="mdiBookCheckOutline"
    title="Scores need a gold set"
    :text="`Add a list of known translations to ${corpus.name}. Finished runs are scored without training again.`"
  >
    <v-btn color="primary" @click="navigateTo('corpora', { corpusTab: 'gold' })">Add a gold set</v-btn>
  </EmptyState>
  <EmptyState v-else :icon="mdiFlaskOutline" title="Nothing to show yet" :text="message">
    <v-btn color="primary" @click="navigateTo('experiment')">New experiment</v-btn>
  </EmptyState>
</template>
