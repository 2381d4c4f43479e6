<script setup lang="ts">
import { reactive, ref, useTemplateRef } from 'vue'
import type { GoldSpec } from '../../src-main/experiments/experiment'
import type { TableInput } from '../../src-main/io/table-input'
import type { Corpus } from '../shared/entity-queries'
import FormDialog from '../shared/FormDialog.vue'
import { startJob } from '../shared/jobs'
import TableFileField from '../shared/TableFileField.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { navigateTo } from '../shared/view-state'

const ORIGINS = [
  { value: 'file', title: 'From a file' },
  { value: 'titles', title: "From the documents' titles" }
]
const SELECTIONS = [
  { value: 'all', title: 'All words' },
  { value: 'most-frequent', title: 'The most frequent' },
  { value: 'sample', title: 'A random sample' }
]
const FOLDS = [
  { value: 'none', title: 'None' },
  { value: 'test', title: '10 folds' },
  { value: 'development', title: '10 folds, 5 of them for choosing settings' }
]

const props = defineProps<{ corpus: Corpus }>()
const form = reactive({ from: 'file', name: '', selection: 'all', size: 1000, folds: 'none' })
const file = ref<TableInput>()
const field = useTemplateRef('field')
const isValidSize = (size: number): boolean => Number.isInteger(size) && size > 0

function addGoldSet(): void {
  const { id: corpus, name } = props.corpus
  const gold: GoldSpec = {
    ...(form.from === 'file' ? file.value : { titles: true }),
    ...(form.selection !== 'all' && { [form.selection]: form.size }),
    ...(form.folds !== 'none' && { folds: 10, development: form.folds === 'development' ? 5 : undefined }),
    name: form.name.trim() || undefined
  }
  const request = { corpus, gold }
  void startJob(`Adding a gold set to ${name}`, 'addGoldSet', request, {
    label: 'See its coverage',
    open: ({ goldSet }) => navigateTo('corpora', { corpus, goldSet, corpusTab: 'gold' }),
    failures: ({ failures }) => failures.map(({ error }) => error)
  })
}
</script>

<template>
  <FormDialog
    title="Add a gold set"
    action="Add"
    :width="680"
    :disabled="(form.from === 'file' && !field?.isReadable) || !isValidSize(form.size)"
    :submit="addGoldSet"
  >
    <ToggleGroup v-model="form.from" :items="ORIGINS" class="align-self-start" />
    <p class="muted">
      {{
        form.from === 'file'
          ? 'A word and its translation in each row of a text file or a workbook.'
          : 'Pairs whose titles are one noun on both sides, as in Wikipedia.'
      }}
    </p>
    <TableFileField
      v-if="form.from === 'file'"
      ref="field"
      v-model="file"
      label="Gold file"
      kind="lexicon"
      :languages="corpus.languages"
    />
    <v-text-field v-model="form.name" label="Name" placeholder="Automatic" persistent-placeholder />
    <div class="row">
      <v-select v-model="form.selection" :items="SELECTIONS" label="Keep" />
      <v-text-field
        v-if="form.selection !== 'all'"
        v-model.number="form.size"
        type="number"
        label="How many"
        max-width="130"
      />
    </div>
    <v-select v-model="form.folds" :items="FOLDS" label="Folds" />
  </FormDialog>
</template>
