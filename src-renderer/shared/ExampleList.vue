<script setup lang="ts">
import { corpus, corpusRuns } from './entities'
import { EXAMPLES } from './example-queries'
import HighlightedText from './HighlightedText.vue'
import { useRows } from './use-data'
import { navigateTo } from './view-state'

/** Example sentences for `pair[side]`. A click opens the document. */
const props = defineProps<{ vocabulary: number; pair: readonly [string, string]; side: number; limit: number }>()
const examples = useRows(EXAMPLES, () => {
  const { vocabulary, pair, side, limit } = props
  const run = corpusRuns.value.find((candidate) => candidate.vocabulary === vocabulary)
  const words = { word: pair[side], translation: pair[1 - side] }
  return { corpus: run?.corpus, annotation: run?.annotation, vocabulary, side, limit, ...words }
})

function openDocument(id: number): void {
  navigateTo('corpora', { corpusTab: 'reader', documents: props.side === 0 ? [id, null] : [null, id] })
}
</script>

<template>
  <p v-if="examples?.length === 0" class="muted small">It is not among the corpus's words.</p>
  <ul v-else class="plain-list mx-n2" :lang="corpus?.languages[side]">
    <li v-for="example in examples" :key="example.document">
      <button class="list-button example" dir="auto" title="Read the document" @click="openDocument(example.document)">
        <HighlightedText :text="example.sentence" :terms="[pair[side], ...example.forms]" whole-words />
      </button>
    </li>
  </ul>
</template>

<style scoped>
.example {
  padding: 4px 8px;
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
