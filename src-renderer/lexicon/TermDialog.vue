<script setup lang="ts">
import { reactive } from 'vue'
import type { DecisionInput } from '../../src-main/glossary/review'
import FormDialog from '../shared/FormDialog.vue'

defineProps<{ names: readonly string[]; save: (decision: DecisionInput) => Promise<void> }>()
const term = reactive({ source: '', target: '', note: '' })
</script>

<template>
  <FormDialog
    title="Add a term"
    action="Add"
    :disabled="!term.source.trim() || !term.target.trim()"
    :submit="() => save({ ...term, note: term.note || undefined, status: 'added' })"
  >
    <v-text-field v-model="term.source" :label="names[0]" class="autofocus" />
    <v-text-field v-model="term.target" :label="names[1]" />
    <v-text-field v-model="term.note" label="Note" />
  </FormDialog>
</template>
