<script setup lang="ts">
import { ref } from 'vue'
import type { TextPrompt } from '../shared/dialogs'
import FormDialog from '../shared/FormDialog.vue'

const props = defineProps<{ prompt: TextPrompt }>()
const text = ref(props.prompt.value)
</script>

<template>
  <FormDialog
    :title="prompt.title"
    action="Save"
    :disabled="!prompt.allowsEmpty && !text.trim()"
    :submit="() => prompt.save(text)"
  >
    <v-text-field v-model="text" :label="prompt.label" class="autofocus" />
  </FormDialog>
</template>
