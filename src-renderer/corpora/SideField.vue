<script setup lang="ts">
import { call } from '../shared/bridge'
import { getBaseName } from '../shared/format'

/** Two buttons, since on Windows and Linux one dialog cannot offer both files and directories. */
const BUTTON_TITLES = { folder: 'Folder…', file: 'File…' } as const

const props = defineProps<{ sideName: string }>()
const paths = defineModel<readonly string[]>({ required: true })

async function choosePath(kind: keyof typeof BUTTON_TITLES): Promise<void> {
  const chosen = await call('chooseFiles', { title: `${props.sideName} ${kind}`, kind })
  if (chosen.length > 0) paths.value = chosen
}
</script>

<template>
  <v-text-field
    :model-value="paths.map(getBaseName).join(', ')"
    :title="paths.join('\n')"
    :label="`${sideName} documents`"
    readonly
    @keydown.delete="paths = []"
  >
    <template #append-inner>
      <v-btn
        v-for="(title, kind) in BUTTON_TITLES"
        :key="kind"
        class="ml-1"
        size="small"
        variant="tonal"
        :aria-label="`Choose: ${sideName} ${kind}`"
        @click.stop="choosePath(kind)"
        >{{ title }}</v-btn
      >
    </template>
  </v-text-field>
</template>
