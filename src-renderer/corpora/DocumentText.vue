<script setup lang="ts">
import { computed } from 'vue'
import HighlightedText from '../shared/HighlightedText.vue'
import type { Exclusion } from './queries'

interface Segment {
  readonly text: string
  readonly reason?: Exclusion['reason']
}

const REASON_LABELS: Readonly<Record<Exclusion['reason'], string>> = {
  copy: 'copied from the other side',
  language: 'in another language',
  unpaired: 'its other side is untranslated',
  code: 'code'
}

const props = defineProps<{ text: string; exclusions: readonly Exclusion[]; search: string }>()
const segments = computed(() => {
  const characters = [...props.text]
  const sliceText = (start: number, end?: number): string => characters.slice(start, end).join('')
  const result: Segment[] = []
  let offset = 0
  for (const { start, length, reason } of props.exclusions) {
    result.push({ text: sliceText(offset, start) }, { text: sliceText(start, start + length), reason })
    offset = start + length
  }
  return [...result, { text: sliceText(offset) }]
})
const legend = computed(() => [...new Set(props.exclusions.map(({ reason }) => REASON_LABELS[reason]))].join('; '))
</script>

<template>
  <p v-if="legend" class="muted small mb-2" lang="en" dir="ltr">
    <span class="excluded">Underlined text</span> is left out of the statistics: {{ legend }}.
  </p>
  <p class="text">
    <span
      v-for="({ text: segment, reason }, index) in segments"
      :key="index"
      :class="{ 'muted excluded': reason }"
      :title="reason && `Left out: ${REASON_LABELS[reason]}`"
      ><HighlightedText :text="segment" :terms="[search]"
    /></span>
  </p>
</template>

<style scoped>
.text {
  line-height: 1.6;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.excluded {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
</style>
