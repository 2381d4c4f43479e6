<script setup lang="ts">
import { mdiChevronLeft, mdiChevronRight } from '@mdi/js'
import { computed, ref } from 'vue'
import type { CorpusPreview } from '../../src-main/experiments/corpora/prepare-corpus'
import { describeDocumentCounts } from '../../src-main/presentation/document-counts'
import IconButton from '../shared/IconButton.vue'
import PanelCard from '../shared/PanelCard.vue'

const props = defineProps<{ preview: CorpusPreview; languages: readonly string[]; manualPairCount: number }>()
const index = ref(0)
/** The given pairs, and then one unpaired document of each side on each page. */
const pages = computed(() => {
  const { pairs, unpairedDocuments } = props.preview
  const length = Math.max(...unpairedDocuments.map((excerpts) => excerpts.length))
  const unpaired = Array.from({ length }, (_, row) => unpairedDocuments.map((excerpts) => excerpts.at(row)))
  return [...pairs.map(({ sides }) => sides), ...unpaired]
})
const counts = computed(() => {
  const { counts } = props.preview
  return counts && { ...counts, pairs: counts.pairs + props.manualPairCount }
})
const emptySide = computed(() => counts.value?.documents.indexOf(0) ?? -1)
const hasUnpairedDocuments = computed(() =>
  counts.value
    ? Math.max(...counts.value.documents) > counts.value.pairs
    : props.preview.unpairedDocuments.flat().length > 0
)
</script>

<template>
  <v-alert v-if="emptySide >= 0" type="warning"
    >No {{ emptySide === 0 ? 'source' : 'target' }} document was found.</v-alert
  >
  <template v-else>
    <PanelCard
      :title="counts ? describeDocumentCounts(counts) : 'The first documents'"
      :hint="index < preview.pairs.length ? 'These two are paired' : 'Not paired'"
    >
      <template #actions>
        <IconButton :icon="mdiChevronLeft" label="Previous documents" :disabled="index === 0" @click="index--" />
        <IconButton
          :icon="mdiChevronRight"
          label="Next documents"
          :disabled="index >= pages.length - 1"
          @click="index++"
        />
      </template>
      <div class="columns px-4 pb-3 ga-6">
        <div v-for="(excerpt, side) in pages[index]" :key="side" class="overflow-hidden">
          <template v-if="excerpt">
            <div class="muted small truncate">{{ excerpt.name }}</div>
            <p class="excerpt" :lang="languages[side]" dir="auto">
              <strong v-if="excerpt.title && !excerpt.name.endsWith(excerpt.title)">{{ excerpt.title }}. </strong
              >{{ excerpt.text }}
            </p>
          </template>
        </div>
      </div>
    </PanelCard>
    <p v-if="hasUnpairedDocuments" class="muted small">
      All documents are imported. Those that correspond are found from their content, whatever their names.
    </p>
  </template>
  <ul v-if="preview.notes.length > 0" class="plain-list text-warning small" aria-label="Notes">
    <li v-for="note in preview.notes" :key="note">{{ note }}</li>
  </ul>
</template>

<style scoped>
.excerpt {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  font-size: 13px;
  -webkit-line-clamp: 5;
}
</style>
