<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { CorpusFiles } from '../../src-main/experiments/corpora/corpora'
import type { TableOptions } from '../../src-main/io/table-options'
import { catalogue } from '../shared/entities'
import { getBaseName } from '../shared/format'
import FormDialog from '../shared/FormDialog.vue'
import { startJob } from '../shared/jobs'
import PathField from '../shared/PathField.vue'
import TableColumns from '../shared/TableColumns.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { useCall } from '../shared/use-data'
import { navigateTo } from '../shared/view-state'
import ImportPreview from './ImportPreview.vue'
import LanguageField from './LanguageField.vue'
import { detectLanguagesInName } from './languages'
import ManualPairing from './ManualPairing.vue'
import SideField from './SideField.vue'

const LAYOUTS = {
  sides: { title: 'A folder or file for each language', labels: ['Source', 'Target'] },
  file: { title: 'One file of pairs', labels: ['File of pairs'] },
  folder: { title: 'One folder of both', labels: ['Folder'] }
} as const
const LAYOUT_ITEMS = Object.entries(LAYOUTS).map(([value, { title }]) => ({ value, title }))
const props = defineProps<{ initialPaths: readonly string[] }>()
const isFile = /\.\w+$/.test(props.initialPaths[0] ?? '')
const layout = ref<keyof typeof LAYOUTS>(isFile && props.initialPaths.length === 1 ? 'file' : 'sides')
const form = reactive({
  paths: [props.initialPaths.slice(0, 1), props.initialPaths.slice(1, 2)] as (readonly string[])[],
  languages: ['', ''],
  name: '',
  checksLanguages: true
})
const readOptions = reactive<{ format: string | null; encoding: string }>({ format: null, encoding: '' })
const tableOptions = ref<TableOptions & { swapSides?: boolean }>({})
const manualPairs = ref<(readonly [string, string])[]>([])

const paths = computed(() => LAYOUTS[layout.value].labels.map((_, side) => form.paths[side].at(0)))
const files = computed((): CorpusFiles | undefined => {
  const [[path, targetPath], [from, to]] = [paths.value, form.languages]
  if (!path || paths.value.includes(undefined) || !from || !to) return undefined
  const format = readOptions.format ?? undefined
  const encoding = readOptions.encoding || undefined
  return { languages: [from, to], sources: [{ path, targetPath, ...tableOptions.value, format, encoding }] }
})
const { data: previews, error, isLoading } = useCall('previewCorpus', () => files.value)
const preview = computed(() => previews.value?.[0])

const hasBothSides = computed(() => !!preview.value && !preview.value.counts?.documents.includes(0))

function guessLanguages(): void {
  const [first, second] = paths.value.map((path) => detectLanguagesInName(getBaseName(path ?? '')))
  const guesses = second ? [first.at(-1), second.at(-1)] : first.slice(-2)
  form.languages = form.languages.map((current, side) => current || (guesses[side] ?? ''))
  manualPairs.value = []
  tableOptions.value = {}
}
watch(() => String(paths.value), guessLanguages, { immediate: true })

// This fails for a format that declares no languages, and the user then enters them.
const { data: detectedPreviews } = useCall('previewCorpus', () => {
  const [path] = paths.value
  const format = readOptions.format ?? undefined
  return path && paths.value.length === 1 ? { languages: ['', ''] as const, sources: [{ path, format }] } : undefined
})
watch(detectedPreviews, (detected) => {
  if (detected && form.languages.includes('')) form.languages = [...detected[0].languages]
})

function swapInputs(): void {
  form.languages.reverse()
  readOptions.encoding = readOptions.encoding.split(',').reverse().join(',')
  if (paths.value.length === 2) form.paths.reverse()
  if (layout.value === 'file') tableOptions.value = { ...tableOptions.value, swapSides: !tableOptions.value.swapSides }
}

/** The displayed roles already include any swap, so new `columns` reset `swapSides`. */
function setTableOptions({ columns, header }: TableOptions): void {
  const { swapSides, columns: previousColumns } = tableOptions.value
  tableOptions.value = { columns, header, swapSides: swapSides && (!columns || columns === previousColumns) }
}

function startImport(): void {
  if (!files.value || !preview.value) return
  const pairs = manualPairs.value.length > 0 ? [...preview.value.filePairs, ...manualPairs.value] : undefined
  const [source] = files.value.sources
  const sources = [{ ...source, pairs }]
  // An entered name adds a version to the corpus of that name, which the suggested name must not do.
  const name = form.name.trim() || undefined
  const settings = form.checksLanguages ? undefined : { 'check-languages': false }
  const request = { ...files.value, name, sources, settings }
  void startJob(`Importing ${name ?? preview.value.name}`, 'addCorpus', request, {
    label: 'Open the corpus',
    open: (corpus) => navigateTo('corpora', { corpus, corpusTab: 'overview' })
  })
}
</script>

<template>
  <FormDialog
    title="Import a corpus"
    action="Import"
    :width="860"
    :disabled="isLoading || !hasBothSides"
    :submit="startImport"
  >
    <div class="row">
      <ToggleGroup v-model="layout" :items="LAYOUT_ITEMS" />
      <span class="fill" />
      <v-btn variant="text" size="small" @click="swapInputs">Swap the sides</v-btn>
    </div>
    <div class="columns mt-1">
      <template v-for="(label, side) in LAYOUTS[layout].labels" :key="label">
        <SideField v-if="layout === 'sides'" v-model="form.paths[side]" :side-name="label" />
        <PathField v-else v-model="form.paths[side]" :label :kind="layout" />
      </template>
    </div>
    <div class="columns">
      <LanguageField v-model="form.languages[0]" label="Source language" />
      <LanguageField v-model="form.languages[1]" label="Target language" />
    </div>
    <div class="columns">
      <v-text-field v-model="form.name" label="Name" :placeholder="preview?.name" persistent-placeholder />
      <div class="columns">
        <v-select
          v-model="readOptions.format"
          :items="catalogue?.corpusFormats"
          label="Format"
          placeholder="Automatic"
          persistent-placeholder
          clearable
        />
        <v-text-field
          :model-value="readOptions.encoding"
          label="Encoding"
          placeholder="UTF-8"
          persistent-placeholder
          @change="readOptions.encoding = $event.target.value"
        />
      </div>
    </div>
    <TableColumns
      v-if="preview?.table"
      :model-value="tableOptions"
      :table="preview.table"
      @update:model-value="setTableOptions"
    />
    <v-progress-linear v-if="isLoading" indeterminate aria-label="Reading the files" />
    <v-alert v-else-if="error" type="error">{{ error }}</v-alert>
    <template v-else-if="preview">
      <ImportPreview
        v-if="!preview.table?.problem"
        :preview
        :languages="form.languages"
        :manual-pair-count="manualPairs.length"
      />
      <ManualPairing v-if="preview.canPairByHand" v-model="manualPairs" :unpaired="preview.unpaired" />
    </template>
    <p v-else class="muted">
      The documents should be on one subject, and need not be translations of each other. Text, Word, PDF and HTML
      documents, JSON Lines, tables, TMX, XLIFF, PO and CoNLL-U can be read. Choose the files and their languages to see
      a preview.
    </p>
    <template #extra>
      <v-checkbox v-model="form.checksLanguages" label="Check languages" density="compact" hide-details />
    </template>
  </FormDialog>
</template>
