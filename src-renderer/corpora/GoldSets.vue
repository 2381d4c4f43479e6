<script setup lang="ts">
import { mdiBookCheckOutline, mdiPlus } from '@mdi/js'
import { computed, ref } from 'vue'
import type { Column } from '../shared/columns'
import EmptyState from '../shared/EmptyState.vue'
import { corpusGoldSets, getSideNames, goldSetId } from '../shared/entities'
import { buildEntityMenu } from '../shared/entity-actions'
import type { Corpus } from '../shared/entity-queries'
import EntitySelect from '../shared/EntitySelect.vue'
import { formatCount, formatPercent } from '../shared/format'
import OverflowMenu from '../shared/OverflowMenu.vue'
import StatTile from '../shared/StatTile.vue'
import TableCard from '../shared/TableCard.vue'
import { useRows } from '../shared/use-data'
import { usePersistedChoice } from '../shared/view-state'
import { GOLD_WORDS, type GoldWord } from './gold-queries'
import GoldDialog from './GoldDialog.vue'
import { VOCABULARIES } from './queries'

const STATUS_TITLES = {
  covered: 'Covered',
  'source-missing': 'Word not in the vocabulary',
  'translation-missing': 'Translation not in the vocabulary'
}

const props = defineProps<{ corpus: Corpus }>()
const isAdding = ref(false)
const goldSet = computed(() => corpusGoldSets.value.find(({ id }) => id === goldSetId.value))
const vocabularies = useRows(VOCABULARIES, () => ({ corpus: props.corpus.id }))
const vocabulary = usePersistedChoice('vocabulary', () => vocabularies.value?.map(({ id }) => id) ?? [])
const words = useRows(GOLD_WORDS, () => ({ goldSet: goldSetId.value, vocabulary: vocabulary.value }))
const countWords = (expected: string): number => words.value?.filter(({ status }) => status === expected).length ?? 0
const columns = computed((): Column<GoldWord>[] => [
  { key: 'source', title: getSideNames(props.corpus)[0] },
  { key: 'translations', title: getSideNames(props.corpus)[1] },
  { key: 'frequency', title: 'Frequency', decimals: 0 },
  { key: 'status', title: 'Coverage', value: ({ status }) => STATUS_TITLES[status], width: '230px' },
  ...(words.value?.some(({ split }) => split) ? [{ key: 'split', title: 'Used for', width: '110px' }] : [])
])
</script>

<template>
  <EmptyState
    v-if="!goldSet"
    :icon="mdiBookCheckOutline"
    title="No gold set yet"
    text="A gold set lists known translations. Methods never see it: it only scores them. A glossary needs none."
  >
    <v-btn color="primary" @click="isAdding = true">Add a gold set…</v-btn>
  </EmptyState>
  <template v-else>
    <div class="row ga-2">
      <EntitySelect v-model="goldSetId" :items="corpusGoldSets" label="Gold set" max-width="280" />
      <OverflowMenu :label="`More for ${goldSet.name}`" :entries="buildEntityMenu('gold', goldSet)" />
      <span class="muted small truncate fill">{{ goldSet.note }}</span>
      <v-btn variant="text" :prepend-icon="mdiPlus" @click="isAdding = true">Add a gold set…</v-btn>
    </div>
    <div v-if="words" class="columns flex-0-0">
      <StatTile
        label="Covered"
        :value="`${formatCount(countWords('covered'))} of ${formatCount(words.length)}`"
        :detail="`${formatPercent(countWords('covered') / words.length)} of the gold words are scored`"
      />
      <StatTile
        label="Word missing"
        :value="formatCount(countWords('source-missing'))"
        detail="Absent, too rare, or a stop word"
      />
      <StatTile
        label="Translation missing"
        :value="formatCount(countWords('translation-missing'))"
        detail="No translation is in the vocabulary"
      />
    </div>
    <TableCard title="Gold words" :rows="words" :columns class="fill">
      <template #status="{ row }"
        ><span :class="row.status === 'covered' ? 'text-success' : 'muted'">{{
          STATUS_TITLES[row.status]
        }}</span></template
      >
    </TableCard>
  </template>
  <GoldDialog v-if="isAdding" :corpus @close="isAdding = false" />
</template>
