<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { PairDecision } from '../../src-main/api/document-pairs'
import type { Column } from '../shared/columns'
import DataTable from '../shared/DataTable.vue'
import EmptyState from '../shared/EmptyState.vue'
import { getSideNames } from '../shared/entities'
import type { Corpus } from '../shared/entity-queries'
import { formatCount } from '../shared/format'
import { startJob } from '../shared/jobs'
import { showError } from '../shared/notices'
import PanelCard from '../shared/PanelCard.vue'
import SearchField from '../shared/SearchField.vue'
import ToggleGroup from '../shared/ToggleGroup.vue'
import { runMutation, useRows } from '../shared/use-data'
import { navigateTo } from '../shared/view-state'
import DocumentPanel from './DocumentPanel.vue'
import { formatDocumentLabel, formatPairCounts, STATUS_LABELS } from './pair-labels'
import { CURRENT_ALIGNMENT, PAIR_COUNTS, type PairFilter, type PairRow, type PartnerCandidate } from './pair-queries'
import PartnerDialog from './PartnerDialog.vue'
import { SIDE_NAMES } from './queries'
import { usePairList } from './use-pair-list'

const props = defineProps<{ corpus: Corpus }>()
const { filter, search, sort, rows, selection, cursor, loadMore } = usePairList(props.corpus.id)
const counts = useRows(PAIR_COUNTS, () => ({ corpus: props.corpus.id }))
const alignments = useRows(CURRENT_ALIGNMENT, () => ({ corpus: props.corpus.id }))
const table = useTemplateRef('table')
const row = computed(() => rows.value?.[cursor.value])
/** The row whose document gets a partner in the open dialog. */
const pairingRow = ref<PairRow>()
const partnerSide = computed(() => (pairingRow.value?.documents[0] === null ? 0 : 1))

const sideNames = computed(() => getSideNames(props.corpus))
const filters = computed(() => {
  const [source, target] = sideNames.value.map((name) => `${name} unpaired`)
  const titles = Object.entries({ pairs: 'Pairs', inactive: 'Set aside', source, target }) as [PairFilter, string][]
  const items = titles.map(([value, title]) => ({
    value,
    title: `${title} · ${formatCount(counts.value?.[0][value] ?? 0)}`
  }))
  return [{ value: 'all' as PairFilter, title: 'All' }, ...items]
})
const columns = computed((): Column<PairRow>[] => [
  ...SIDE_NAMES.map((key, side) => ({
    key,
    title: sideNames.value[side],
    value: ({ names, titles }: PairRow) => formatDocumentLabel(names[side], titles[side])
  })),
  { key: 'score', title: 'Score', decimals: 2, width: '72px' },
  { key: 'status', title: 'Status', width: '110px', value: ({ status }) => STATUS_LABELS[status].description }
])

const actions = computed(() => {
  const status = row.value?.status ?? 'unpaired'
  const isPair = status !== 'unpaired'
  const isDecided = status === 'confirmed' || status === 'broken'
  return [
    { key: 'C', title: 'Confirm', isEnabled: isPair && status !== 'confirmed', run: () => decideRow('confirmed') },
    { key: 'B', title: 'Break', isEnabled: isPair && status !== 'broken', run: () => decideRow('broken') },
    { key: 'U', title: 'Undo', isEnabled: isDecided, run: () => decideRow(null) },
    { key: 'P', title: 'Pair with…', isEnabled: Boolean(row.value), run: () => (pairingRow.value = row.value) }
  ]
})

function saveDecision([source, target]: PairRow['names'], status: PairDecision['status']): Promise<void> {
  const changes = [{ source: source ?? '', target: target ?? '', status }]
  return runMutation('savePairDecisions', { corpus: props.corpus.id, changes })
}

/** A new decision moves the cursor to the next row at once, so that a repeated key decides that row. */
function decideRow(status: PairDecision['status']): void {
  if (!row.value) return
  saveDecision(row.value.names, status).catch(showError)
  cursor.value += Number(status !== null)
  table.value?.focus()
}

async function savePartner({ name, document }: PartnerCandidate): Promise<void> {
  if (!pairingRow.value) return
  const { names, documents } = pairingRow.value
  const isSource = partnerSide.value === 0
  await saveDecision(isSource ? [name, names[1]] : [names[0], name], 'confirmed')
  selection.value = isSource ? [document, documents[1]] : [documents[0], document]
}

function startAlignment(): void {
  const { id, name } = props.corpus
  const open = (): void => navigateTo('corpora', { corpus: id, corpusTab: 'reader' })
  void startJob(`Aligning the documents of ${name}`, 'alignCorpus', { corpus: id }, { label: 'See the pairs', open })
}

function onKey(event: KeyboardEvent): void {
  const action = actions.value.find(({ key }) => key === event.key.toUpperCase())
  if (!action?.isEnabled || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  action.run()
}
</script>

<template>
  <div class="row flex-wrap ga-2">
    <ToggleGroup v-model="filter" :items="filters" size="small" />
    <SearchField v-model="search" label="Find a name or a text" width="215" />
  </div>
  <div class="column fill" @keydown="onKey">
    <PanelCard title="Documents" :hint="counts && formatPairCounts(counts[0])" style="flex: 1 1 0">
      <template #actions>
        <v-btn
          v-for="{ key, title, isEnabled, run } in actions"
          :key
          size="small"
          variant="text"
          :disabled="!isEnabled"
          :aria-keyshortcuts="key"
          @click="run"
          >{{ title }}<kbd class="ml-2" aria-hidden="true">{{ key }}</kbd></v-btn
        >
      </template>
      <EmptyState v-if="rows?.length === 0" :title="search ? 'No document here holds that text' : 'There are none'" />
      <DataTable
        v-else-if="rows"
        ref="table"
        v-model:cursor="cursor"
        v-model:sort="sort"
        label="Pairs and unpaired documents"
        :rows
        :columns
      >
        <template #status="{ row: { status } }">
          <span v-if="status === 'unpaired'" class="muted">{{ STATUS_LABELS[status].title }}</span>
          <v-chip v-else :color="STATUS_LABELS[status].colour">{{ STATUS_LABELS[status].title }}</v-chip>
        </template>
      </DataTable>
      <div v-if="rows && row && row.matchCount > rows.length" class="row flex-0-0 justify-center muted small">
        {{ formatCount(rows.length) }} of {{ formatCount(row.matchCount) }} rows. Searching and sorting cover all.
        <v-btn size="small" variant="text" color="primary" @click="loadMore">Show more</v-btn>
      </div>
    </PanelCard>
    <div v-if="row" class="columns" style="flex: 1 1 0">
      <DocumentPanel v-for="(id, side) in row.documents" :id :key="side" :corpus :side :search>
        <EmptyState title="No partner" text="Its text is still used for the lexicon." />
      </DocumentPanel>
    </div>
  </div>
  <div v-if="alignments" class="row flex-0-0 muted small" role="status" style="min-height: 28px">
    <span class="fill">
      <template v-if="alignments.length === 0">The documents have not been compared by their content yet.</template>
      <template v-else-if="!alignments[0].isUpToDate">
        The next run uses your decisions. Aligning again may find other partners for the unpaired documents.
      </template>
      <template v-else-if="row">{{ STATUS_LABELS[row.status].description }}</template>
    </span>
    <v-btn v-if="!alignments[0]?.isUpToDate" size="small" variant="tonal" color="primary" @click="startAlignment">
      {{ alignments.length === 0 ? 'Find the pairs' : 'Align again' }}
    </v-btn>
  </div>
  <PartnerDialog
    v-if="pairingRow"
    :corpus
    :id="pairingRow.documents[1 - partnerSide]"
    :name="pairingRow.names[1 - partnerSide] ?? ''"
    :side="partnerSide"
    :save="savePartner"
    @close="pairingRow = undefined"
  />
</template>
