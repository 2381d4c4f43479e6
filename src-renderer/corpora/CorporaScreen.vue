<script setup lang="ts">
import { mdiPlus } from '@mdi/js'
import { ref } from 'vue'
import { importPaths } from '../shared/dialogs'
import { corpora, corpus, corpusId, describeLanguages } from '../shared/entities'
import { buildEntityMenu } from '../shared/entity-actions'
import { formatCount } from '../shared/format'
import NextStep from '../shared/NextStep.vue'
import OverflowMenu from '../shared/OverflowMenu.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { navigateTo, usePersistedState } from '../shared/view-state'
import AnnotateDialog from './AnnotateDialog.vue'
import CorpusOverview from './CorpusOverview.vue'
import GoldSets from './GoldSets.vue'
import MergeDialog from './MergeDialog.vue'
import PairReview from './PairReview.vue'
import WikipediaDialog from './WikipediaDialog.vue'

const tab = usePersistedState('corpusTab', 'overview')
const dialog = ref<'annotate' | 'merge' | 'wikipedia'>()
</script>

<template>
  <ScreenFrame title="Corpora" subtitle="Documents on one domain in two languages, paired or not">
    <template #actions>
      <v-btn v-if="corpora.length > 1" variant="text" @click="dialog = 'merge'">Merge…</v-btn>
      <v-btn variant="text" @click="dialog = 'wikipedia'">From Wikipedia…</v-btn>
      <v-btn color="primary" :prepend-icon="mdiPlus" @click="importPaths = []">Import…</v-btn>
    </template>
    <NextStep v-if="!corpus" />
    <div v-else class="columns fill" style="grid-template-columns: 190px minmax(0, 1fr)">
      <ul class="plain-list scrollable" aria-label="Corpora">
        <li v-for="item in corpora" :key="item.id">
          <button
            class="list-button"
            :aria-current="item.id === corpusId"
            :title="item.name"
            @click="corpusId = item.id"
          >
            <span class="d-block truncate font-weight-medium">{{ item.name }}</span>
            <span class="d-block truncate muted small">{{ describeLanguages(item) }}</span>
            <span class="d-block muted small">{{ item.documents.map(formatCount).join(' + ') }} documents</span>
          </button>
        </li>
      </ul>
      <div :key="corpus.id" class="column">
        <div class="row ga-2">
          <v-tabs v-model="tab">
            <v-tab value="overview">Overview</v-tab>
            <v-tab value="reader">Documents</v-tab>
            <v-tab value="gold">Gold sets</v-tab>
          </v-tabs>
          <span class="fill" />
          <v-btn variant="text" size="small" @click="dialog = 'annotate'">Annotate…</v-btn>
          <v-btn variant="tonal" color="primary" size="small" @click="navigateTo('lexicon', { lexiconRun: undefined })"
            >Make a lexicon</v-btn
          >
          <OverflowMenu :label="`More for ${corpus.name}`" :entries="buildEntityMenu('corpus', corpus)" />
        </div>
        <CorpusOverview v-if="tab === 'overview'" :corpus @annotate="dialog = 'annotate'" />
        <PairReview v-else-if="tab === 'reader'" :corpus />
        <GoldSets v-else :corpus />
      </div>
    </div>
    <AnnotateDialog v-if="dialog === 'annotate' && corpus" :corpus @close="dialog = undefined" />
    <MergeDialog v-if="dialog === 'merge'" @close="dialog = undefined" />
    <WikipediaDialog v-if="dialog === 'wikipedia'" @close="dialog = undefined" />
  </ScreenFrame>
</template>
