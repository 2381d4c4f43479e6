<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import type { TableInput } from '../../src-main/io/table-input'
import type { TableKind } from '../../src-main/io/table-options'
import { call } from './bridge'
import { getBaseName } from './format'
import FormDialog from './FormDialog.vue'
import TableFileField from './TableFileField.vue'

defineOptions({ inheritAttrs: false })

/** The field for a setting that is read from a table file, with a dialog that previews the parsed columns. */
const props = defineProps<{ label: string; kind: TableKind; languages?: readonly [string, string] }>()
const file = defineModel<TableInput>()
const [draft, isOpen] = [ref<TableInput>(), ref(false)]
const field = useTemplateRef('field')

async function openDialog(): Promise<void> {
  const path = file.value?.path ?? (await call('chooseFiles', { title: props.label, kind: 'file' })).at(0)
  if (path === undefined) return
  draft.value = { ...file.value, path }
  isOpen.value = true
}

function removeFile(): void {
  file.value = undefined
  isOpen.value = false
}
</script>

<template>
  <v-text-field
    v-bind="$attrs"
    :model-value="file ? getBaseName(file.path) : ''"
    :title="file?.path"
    :label
    placeholder="None"
    readonly
    @click:control="openDialog"
    @keydown.delete="removeFile"
  >
    <template #append-inner>
      <v-btn size="small" variant="tonal" :aria-label="`Choose: ${label}`" @click.stop="openDialog">
        {{ file ? 'Change…' : 'Choose…' }}
      </v-btn>
    </template>
  </v-text-field>
  <FormDialog
    v-if="isOpen"
    :title="label"
    action="Use this file"
    :width="680"
    :disabled="!field?.isReadable"
    :submit="() => (file = draft)"
    @close="isOpen = false"
  >
    <TableFileField ref="field" v-model="draft" label="File" :kind :languages />
    <template #extra>
      <v-btn v-if="file" variant="text" @click="removeFile">Use no file</v-btn>
    </template>
  </FormDialog>
</template>
