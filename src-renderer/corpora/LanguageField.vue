<script setup lang="ts">
import { getLanguageName } from '../shared/format'
import { LANGUAGES } from './languages'

defineProps<{ label: string }>()
const code = defineModel<string>({ required: true })

function setLanguage(input: string | { value: string } | null): void {
  const text = typeof input === 'string' ? input.trim() : (input?.value ?? '')
  code.value = LANGUAGES.find(({ title }) => title.toLowerCase() === text.toLowerCase())?.value ?? text
}
</script>

<template>
  <v-combobox
    :model-value="code ? { value: code, title: getLanguageName(code) } : null"
    :items="LANGUAGES"
    :label
    @change="setLanguage($event.target.value)"
    @update:model-value="typeof $event !== 'string' && setLanguage($event)"
  />
</template>
