<script setup lang="ts">
import { computed, ref } from 'vue'
import { corpus, defaultRun, getSideNames, goldSetId } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import ExampleList from '../shared/ExampleList.vue'
import PanelCard from '../shared/PanelCard.vue'
import { useRows } from '../shared/use-data'
import CandidateColumns from './CandidateColumns.vue'
import { CANDIDATES } from './queries'
import SignalChart from './SignalChart.vue'
import TopicModelPanels from './TopicModelPanels.vue'
import WordFeatures from './WordFeatures.vue'

const props = defineProps<{ word: string; vocabulary: number; runs: readonly Run[] }>()
const candidates = useRows(CANDIDATES, () => ({
  word: props.word,
  runs: props.runs.map(({ id }) => id),
  goldSet: goldSetId.value ?? null
}))
const selectedTarget = ref<string>()
const target = computed(() => {
  const all = candidates.value ?? []
  const selected = all.find(({ target }) => target === selectedTarget.value)
  return (selected ?? all.find(({ run }) => run === defaultRun.value?.id) ?? all.at(0))?.target
})
const fusionRun = computed(() => props.runs.find(({ method }) => method === 'fusion'))
const modelRun = computed(
  () => props.runs.find(({ method }) => method === 'response-bc') ?? props.runs.findLast(({ model }) => model)
)
const featureRuns = computed(() => props.runs.flatMap(({ id, method }) => (method.endsWith('heterogeneity') ? id : [])))
const names = computed(() => (corpus.value ? getSideNames(corpus.value) : []))
</script>

<template>
  <div v-if="candidates" class="column fill scrollable no-shrink" tabindex="0">
    <CandidateColumns :word :runs :candidates :target @select="selectedTarget = $event" />
    <div class="columns">
      <SignalChart v-if="fusionRun" :run="fusionRun.id" :word />
      <PanelCard title="Examples" :hint="target && `${word} and ${target}`">
        <div class="column ga-1 px-4 pb-3">
          <template v-for="side in target ? [0, 1] : [0]" :key="side">
            <h3>{{ names[side] }}</h3>
            <ExampleList :vocabulary :pair="[word, target ?? '']" :side :limit="2" />
          </template>
        </div>
      </PanelCard>
    </div>
    <TopicModelPanels
      v-if="modelRun?.model && modelRun.vocabulary"
      :model="modelRun.model"
      :vocabulary="modelRun.vocabulary"
      :word
      :names
    />
    <WordFeatures v-if="featureRuns.length > 0" :runs="featureRuns" :word :target="target ?? ''" />
  </div>
</template>
