<script setup lang="ts">
import { corpora, corpusGoldSets, corpusId, goldSetId } from './entities'
import EntitySelect from './EntitySelect.vue'

defineProps<{ withGold?: boolean }>()
</script>

<template>
  <EntitySelect v-if="corpora.length > 1" v-model="corpusId" :items="corpora" label="Corpus" width="200" />
  <EntitySelect
    v-if="withGold && corpusGoldSets.length > 1"
    v-model="goldSetId"
    :items="corpusGoldSets"
    label="Gold set"
    width="170"
  />
</template>
