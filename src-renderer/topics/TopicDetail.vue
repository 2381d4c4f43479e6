<script setup lang="ts">
import { computed } from 'vue'
import { type Column, zipBySide } from '../shared/columns'
import TableCard from '../shared/TableCard.vue'
import { useRows } from '../shared/use-data'
import { navigateTo } from '../shared/view-state'
import { type Model, TOPIC_DOCUMENTS, TOPIC_WORDS, type TopicDocument, type TopicWord } from './queries'

type Pair = readonly (TopicWord | undefined)[]

const DOCUMENT_COLUMNS: Column<TopicDocument>[] = [
  { key: 'title', title: 'Title' },
  { key: 'count', title: 'Words', decimals: 0, width: '70px' }
]

const props = defineProps<{ corpus: number; model: Model; topic: number; names: readonly string[] }>()
const scope = computed(() => ({ model: props.model.id, topic: props.topic }))
const words = useRows(TOPIC_WORDS, () => ({ ...scope.value, vocabulary: props.model.vocabulary }))
const documents = useRows(TOPIC_DOCUMENTS, () => ({ ...scope.value, corpus: props.corpus }))
const pairs = computed(() => words.value && zipBySide(words.value))
const columns = computed(() =>
  props.names.flatMap((title, side): Column<Pair>[] => [
    { key: `word${side}`, title, value: (pair) => pair[side]?.display, width: 'minmax(80px, 1fr)' },
    { key: `share${side}`, title: 'Share', value: (pair) => pair[side]?.share, decimals: 3, width: '62px' }
  ])
)
</script>

<template>
  <div class="column">
    <TableCard
      :title="`Words of topic ${topic}`"
      :rows="pairs"
      :columns
      style="flex: 3 1 0"
      @open="navigateTo('word', { word: $event[0]?.word })"
    />
    <TableCard
      title="Its documents"
      hint="Double-click to read"
      :rows="documents"
      :columns="DOCUMENT_COLUMNS"
      style="flex: 2 1 0"
      @open="navigateTo('corpora', { corpusTab: 'reader', documents: $event.documents })"
    />
  </div>
</template>
