<script setup lang="ts">
import { computed } from 'vue'
import type { SettingEntry } from '../../src-main/api/catalogue'
import type { TableInput } from '../../src-main/io/table-input'
import { toSentenceCase } from './format'
import ListSettingField from './ListSettingField.vue'

/** The field for a declared setting. An empty value means the default; `sweep` allows several values. */
const props = defineProps<{ setting: SettingEntry; sweep?: boolean; languages?: readonly [string, string] }>()
const values = defineModel<readonly (string | TableInput)[]>({ default: () => [] })

const SWITCH_ITEMS = [
  { title: 'On', value: 'true' },
  { title: 'Off', value: 'false' }
]
const fieldProps = computed(() => {
  const { name, description, defaultText, default: value, kind } = props.setting
  const placeholder = defaultText ?? (kind === 'switch' ? (value ? 'On' : 'Off') : String(value))
  return {
    label: toSentenceCase(name),
    hint: description,
    persistentHint: true,
    placeholder,
    persistentPlaceholder: true
  }
})
const texts = computed(() => values.value.filter((value) => typeof value === 'string'))
const file = computed(() => values.value.map((value) => (typeof value === 'string' ? { path: value } : value)).at(0))
const isNumber = computed(() => props.setting.kind === 'integer' || props.setting.kind === 'number')

function parseInput(text: string): void {
  // "0,5" stays one invalid value, and is not split into 0 and 5.
  const separator = props.setting.kind === 'number' && !text.includes('.') ? /,?\s+|;|,$/ : /[\s,;]+/
  values.value = (props.sweep && isNumber.value ? text.split(separator) : [text.trim()]).filter(Boolean)
}
</script>

<template>
  <ListSettingField
    v-if="setting.kind === 'rows'"
    v-bind="fieldProps"
    :model-value="file"
    :kind="setting.columns === 1 ? 'word-list' : setting.isPairList ? 'pair-list' : 'lexicon'"
    :languages
    @update:model-value="values = $event ? [$event] : []"
  />
  <v-select
    v-else-if="setting.kind === 'choices'"
    v-bind="fieldProps"
    :model-value="texts[0]?.split(',') ?? []"
    :items="setting.choices"
    multiple
    @update:model-value="parseInput($event.join(','))"
  />
  <v-select
    v-else-if="setting.kind === 'choice' || setting.kind === 'switch'"
    v-bind="fieldProps"
    :model-value="sweep ? texts : texts[0]"
    :items="setting.kind === 'choice' ? setting.choices : SWITCH_ITEMS"
    :multiple="sweep"
    :clearable="!sweep"
    @update:model-value="values = [$event ?? []].flat()"
  />
  <v-text-field v-else v-bind="fieldProps" :model-value="texts.join(', ')" @change="parseInput($event.target.value)" />
</template>
