<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Column } from '../shared/columns'
import DataTable from '../shared/DataTable.vue'
import EmptyState from '../shared/EmptyState.vue'
import type { Corpus } from '../shared/entity-queries'
import FormDialog from '../shared/FormDialog.vue'
import { formatCount } from '../shared/format'
import SearchField from '../shared/SearchField.vue'
import { useRows } from '../shared/use-data'
import DocumentPanel from './DocumentPanel.vue'
import { formatDocumentLabel } from './pair-labels'
import { PARTNER_CANDIDATES, type PartnerCandidate } from './pair-queries'
import { SIDE_NAMES } from './queries'

const MAX_ROW_COUNT = 5000
const COLUMNS: Column<PartnerCandidate>[] = [
  { key: 'name', title: 'Document', value: ({ name, title }) => formatDocumentLabel(name, title) },
  { key: 'partner', title: 'Now paired with' }
]

/** Chooses a document of `side` as the partner of the other side's document `id`. */
const props = defineProps<{
  corpus: Corpus
  id: number | null
  name: string
  side: number
  save: (partner: PartnerCandidate) => Promise<void>
}>()
const search = ref('')
const cursor = ref(0)
const candidates = useRows(PARTNER_CANDIDATES, () => ({
  corpus: props.corpus.id,
  side: SIDE_NAMES[props.side],
  search: search.value,
  limit: MAX_ROW_COUNT
}))
const selected = computed(() => candidates.value?.[cursor.value])
watch(search, () => (cursor.value = 0))
</script>

<template>
  <FormDialog
    :title="`Choose a partner for “${name}”`"
    action="Pair"
    :width="1100"
    :disabled="!selected"
    :submit="() => selected && save(selected)"
  >
    <SearchField v-model="search" label="Find a name or a text" class="autofocus" />
    <div class="columns" style="height: 400px">
      <DocumentPanel :id :corpus :side="1 - side" search="" />
      <EmptyState v-if="candidates?.length === 0" title="No document holds that text" />
      <div v-else class="card column overflow-hidden">
        <DataTable
          v-model:cursor="cursor"
          label="Possible partners"
          :rows="candidates ?? []"
          :columns="COLUMNS"
          unsortable
        />
      </div>
      <DocumentPanel v-if="selected" :id="selected.document" :corpus :side :search />
    </div>
    <p class="muted small">
      The new pair replaces any pair that either document is in.
      <template v-if="candidates?.length === MAX_ROW_COUNT">
        The list shows the first {{ formatCount(MAX_ROW_COUNT) }} documents, and the search covers all.
      </template>
    </p>
  </FormDialog>
</template>
