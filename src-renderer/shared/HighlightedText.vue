<script setup lang="ts">
import { computed } from 'vue'

/** Highlights `terms` in `text`, ignoring letter case. `text` is never parsed as markup. */
const props = defineProps<{ text: string; terms: readonly string[]; wholeWords?: boolean }>()
const SPACED_LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}]'

const segments = computed(() => {
  const terms = props.terms.filter(Boolean).sort((a, b) => b.length - a.length)
  if (terms.length === 0) return [props.text]
  const pattern = `(${terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|')})`
  const isSpaced = props.wholeWords && new RegExp(SPACED_LETTER, 'u').test(terms[0])
  return props.text.split(new RegExp(isSpaced ? `(?<!${SPACED_LETTER})${pattern}(?!${SPACED_LETTER})` : pattern, 'iu'))
})
</script>

<template>
  <template v-for="(piece, index) in segments" :key="index">
    <mark v-if="index % 2">{{ piece }}</mark>
    <template v-else>{{ piece }}</template>
  </template>
</template>
