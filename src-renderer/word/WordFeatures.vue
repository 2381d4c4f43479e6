<script setup lang="ts">
import { computed } from 'vue'
import type { Column } from '../shared/columns'
import TableCard from '../shared/TableCard.vue'
import { useRows } from '../shared/use-data'
import { type Feature, FEATURES } from './queries'

const FEATURE_TITLES: Readonly<Record<string, readonly string[]>> = {
  'context-heterogeneity': ['Words to its left', 'Words to its right'],
  'dependency-heterogeneity': [
    'Heads that it modifies',
    'Verbs that it is the subject of',
    'Verbs that it is the object of',
    'Its modifiers'
  ]
}

const props = defineProps<{ runs: readonly number[]; word: string; target: string }>()
const features = useRows(FEATURES, () => ({ ...props }))
const columns = computed((): Column<Feature>[] => [
  { key: 'feature', title: 'Variety of', value: ({ space, dimension }) => FEATURE_TITLES[space]?.[dimension] ?? space },
  { key: 'source', title: props.word, value: ({ source }) => source ?? 0, decimals: 3, width: '160px' },
  { key: 'target', title: props.target, value: ({ target }) => target ?? 0, decimals: 3, width: '160px' }
])
</script>

<template>
  <TableCard
    v-if="features?.length"
    title="Heterogeneity"
    hint="A word and its translation should be about as varied"
    :rows="features"
    :columns
    :style="{ height: `${82 + 34 * features.length}px` }"
  />
</template>
