<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatQuantity } from '../../src-main/presentation/numbers'
import { type Column, toTableModel } from '../shared/columns'
import CorpusSelect from '../shared/CorpusSelect.vue'
import DataTable from '../shared/DataTable.vue'
import EmptyState from '../shared/EmptyState.vue'
import { corpus, corpusId, getSideNames } from '../shared/entities'
import ExportButtons from '../shared/ExportButtons.vue'
import { matchesSearch } from '../shared/format'
import FormDialog from '../shared/FormDialog.vue'
import LikelihoodChart from '../shared/LikelihoodChart.vue'
import NextStep from '../shared/NextStep.vue'
import PanelCard from '../shared/PanelCard.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import SearchField from '../shared/SearchField.vue'
import { useRows } from '../shared/use-data'
import { usePersistedChoice } from '../shared/view-state'
import { LIKELIHOODS, MODELS, type Topic, TOPICS } from './queries'
import TopicDetail from './TopicDetail.vue'

const models = useRows(MODELS, () => ({ corpus: corpusId.value }))
const modelId = usePersistedChoice('model', () => models.value?.map(({ id }) => id) ?? [])
const model = computed(() => models.value?.find(({ id }) => id === modelId.value))
const allTopics = useRows(TOPICS, () => ({ model: modelId.value, vocabulary: model.value?.vocabulary }))
const search = ref('')
const topics = computed(
  () => allTopics.value?.filter(({ source, target }) => matchesSearch(`${source} ${target}`, search.value)) ?? []
)
const topic = usePersistedChoice('topic', () => topics.value.map((row) => row.topic))
const cursor = computed({
  get: () => topics.value.findIndex((row) => row.topic === topic.value),
  set: (index) => (topic.value = topics.value[index]?.topic)
})
const names = computed(() => (corpus.value ? getSideNames(corpus.value) : ['', '']))
const columns = computed((): Column<Topic>[] => [
  { key: 'topic', title: 'Topic', width: '60px' },
  { key: 'source', title: names.value[0] },
  { key: 'target', title: names.value[1] },
  { key: 'tokens', title: 'Size', decimals: 0, width: '70px' }
])
const showsTraining = ref(false)
const trace = useRows(LIKELIHOODS, () => ({ model: showsTraining.value ? modelId.value : undefined }))
</script>

<template>
  <ScreenFrame title="Topics" subtitle="Each has words in both languages">
    <template #actions>
      <CorpusSelect />
      <template v-if="model">
        <v-select v-model="modelId" :items="models" item-value="id" label="Model" width="290" />
        <v-btn variant="text" @click="showsTraining = true">Training curve</v-btn>
      </template>
    </template>
    <NextStep
      v-if="!corpus || models?.length === 0"
      message="Run a topic method, such as Response-BC, on this corpus to see its topics."
    />
    <div
      v-else-if="model && allTopics"
      class="columns fill"
      style="grid-template-columns: minmax(0, 3fr) minmax(0, 2fr)"
    >
      <PanelCard :title="formatQuantity(topics.length, 'topic')">
        <template #actions>
          <SearchField v-model="search" label="Find a word" width="200" />
          <ExportButtons name="Topics" :table="() => toTableModel(topics, columns, 'Topics')" />
        </template>
        <DataTable v-if="topics.length > 0" v-model:cursor="cursor" label="Topics" :rows="topics" :columns unsortable />
        <EmptyState v-else title="No topic has that among its first words" />
      </PanelCard>
      <TopicDetail v-if="topic !== undefined" :corpus="corpus.id" :model :topic :names />
    </div>
    <FormDialog v-if="trace" title="Training" :width="720" @close="showsTraining = false">
      <LikelihoodChart :points="trace.map(({ sweep, value }) => [sweep, value])" style="height: 360px" />
    </FormDialog>
  </ScreenFrame>
</template>
