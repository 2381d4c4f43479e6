<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatPValue } from '../../src-main/presentation/cell-text'
import { formatProportion, formatQuantity } from '../../src-main/presentation/numbers'
import type { Column } from '../shared/columns'
import { getRunLabel, getSystemKey } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import { formatCount, matchesSearch } from '../shared/format'
import MethodDot from '../shared/MethodDot.vue'
import SearchField from '../shared/SearchField.vue'
import StatTile from '../shared/StatTile.vue'
import TableCard from '../shared/TableCard.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { useCall, useRows } from '../shared/use-data'
import { navigateTo, usePersistedChoice } from '../shared/view-state'
import { buildFilters, getRunLetter } from './filters'
import { type ComparedWord, FREQUENT_WORDS, GOLD_WORDS } from './queries'
import RankPlot from './RankPlot.vue'

const props = defineProps<{ runs: readonly Run[]; goldSet?: number }>()
const { runs, goldSet } = props
const ids = runs.map(({ id }) => id)
const topK = runs.length > 3 ? 2 : 3
const words =
  goldSet === undefined
    ? useRows(FREQUENT_WORDS, () => ({ runs: ids, top: topK, vocabulary: runs[0].vocabulary }))
    : useRows(GOLD_WORDS, () => ({ runs: ids, top: topK, goldSet }))
const { data: pairedTests } = useCall('compareHeadToHead', () =>
  goldSet === undefined ? undefined : { runs: ids, goldSet }
)
const accuracies = computed(() =>
  ids.map((_, run) => (words.value?.filter(({ ranks }) => ranks[run] === 1).length ?? 0) / (words.value?.length || 1))
)

const filters = buildFilters(runs.length, goldSet !== undefined)
const filter = usePersistedChoice('wordFilter', () => filters.map(({ title }) => title))
const search = ref('')
// With more than two runs, the table needs the full width.
const showsPlot = ref(goldSet !== undefined && runs.length === 2)
const wordsByFilter = computed(
  () => new Map(filters.map(({ title, predicate: keeps }) => [title, words.value?.filter(keeps)]))
)
const filterItems = computed(() =>
  [...wordsByFilter.value].map(([value, matches = []]) => ({
    value,
    title: `${value} · ${formatCount(matches.length)}`
  }))
)
const rows = computed(() =>
  wordsByFilter.value.get(filter.value ?? '')?.filter(({ source }) => matchesSearch(source, search.value))
)

function getRunColumns(run: Run, index: number): Column<ComparedWord>[] {
  const title = `${getRunLetter(index)}: ${getRunLabel(run)}`
  const runColumns: Column<ComparedWord>[] = [
    { key: `list${index}`, title, value: ({ candidates }) => candidates[index]?.join(', ') },
    { key: `rank${index}`, title: 'Rank', value: ({ ranks }) => ranks[index], decimals: 0, width: '58px' }
  ]
  return goldSet === undefined ? runColumns.slice(0, 1) : runColumns
}

const columns: Column<ComparedWord>[] = [
  { key: 'source', title: 'Word', width: 'minmax(90px, 0.55fr)' },
  goldSet === undefined
    ? { key: 'frequency', title: 'Frequency', decimals: 0 }
    : { key: 'gold', title: 'Gold', value: ({ gold }) => gold.join(', '), width: 'minmax(80px, 0.55fr)' },
  ...runs.flatMap(getRunColumns)
]
</script>

<template>
  <div v-if="words && pairedTests" class="columns flex-0-0">
    <StatTile
      v-for="(run, index) in runs"
      :key="run.id"
      :label="`${getRunLetter(index)}: Acc@1`"
      :value="formatProportion(words.length > 0 ? accuracies[index] : null)"
      :detail="`on ${formatQuantity(words.length, 'gold word')}`"
      ><MethodDot :method="getSystemKey(run)"
    /></StatTile>
    <StatTile
      v-for="({ run, wins, losses, p }, index) in pairedTests"
      :key="run"
      :label="`A against ${getRunLetter(index + 1)}`"
      :value="
        runs.length > 2
          ? `${wins} : ${losses}`
          : `${formatQuantity(wins, 'win')}, ${formatQuantity(losses, 'loss', 'losses')}`
      "
      :detail="runs.length > 2 ? formatPValue(p) : `${formatPValue(p)}, paired bootstrap`"
    />
  </div>
  <template v-if="words && (pairedTests || goldSet === undefined)">
    <ToggleGroup
      v-model="filter"
      :items="filterItems"
      :size="runs.length > 3 ? 'x-small' : 'default'"
      class="align-self-start"
      style="max-width: 100%"
    />
    <div class="columns fill" :style="showsPlot && 'grid-template-columns: minmax(0, 1fr) 290px'">
      <TableCard
        title="Top candidates"
        :hint="goldSet === undefined ? 'Of the most frequent words' : 'Gold is underlined'"
        :rows
        :columns
        empty-title="No such word"
        @open="navigateTo('word', { word: $event.source })"
      >
        <template #actions
          ><v-btn v-if="goldSet !== undefined" size="small" variant="text" @click="showsPlot = !showsPlot"
            >{{ showsPlot ? 'Hide' : 'Show' }} the plot</v-btn
          ><SearchField v-model="search" label="Find a word" width="170"
        /></template>
        <template #source="{ row }"
          ><span class="font-weight-medium">{{ row.source }}</span></template
        >
        <template v-for="(_, run) in runs" :key="run" #[`list${run}`]="{ row }">
          <span
            v-for="(word, rank) in row.candidates[run]"
            :key="word"
            class="mr-3"
            :class="row.runGold[run]?.includes(word) ? 'gold text-decoration-underline' : { muted: rank > 0 }"
            >{{ word }}</span
          >
        </template>
        <template v-for="(_, run) in runs" :key="run" #[`rank${run}`]="{ row }">
          <span class="muted">{{ row.ranks[run] === null ? '–' : formatCount(row.ranks[run]) }}</span>
        </template>
      </TableCard>
      <RankPlot
        v-if="showsPlot && rows"
        :words="rows"
        :method="getSystemKey(runs[0])"
        @select="navigateTo('word', { word: $event })"
      />
    </div>
  </template>
</template>
