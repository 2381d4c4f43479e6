<script setup lang="ts">
import { computed } from 'vue'
import type { TableInput } from '../../src-main/io/table-input'
import type { TableKind, TableOptions } from '../../src-main/io/table-options'
import PathField from './PathField.vue'
import TableColumns from './TableColumns.vue'
import { useCall } from './use-data'

/** Chooses a table file, its encoding and its columns. `isReadable` is false until the file can be read as shown. */
const props = defineProps<{ label: string; kind: TableKind; languages?: readonly [string, string] }>()
const file = defineModel<TableInput>()

const {
  data: table,
  error,
  isLoading
} = useCall('previewTable', () => file.value && { ...file.value, kind: props.kind, languages: props.languages })
const isReadable = computed(() => !isLoading.value && table.value !== undefined && !table.value.problem)
defineExpose({ isReadable })

function setOptions(options: TableOptions): void {
  if (file.value) file.value = { ...options, path: file.value.path }
}
</script>

<template>
  <div class="row">
    <PathField
      :model-value="file ? [file.path] : []"
      :label
      kind="file"
      class="fill"
      @update:model-value="file = $event.length > 0 ? { path: $event[0] } : undefined"
    />
    <v-text-field
      :model-value="file?.encoding"
      :disabled="!file"
      label="Encoding"
      placeholder="UTF-8"
      persistent-placeholder
      max-width="150"
      @change="setOptions({ ...file, encoding: $event.target.value.trim() || undefined })"
    />
  </div>
  <v-alert v-if="error" type="error">{{ error }}</v-alert>
  <TableColumns v-else-if="file && table" :model-value="file" :table @update:model-value="setOptions" />
</template>
