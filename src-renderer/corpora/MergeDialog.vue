<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeDocumentCounts } from '../../src-main/presentation/document-counts'
import { corpora, corpusId, describeLanguages } from '../shared/entities'
import FormDialog from '../shared/FormDialog.vue'
import { startJob } from '../shared/jobs'
import { navigateTo } from '../shared/view-state'

const ids = ref(corpusId.value === undefined ? [] : [corpusId.value])
const name = ref('')
const selected = computed(() => corpora.value.filter(({ id }) => ids.value.includes(id)))
const defaultName = computed(() => selected.value.map((corpus) => corpus.name).join(' + '))

function startMerge(): void {
  const request = { corpora: selected.value.map(({ id }) => id), name: name.value.trim() || defaultName.value }
  void startJob(`Merging ${defaultName.value}`, 'mergeCorpora', request, {
    label: 'Open the corpus',
    open: (corpus) => navigateTo('corpora', { corpus, corpusTab: 'overview' })
  })
}
</script>

<template>
  <FormDialog title="Merge corpora" action="Merge" :width="680" :disabled="ids.length < 2" :submit="startMerge">
    <p class="muted">
      Corpora with the same two languages become a new one, which has all their documents, paired or not, and takes over
      their review decisions. The originals stay as they are.
    </p>
    <div>
      <v-checkbox
        v-for="corpus in corpora"
        :key="corpus.id"
        v-model="ids"
        :value="corpus.id"
        :label="`${corpus.name} (${describeLanguages(corpus)}; ${describeDocumentCounts(corpus)})`"
        :disabled="selected.length > 0 && String(selected[0].languages) !== String(corpus.languages)"
      />
    </div>
    <v-text-field v-model="name" label="Name" :placeholder="defaultName" persistent-placeholder />
  </FormDialog>
</template>
