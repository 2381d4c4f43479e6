<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import type { TableInput } from '../../src-main/io/table-input'
import { corpora, corpusId, experiments, runs } from '../shared/entities'
import EntitySelect from '../shared/EntitySelect.vue'
import FormDialog from '../shared/FormDialog.vue'
import { startJob } from '../shared/jobs'
import PathField from '../shared/PathField.vue'
import TableFileField from '../shared/TableFileField.vue'
import { navigateTo } from '../shared/view-state'

const RETRIEVALS = [
  { value: 'csls', title: 'CSLS' },
  { value: 'cosine', title: 'Cosine' }
] as const

const form = reactive({ kind: 'ranking', name: '', retrieval: 'csls' as 'csls' | 'cosine' })
const ranking = ref<TableInput>()
const vectors = reactive<Record<'source' | 'target', readonly string[]>>({ source: [], target: [] })
const rankingField = useTemplateRef('rankingField')
const hasFiles = computed(() =>
  form.kind === 'ranking' ? rankingField.value?.isReadable : vectors.source.length > 0 && vectors.target.length > 0
)
const languages = computed(() => corpora.value.find(({ id }) => id === corpusId.value)?.languages)

const experiment = ref<number | null>(null)
const experimentsOnCorpus = computed(() => {
  const runIds = new Set(runs.value.flatMap(({ id, corpus }) => (corpus === corpusId.value ? id : [])))
  return experiments.value.filter((item) => item.runs.some((id) => runIds.has(id)))
})
watch(corpusId, () => (experiment.value = null))

function startImport(): void {
  const [name, corpus = 0] = [form.name.trim(), corpusId.value]
  const { path, ...options } = ranking.value ?? {}
  const system =
    form.kind === 'ranking'
      ? { name, ranking: path, ...options }
      : { name, vectors: [vectors.source[0], vectors.target[0]] as const, retrieval: form.retrieval }
  const request = { corpus, system, experiment: experiment.value ?? undefined }
  void startJob(`Importing ${name}`, 'importRun', request, {
    label: 'See the results',
    open: () => navigateTo('grid', { scope: request.experiment ?? 0, gridTab: 'table' })
  })
}
</script>

<template>
  <FormDialog
    title="Import another system's output"
    action="Import"
    :width="680"
    :disabled="!form.name.trim() || !hasFiles"
    :submit="startImport"
  >
    <p class="muted">It becomes a run on the corpus, and is compared like the others.</p>
    <v-btn-toggle v-model="form.kind" class="align-self-start">
      <v-btn value="ranking" :aria-pressed="form.kind === 'ranking'">A ranking</v-btn>
      <v-btn value="vectors" :aria-pressed="form.kind === 'vectors'">Aligned word vectors</v-btn>
    </v-btn-toggle>
    <v-text-field v-model="form.name" label="Name of the system" class="autofocus" />
    <div class="columns">
      <EntitySelect v-model="corpusId" :items="corpora" label="Corpus" />
      <EntitySelect
        v-model="experiment"
        :items="experimentsOnCorpus"
        label="Add it to an experiment"
        placeholder="None"
        persistent-placeholder
        clearable
      />
    </div>
    <TableFileField
      v-if="form.kind === 'ranking'"
      ref="rankingField"
      v-model="ranking"
      label="Ranking"
      kind="ranking"
      :languages
    />
    <template v-else>
      <PathField v-model="vectors.source" label="Source vectors" kind="file" hint="In word2vec's text format" />
      <PathField v-model="vectors.target" label="Target vectors" kind="file" />
      <v-select v-model="form.retrieval" :items="RETRIEVALS" label="Retrieval" />
    </template>
  </FormDialog>
</template>
