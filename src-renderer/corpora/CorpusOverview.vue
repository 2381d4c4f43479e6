<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { computed, ref } from 'vue'
import { getSearchKey } from '../../src-main/core/search-key'
import { SERIES_COLOURS } from '../../src-main/presentation/colours'
import { formatQuantity } from '../../src-main/presentation/numbers'
import ChartCard from '../shared/ChartCard.vue'
import type { Column } from '../shared/columns'
import EmptyState from '../shared/EmptyState.vue'
import { getSideNames } from '../shared/entities'
import type { Corpus } from '../shared/entity-queries'
import { formatCount, replaceOptionNames } from '../shared/format'
import { createPlainChart } from '../shared/plain-chart'
import SearchField from '../shared/SearchField.vue'
import StatTile from '../shared/StatTile.vue'
import TableCard from '../shared/TableCard.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { useRows } from '../shared/use-data'
import { navigateTo, usePersistedChoice } from '../shared/view-state'
import { formatPairCounts } from './pair-labels'
import { PAIR_COUNTS } from './pair-queries'
import {
  FREQUENCIES,
  type FrequencyPoint,
  SIDE_NAMES,
  VOCABULARIES,
  type Vocabulary,
  type Word,
  WORDS
} from './queries'

const ANNOTATOR_TITLES: Readonly<Record<string, string>> = {
  builtin: 'Built-in',
  spacy: 'spaCy',
  tokens: 'Tokens as given',
  imported: 'Tags of the files'
}
const WORD_COLUMNS: Column<Word>[] = [
  { key: 'display', title: 'Word' },
  { key: 'frequency', title: 'Frequency', decimals: 0 },
  { key: 'documents', title: 'Documents', decimals: 0 }
]

const props = defineProps<{ corpus: Corpus }>()
defineEmits<{ annotate: [] }>()
const names = computed(() => getSideNames(props.corpus))
const pairCounts = useRows(PAIR_COUNTS, () => ({ corpus: props.corpus.id }))
const vocabularies = useRows(VOCABULARIES, () => ({ corpus: props.corpus.id }))
const vocabularyId = usePersistedChoice('vocabulary', () => vocabularies.value?.map(({ id }) => id) ?? [])
const vocabulary = computed(() => vocabularies.value?.find(({ id }) => id === vocabularyId.value))
const [side, search] = [ref(0), ref('')]
const words = useRows(WORDS, () => ({
  vocabulary: vocabularyId.value,
  side: SIDE_NAMES[side.value],
  key: getSearchKey(search.value)
}))
const points = useRows(FREQUENCIES, () => ({ vocabulary: vocabularyId.value }))
const warnings = computed(() => vocabulary.value?.warnings ?? [])
const notes = computed(() =>
  [props.corpus.note ?? [], props.corpus.notes, vocabulary.value?.notes ?? []]
    .flat()
    .filter((note) => !warnings.value.includes(note))
)

const pointColumns: Column<FrequencyPoint>[] = [
  { key: 'side', title: 'Language', value: (point) => names.value[SIDE_NAMES.indexOf(point.side)], width: '1fr' },
  { key: 'rank', title: 'Rank', decimals: 0, width: '70px' },
  { key: 'word', title: 'Word' },
  { key: 'frequency', title: 'Frequency', decimals: 0 }
]

function describeVocabulary({ annotator, minCount, partsOfSpeech, phrases, checksLanguages }: Vocabulary): string {
  const parts = [ANNOTATOR_TITLES[annotator], partsOfSpeech !== 'all' && partsOfSpeech, phrases && 'with phrases']
  const languageNote = annotator !== 'tokens' && !checksLanguages && 'languages unchecked'
  return [...parts, languageNote, `at least ${formatQuantity(minCount, 'time')}`].filter(Boolean).join(', ')
}

function buildOption(dark: boolean): EChartsOption {
  const series = SIDE_NAMES.map((sideName, index) => {
    const data = points.value
      ?.filter((point) => point.side === sideName)
      .map(({ rank, frequency }) => [rank, frequency])
    return { type: 'line' as const, name: names.value[index], color: SERIES_COLOURS[index], showSymbol: false, data }
  })
  const xAxis = { type: 'log', name: 'Rank' } as const
  return createPlainChart(dark, xAxis, { type: 'log', name: 'Frequency' }, { legend: {}, series })
}
</script>

<template>
  <div class="columns flex-0-0">
    <StatTile
      label="Document pairs"
      :value="pairCounts ? formatCount(pairCounts[0].pairs) : '…'"
      :detail="pairCounts && (formatPairCounts(pairCounts[0]) || 'A lexicon needs no pairs')"
    >
      <template #action>
        <v-btn
          size="small"
          variant="text"
          color="primary"
          height="26"
          @click="navigateTo('corpora', { corpusTab: 'reader' })"
          >See the documents</v-btn
        >
      </template>
    </StatTile>
    <template v-if="vocabulary">
      <StatTile
        v-for="(name, index) in names"
        :key="name"
        :label="`${name} vocabulary`"
        :value="formatQuantity(vocabulary.words[index], 'word')"
        :detail="`${formatQuantity(vocabulary.occurrences[index], 'occurrence')} in ${formatQuantity(corpus.documents[index], 'document')}`"
      />
    </template>
  </div>
  <v-alert v-if="warnings.length > 0" type="warning" class="flex-0-0">{{
    replaceOptionNames(warnings.join(' '))
  }}</v-alert>
  <p v-if="notes.length > 0" class="muted small flex-0-0 scrollable" style="max-height: 54px" tabindex="0">
    {{ replaceOptionNames(notes.join(' ')) }}
  </p>
  <EmptyState
    v-if="vocabularies?.length === 0"
    title="Its words are not counted yet"
    text="Annotate the corpus to see its vocabulary. An experiment does that by itself."
  >
    <v-btn color="primary" @click="$emit('annotate')">Annotate…</v-btn>
  </EmptyState>
  <template v-else-if="vocabularies">
    <div class="row">
      <ToggleGroup v-model="side" :items="names.map((title, value) => ({ value, title }))" />
      <SearchField v-model="search" label="Find a word" width="200" />
      <v-select
        v-if="vocabularies.length > 1"
        v-model="vocabularyId"
        :items="vocabularies"
        :item-title="describeVocabulary"
        item-value="id"
        label="Annotation"
      />
      <span v-else-if="vocabulary" class="muted small truncate">{{ describeVocabulary(vocabulary) }}</span>
    </div>
    <div class="columns fill">
      <TableCard
        title="Vocabulary"
        :rows="words"
        :columns="WORD_COLUMNS"
        empty-title="No word matches"
        @open="side === 0 && navigateTo('word', { word: $event.word })"
      />
      <ChartCard v-if="points" title="Frequency by rank" :option="buildOption" :rows="points" :columns="pointColumns" />
    </div>
  </template>
</template>
