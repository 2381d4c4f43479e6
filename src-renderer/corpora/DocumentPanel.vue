<script setup lang="ts">
import { getSideNames } from '../shared/entities'
import type { Corpus } from '../shared/entity-queries'
import PanelCard from '../shared/PanelCard.vue'
import { useRows } from '../shared/use-data'
import DocumentText from './DocumentText.vue'
import { DOCUMENT, SIDE_NAMES } from './queries'

/** The text of the document `id`, or the default slot if `id` is null. */
const props = defineProps<{ corpus: Corpus; side: number; id: number | null; search: string }>()
const documents = useRows(DOCUMENT, () => ({
  corpus: props.corpus.id,
  side: SIDE_NAMES[props.side],
  document: props.id ?? undefined
}))
</script>

<template>
  <PanelCard :title="getSideNames(corpus)[side]" :hint="documents?.[0]?.name">
    <slot v-if="id === null" />
    <article
      v-for="{ document, name, title, text, isTruncated, exclusions } in documents"
      :key="document"
      class="scrollable fill px-4 pb-4"
      tabindex="0"
      :lang="corpus.languages[side]"
      dir="auto"
    >
      <p v-if="title && title !== name" class="font-weight-bold mb-2">{{ title }}</p>
      <DocumentText :text :exclusions :search />
      <p v-if="isTruncated" class="muted mt-2" lang="en">Only the start of this long document is shown.</p>
    </article>
  </PanelCard>
</template>
