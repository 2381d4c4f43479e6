<script setup lang="ts">
import { mdiBookAlphabet, mdiTrayArrowDown } from '@mdi/js'
import { computed, ref } from 'vue'
import CorpusSelect from '../shared/CorpusSelect.vue'
import EmptyState from '../shared/EmptyState.vue'
import { corpus, corpusRuns, defaultRun, describeLanguages, getRunLabel } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import { startJob } from '../shared/jobs'
import NextStep from '../shared/NextStep.vue'
import OverflowMenu, { type MenuEntry } from '../shared/OverflowMenu.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import TrustBanner from '../shared/TrustBanner.vue'
import { useRows } from '../shared/use-data'
import { useVocabularyChoice } from '../shared/use-vocabulary-choice'
import { navigateTo, usePersistedChoice } from '../shared/view-state'
import GlossaryDialog from './GlossaryDialog.vue'
import { RUN_INPUTS } from './queries'
import ReviewList from './ReviewList.vue'

const vocabulary = useVocabularyChoice()
const hasChosenVocabulary = (run: Run): boolean => vocabulary.isChosen(run.corpus, run.vocabulary)
const getPriority = (run: Run): number =>
  4 * Number(hasChosenVocabulary(run)) +
  2 * Number(run.method === defaultRun.value?.method) +
  Number(run === defaultRun.value)
const sortedRuns = computed(() =>
  vocabulary.isLoaded.value ? corpusRuns.value.toReversed().sort((a, b) => getPriority(b) - getPriority(a)) : []
)
const runId = usePersistedChoice('lexiconRun', () => sortedRuns.value.map(({ id }) => id))
const run = computed(() => sortedRuns.value.find(({ id }) => id === runId.value))
const runInputs = useRows(RUN_INPUTS, () => ({ run: runId.value }))
const subtitle = computed(() => {
  if (!corpus.value) return 'Review translations and export a glossary'
  const trust = run.value?.trust
  return describeLanguages(corpus.value) + (trust ? ` · comparability ${trust.comparability.toFixed(2)}` : '')
})
const isExporting = ref(false)
const withPhrases = ref(false)
const openLexicon = (lexiconRun: number): void => navigateTo('lexicon', { lexiconRun })

function extractLexicon(phrases: boolean): void {
  if (!corpus.value) return
  const settings = { ...vocabulary.getSettings(corpus.value.id), ...(phrases && { phrases }) }
  const request = { corpus: corpus.value.id, settings }
  void startJob(`Making a lexicon of ${corpus.value.name}`, 'extract', request, {
    label: 'Review it',
    open: ([result]) => openLexicon(result.run)
  })
}

function rerun(): void {
  if (!run.value) return
  const outcome = { label: 'Review it', open: (result: { run: number }) => openLexicon(result.run) }
  void startJob('Learning from the accepted entries', 'rerunWithDecisions', { run: run.value.id }, outcome)
}

function createGoldSet(): void {
  if (!corpus.value) return
  const request = { corpus: corpus.value.id }
  void startJob('Making a gold set of the accepted entries', 'createGoldFromDecisions', request, {
    label: 'See the gold set',
    open: ({ goldSet }) => navigateTo('corpora', { corpusTab: 'gold', goldSet })
  })
}

const MENU_ENTRIES: MenuEntry[] = [
  { title: 'Run again, with the decisions as seeds', run: rerun },
  { title: 'Make a gold set of the accepted entries', run: createGoldSet },
  { title: 'Make a lexicon with multi-word terms', run: () => extractLexicon(true) }
]
</script>

<template>
  <ScreenFrame title="Lexicon" :subtitle>
    <template #actions>
      <CorpusSelect />
      <template v-if="run">
        <v-select
          v-if="sortedRuns.length > 1"
          v-model="runId"
          :items="sortedRuns"
          :item-title="getRunLabel"
          item-value="id"
          label="Proposed by"
          width="220"
        />
        <v-btn color="primary" :prepend-icon="mdiTrayArrowDown" @click="isExporting = true">Export glossary…</v-btn>
        <OverflowMenu label="More for this lexicon" :entries="MENU_ENTRIES" />
      </template>
    </template>
    <NextStep v-if="!corpus" />
    <EmptyState
      v-else-if="!run && vocabulary.isLoaded.value"
      :icon="mdiBookAlphabet"
      :title="`Make a lexicon of ${corpus.name}`"
      text="Crosslex proposes a translation for each word, with its confidence. It needs no dictionary and no settings."
    >
      <div class="column align-center">
        <v-checkbox v-model="withPhrases" label="Find terms of several words too" />
        <v-btn color="primary" @click="extractLexicon(withPhrases)">Make the lexicon</v-btn>
      </div>
    </EmptyState>
    <template v-else-if="run">
      <TrustBanner :trust="run.trust" />
      <div v-if="!hasChosenVocabulary(run)" class="row flex-0-0" role="status">
        <span class="muted">This lexicon does not use the vocabulary that you chose under Corpora.</span>
        <v-btn variant="tonal" color="primary" size="small" @click="extractLexicon(false)">Make the lexicon</v-btn>
      </div>
      <div v-else-if="runInputs?.[0]?.usesPairDecisions === false" class="row flex-0-0" role="status">
        <span class="muted">This lexicon does not use your present decisions on document pairs.</span>
        <v-btn variant="tonal" color="primary" size="small" @click="extractLexicon(runInputs[0].hasPhrases)"
          >Make the lexicon</v-btn
        >
      </div>
      <ReviewList :key="run.id" :corpus :run />
    </template>
    <GlossaryDialog v-if="isExporting && run && corpus" :run="run.id" :corpus @close="isExporting = false" />
  </ScreenFrame>
</template>
