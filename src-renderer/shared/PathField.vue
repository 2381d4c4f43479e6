<script setup lang="ts">
import type { FileChoice } from '../../src-main/app/dialogs'
import { call } from './bridge'
import { getBaseName } from './format'

const props = defineProps<{ label: string; kind: FileChoice['kind'] }>()
const paths = defineModel<readonly string[]>({ required: true })

async function choosePaths(): Promise<void> {
  const chosen = await call('chooseFiles', { title: props.label, kind: props.kind })
  if (chosen.length > 0) paths.value = chosen
}
</script>

<template>
  <v-text-field
    :model-value="paths.map(getBaseName).join(', ')"
    :title="paths.join('\n')"
    :label
    readonly
    @click:control="choosePaths"
    @keydown.delete="paths = []"
  >
    <template #append-inner>
      <v-btn size="small" variant="tonal" :aria-label="`Choose: ${label}`" @click.stop="choosePaths">Choose…</v-btn>
    </template>
  </v-text-field>
</template>
