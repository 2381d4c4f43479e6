<script setup lang="ts">
import { computed } from 'vue'
import { type Column, zipBySide } from '../shared/columns'
import TableCard from '../shared/TableCard.vue'
import { useRows } from '../shared/use-data'
import { navigateTo } from '../shared/view-state'
import { type Response, RESPONSES, TOPICS, type WordTopic } from './queries'

type Pair = readonly (Response | undefined)[]

const props = defineProps<{ model: number; vocabulary: number; word: string; names: readonly string[] }>()
const parameters = computed(() => ({ model: props.model, vocabulary: props.vocabulary, word: props.word }))
const topics = useRows(TOPICS, () => parameters.value)
const responses = useRows(RESPONSES, () => parameters.value)
const pairs = computed(() => zipBySide(responses.value ?? []))
const responseColumns = computed(() =>
  props.names.flatMap((title, side): Column<Pair>[] => [
    { key: `word${side}`, title, value: (pair) => pair[side]?.response, width: 'minmax(80px, 1fr)' },
    { key: `value${side}`, title: 'Strength', value: (pair) => pair[side]?.value, decimals: 3, width: '76px' }
  ])
)
const topicColumns = computed((): Column<WordTopic>[] => [
  { key: 'topic', title: 'Topic', width: '56px' },
  { key: 'share', title: 'Share', decimals: 2, width: '60px' },
  { key: 'source', title: props.names[0] },
  { key: 'target', title: props.names[1] }
])
</script>

<template>
  <div class="columns" style="height: 300px">
    <TableCard
      v-if="pairs.length > 0"
      title="Responses"
      hint="What the word calls to mind"
      :rows="pairs"
      :columns="responseColumns"
    />
    <TableCard
      title="Topics"
      hint="Double-click to open one"
      :rows="topics"
      :columns="topicColumns"
      empty-title="The word is not in this model"
      @open="navigateTo('topics', { model, topic: $event.topic })"
    />
  </div>
</template>
